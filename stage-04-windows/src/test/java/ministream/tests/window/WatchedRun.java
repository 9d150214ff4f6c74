package ministream.tests.window;

import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import ministream.source.Marker;
import ministream.source.Receiver;
import ministream.tests.report.Playback;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.TriggerRule;
import ministream.window.Aggregator;
import ministream.window.MergingAggregator;
import ministream.window.Trigger;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.Windows;

/** Runs a scenario, and reports each call that the engine makes to a user's code. */
final class WatchedRun {
  /** The parts of a job that a user brings. */
  enum Part {
    KEY("the key function"),
    COMPARATOR("the comparator of keys"),
    ASSIGNER("the assigner"),
    CREATE("the aggregator's create"),
    ADD("the aggregator's add"),
    MERGE("the aggregator's merge"),
    RESULT("the aggregator's result"),
    TRIGGER("a user's trigger, inside and(...) or or(...),"),
    LATE("the late callback"),
    UNASSIGNED("the unassigned callback"),
    EMISSION("downstream's onEvent"),
    MARKER("downstream's onMarker");

    final String words;

    Part(String words) {
      this.words = words;
    }
  }

  private final Job job;
  private final Consumer<Part> onCall;

  private WatchedRun(Job job, Consumer<Part> onCall) {
    this.job = job;
    this.onCall = onCall;
  }

  /**
   * Tells the watcher of each call, with the index of the element. What it throws, the part does.
   */
  static void run(Scenario scenario, ObjIntConsumer<Part> watcher) {
    Playback<Arrival> playback =
        new Playback<>(scenario.input().stream().map(EngineRun::elementOf).toList());
    new WatchedRun(scenario.job(), part -> watcher.accept(part, playback.position())).run(playback);
  }

  private void run(Playback<Arrival> playback) {
    Downstream.unended(playback.stream())
        .apply(
            Windows.<Literal, Arrival>keyBy(
                event -> called(Part.KEY, event.key()),
                (one, other) -> called(Part.COMPARATOR, one.compareTo(other))))
        .window(assigner())
        .emissions(hasOwnOperator() ? Merging.of(this) : counting(), configuration())
        .open(downstream())
        .drain();
  }

  private <T> T called(Part part, T answer) {
    onCall.accept(part);
    return answer;
  }

  private boolean hasOwnOperator() {
    return job.layout().sliced() || job.layout().kind() == Layout.Kind.SESSIONS;
  }

  private WindowAssigner assigner() {
    return hasOwnOperator()
        ? job.layout().assigner()
        : timestamp -> called(Part.ASSIGNER, job.layout().windowsHolding(timestamp));
  }

  private Aggregator<Arrival, Integer, Integer> counting() {
    return Aggregator.of(
        () -> called(Part.CREATE, 0),
        (count, event) -> called(Part.ADD, count + 1),
        count -> called(Part.RESULT, count));
  }

  /** A class of its own, as a stage 4 without sessions and slices may lack the interface. */
  private static final class Merging {
    static Aggregator<Arrival, Integer, Integer> of(WatchedRun run) {
      Aggregator<Arrival, Integer, Integer> counting = run.counting();
      return MergingAggregator.of(
          counting::create,
          counting::add,
          (earlier, later) -> run.called(Part.MERGE, earlier + later),
          counting::result);
    }
  }

  private WindowConfiguration<Arrival> configuration() {
    return WindowConfiguration.<Arrival>builder()
        .allowedLateness(job.allowedLateness())
        .stateMode(job.mode())
        .trigger(job.trigger().equals(TriggerRule.NONE) ? Trigger.eventTime() : trigger())
        .onLateEvent((event, timestamp) -> onCall.accept(Part.LATE))
        .onUnassignedEvent((event, timestamp) -> onCall.accept(Part.UNASSIGNED))
        .build();
  }

  /** The job's trigger, with a user's code on both sides of an {@code and} and of an {@code or}. */
  private Trigger trigger() {
    Trigger own = job.trigger().build();
    Trigger always = pane -> called(Part.TRIGGER, true);
    Trigger never = pane -> called(Part.TRIGGER, false);
    return always.and(never.or(pane -> called(Part.TRIGGER, own.shouldFire(pane))));
  }

  private Receiver<WindowEmission<Literal, Integer>> downstream() {
    return new Receiver<>() {
      @Override
      public void onEvent(WindowEmission<Literal, Integer> emission, long timestamp) {
        onCall.accept(Part.EMISSION);
      }

      @Override
      public void onMarker(Marker marker) {
        onCall.accept(Part.MARKER);
      }

      @Override
      public void onEnd() {}
    };
  }
}
