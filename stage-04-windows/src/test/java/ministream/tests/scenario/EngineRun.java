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
  private final Playback<Arrival> playback;
  private final List<Emitted> fired = new ArrayList<>();
  private final List<Diverted> late = new ArrayList<>();
  private final List<Diverted> unassigned = new ArrayList<>();

  private EngineRun(Scenario scenario) {
    this.playback = new Playback<>(scenario.input().stream().map(EngineRun::elementOf).toList());
  }

  /**
   * What the engine makes of a scenario. An exception becomes the outcome's stop, unless it is the
   * TODO of an unwritten exercise.
   */
  public static Outcome run(Scenario scenario, WindowAssigner assigner) {
    return new EngineRun(scenario).run(scenario.job(), assigner);
  }

  private Outcome run(Job job, WindowAssigner assigner) {
    WindowConfiguration<Arrival> configuration =
        job.<Arrival>configuration()
            .onLateEvent((event, timestamp) -> late.add(diverted(event)))
            .onUnassignedEvent((event, timestamp) -> unassigned.add(diverted(event)))
            .build();
    WindowResult<Literal, Arrival, List<Literal>> windows =
        playback.stream()
            .apply(Windows.keyBy(Arrival::key))
            .window(assigner)
            .aggregate(events -> events.stream().map(Arrival::value).toList(), configuration);
    try {
      Fired<Literal, Arrival, List<Literal>> run = Windows.runWindows(windows, this::note);
      List<Waiting> pending =
          run.pending().stream()
              .map(pane -> new Waiting(pane.key(), pane.window().start(), pane.window().end()))
              .toList();
      return new Outcome(fired, late, unassigned, pending, run.retainedPanes(), List.of());
    } catch (RuntimeException | StackOverflowError e) {
      if (Unwritten.in(e).isPresent()) {
        throw e;
      }
      Stop stop = new Stop(Math.max(0, playback.position()), StageFrames.explain(e));
      return new Outcome(fired, late, unassigned, List.of(), Outcome.UNCOUNTED, List.of(stop));
    }
  }

  private void note(WindowEmission<Literal, List<Literal>> emission) {
    fired.add(
        new Emitted(
            playback.position(),
            emission.key(),
            emission.window().start(),
            emission.window().end(),
            emission.type(),
            emission.result(),
            emission.sequence(),
            emission.isFinal()));
  }

  private Diverted diverted(Arrival event) {
    return new Diverted(playback.position(), event.value());
  }

  private static Element<Arrival> elementOf(Step step) {
    if (step instanceof Arrival event) {
      return Element.event(event, event.timestamp());
    }
    return step instanceof WatermarkAt watermark
        ? Element.watermark(watermark.time())
        : Element.tick(((TickAt) step).now());
  }
}
