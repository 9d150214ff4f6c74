package ministream.tests.scenario;

import java.util.ArrayList;
import java.util.List;
import ministream.source.Element;
import ministream.tests.report.Playback;
import ministream.tests.report.StageFrames;
import ministream.tests.report.Unwritten;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Stop;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.Restart;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.window.Fired;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;
import ministream.window.Windows;

/** Runs a scenario through stage 4's public API. */
public final class EngineRun {
  private final Scenario scenario;
  private final WindowAssigner assigner;
  private final List<Emitted> fired = new ArrayList<>();
  private final List<Diverted> late = new ArrayList<>();
  private final List<Diverted> unassigned = new ArrayList<>();

  /** Plays the part of the input that starts at {@link #partStart} and ends with a restart. */
  private Playback<Arrival> playback = new Playback<>(List.of());

  private int partStart;

  private EngineRun(Scenario scenario, WindowAssigner assigner) {
    this.scenario = scenario;
    this.assigner = assigner;
  }

  /**
   * What the engine makes of a scenario. An exception becomes the outcome's stop, unless it is the
   * TODO of an unwritten exercise, or a {@link NotInStage}.
   */
  public static Outcome run(Scenario scenario, WindowAssigner assigner) {
    return new EngineRun(scenario, assigner).run();
  }

  private Outcome run() {
    try {
      Fired<Literal, Arrival, List<Literal>> run = runEachPart();
      List<Waiting> pending =
          run.pending().stream()
              .map(pane -> new Waiting(pane.key(), pane.window().start(), pane.window().end()))
              .toList();
      return new Outcome(fired, late, unassigned, pending, run.retainedPanes(), List.of());
    } catch (RuntimeException | StackOverflowError e) {
      if (Unwritten.in(e).isPresent() || e instanceof NotInStage) {
        throw e;
      }
      Stop stop = new Stop(position(), StageFrames.explain(e));
      return new Outcome(fired, late, unassigned, List.of(), Outcome.UNCOUNTED, List.of(stop));
    }
  }

  /** Runs a job for each part of the input, and returns what the last one gave. */
  private Fired<Literal, Arrival, List<Literal>> runEachPart() {
    List<Step> input = scenario.input();
    if (!input.contains(new Restart())) {
      return Windows.runWindows(jobFor(0, input.size()), this::note);
    }
    Restarts restarts = new Restarts();
    int from = 0;
    for (int at = 0; at < input.size(); at++) {
      if (input.get(at) instanceof Restart) {
        Windows.runWindows(restarts.resumed(jobFor(from, at + 1)), this::note);
        from = at + 1;
      }
    }
    return Windows.runWindows(restarts.resumed(jobFor(from, input.size())), this::note);
  }

  private WindowResult<Literal, Arrival, List<Literal>> jobFor(int from, int to) {
    partStart = from;
    playback =
        new Playback<>(
            scenario.input().subList(from, to).stream().map(EngineRun::elementOf).toList());
    Job job = scenario.job();
    WindowConfiguration<Arrival> configuration =
        job.<Arrival>configuration()
            .onLateEvent((event, timestamp) -> late.add(diverted(event)))
            .onUnassignedEvent((event, timestamp) -> unassigned.add(diverted(event)))
            .build();
    return playback.stream()
        .apply(Windows.keyBy(Arrival::key))
        .window(assigner)
        .aggregate(
            events -> job.asListed(events.stream().map(Arrival::value).toList()), configuration);
  }

  private int position() {
    return partStart + Math.max(0, playback.position());
  }

  private void note(WindowEmission<Literal, List<Literal>> emission) {
    fired.add(
        new Emitted(
            position(),
            emission.key(),
            emission.window().start(),
            emission.window().end(),
            emission.type(),
            emission.result(),
            emission.sequence(),
            emission.isFinal()));
  }

  private Diverted diverted(Arrival event) {
    return new Diverted(position(), event.value());
  }

  /** A step as stage code gets it. */
  public static Element<Arrival> elementOf(Step step) {
    if (step instanceof Arrival event) {
      return Element.event(event, event.timestamp());
    }
    if (step instanceof WatermarkAt watermark) {
      return Element.watermark(watermark.time());
    }
    return step instanceof TickAt tick ? Element.tick(tick.now()) : Element.barrier(0);
  }
}
