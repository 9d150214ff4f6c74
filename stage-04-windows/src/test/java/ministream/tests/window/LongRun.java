package ministream.tests.window;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import ministream.source.Receiver;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.Streams;
import ministream.tests.report.CurrentTrial;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.window.Aggregators;
import ministream.window.Windows;

/** A job that counts events, on an input of many rounds, none of which should leave anything. */
record LongRun(Job job, IntFunction<List<Step>> rounds) {
  private static final Literal VALUE = Literal.of(1);

  static Step event(String key, long timestamp) {
    return new Arrival(Literal.of(key), timestamp, VALUE);
  }

  static Step watermark(long time) {
    return new WatermarkAt(time);
  }

  static Step tick(long now) {
    return new TickAt(now);
  }

  /**
   * A round for windows of size 10 with an allowed lateness of 15. It has stragglers for an old
   * pane and for a new window, and at its end all its windows have expired.
   */
  static List<Step> withStragglers(int round) {
    long start = 50L * round;
    return List.of(
        event("a" + round, start + 10),
        tick(start),
        event("b" + round, start + 11),
        watermark(start + 22),
        event("a" + round, start + 10),
        event("c" + round, start + 1),
        watermark(start + 50),
        tick(start + 40));
  }

  /** A round of one key, all of which lie in one long window or session. */
  static List<Step> withinOneWindow(int round) {
    return List.of(event("a", round), tick(3L * round), watermark(round));
  }

  Receiver<Arrival> start() {
    return Streams.open(
        stream ->
            stream
                .apply(Windows.keyBy((Arrival event) -> event.key().text()))
                .window(job.layout().assignerForOperatorTests())
                .emissions(Aggregators.count(), job.configuration().build()),
        Streams.ignoring());
  }

  Optional<Leaks.Leak> leak() {
    Receiver<Arrival> head = start();
    return CurrentTrial.run(
        () -> job + ", in the first of " + Leaks.ROUNDS + " such rounds",
        rounds.apply(0),
        Optional::empty,
        () -> Leaks.in(head, round -> play(rounds.apply(round), head)));
  }

  private static void play(List<Step> steps, Receiver<Arrival> head) {
    steps.forEach(step -> EngineRun.elementOf(step).sendTo(head));
  }

  AssertionError explained(Leaks.Leak leak, String lesson) {
    return leak.explained(
        "%s\n\nThe job counts events: %s. Its input is %s rounds:\n  %s\n  %s\n  and so on"
            .formatted(lesson, job, Leaks.ROUNDS, listed(0), listed(1)));
  }

  private String listed(int round) {
    return rounds.apply(round).stream()
        .map(step -> step instanceof Arrival event ? event.key() + "@" + event.timestamp() : step)
        .map(String::valueOf)
        .collect(Collectors.joining(", "));
  }

  void assertNoLeak(String lesson) {
    Optional<Leaks.Leak> leak = leak();
    if (leak.isPresent()) {
      throw explained(leak.get(), lesson);
    }
  }
}
