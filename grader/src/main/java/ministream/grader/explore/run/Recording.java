package ministream.grader.explore.run;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import ministream.grader.explore.eventfile.FileEvent;
import ministream.grader.explore.replay.Replayed;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Streaming.Aggregate;
import ministream.grader.jvm.protocol.Streaming.Firing;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.window.EmissionType;

/**
 * A run written down as a scenario, for the oracle and the timeline. They need the whole scenario
 * in memory, so only the start of a long run is kept.
 *
 * <p>The watermarks are worked out here, not taken from the engine, so the check covers them too.
 * An emission's one "value" is its result.
 */
final class Recording {
  private static final int MOST_CHECKED = 200_000;
  private static final int MOST_FOR_A_PAGE = 20_000;

  // The oracle's memory also grows with the values in each firing, the windows of each event, and
  // the ticks. So each of these has a limit too, given here for one row.
  private static final int VALUES_A_ROW = 40;
  private static final int WINDOWS_A_ROW = 5;
  private static final int STEPS_A_ROW = 3;

  private final Plan plan;
  private final long mostRows;
  private final long mostFirings;
  private final List<Step> steps = new ArrayList<>();
  private final NavigableMap<Integer, Long> lines = new TreeMap<>();
  private final List<Emitted> fired = new ArrayList<>();
  private final List<Diverted> late = new ArrayList<>();
  private final List<Diverted> unassigned = new ArrayList<>();
  private long watermark = Long.MIN_VALUE;
  private long valuesFired;

  /** The step of the latest event or tick. */
  private int latest;

  private boolean cut;
  private boolean whole;

  Recording(Plan plan) {
    long overlap = plan.job().layout().windowsPerEvent();
    this.plan = plan;
    this.mostFirings = plan.check() ? MOST_CHECKED : plan.html().isPresent() ? MOST_FOR_A_PAGE : 0;
    this.mostRows = mostFirings * WINDOWS_A_ROW / Math.max(WINDOWS_A_ROW, overlap);
  }

  void event(FileEvent event) {
    cut |= rows() >= mostRows;
    if (!goesOn()) {
      return;
    }
    latest = steps.size();
    lines.put(latest, event.line());
    steps.add(new Step.Arrival(key(event.key()), event.time(), number(event.value().toString())));
    if (event.time() - plan.delay() > watermark) {
      watermark = event.time() - plan.delay();
      steps.add(new Step.WatermarkAt(watermark));
    }
  }

  void tick(long now) {
    if (goesOn()) {
      latest = steps.size();
      steps.add(new Step.TickAt(now));
    }
  }

  /** The final watermark is always taken if every row was: what it fires is in memory anyway. */
  void end() {
    if (!cut) {
      whole = true;
      steps.add(new Step.WatermarkAt(Long.MAX_VALUE));
    }
  }

  private boolean goesOn() {
    cut |=
        fired.size() >= mostFirings
            || valuesFired >= mostFirings * VALUES_A_ROW
            || steps.size() >= mostFirings * STEPS_A_ROW;
    return !cut;
  }

  void fired(Firing firing) {
    if (!cut) {
      valuesFired += firing.events();
      fired.add(
          new Emitted(
              firing.byWatermark() ? steps.size() - 1 : latest,
              key(firing.key()),
              firing.start(),
              firing.end(),
              EmissionType.valueOf(firing.type()),
              List.of(number(firing.result())),
              firing.sequence(),
              firing.isFinal()));
    }
  }

  void diverted(boolean wasLate) {
    if (!cut) {
      (wasLate ? late : unassigned).add(divertedAt(latest));
    }
  }

  long rows() {
    return lines.size();
  }

  /** Whether it reaches to the final watermark. */
  boolean isWhole() {
    return whole;
  }

  /** The line of the file for each step that is an event. */
  NavigableMap<Integer, Long> lines() {
    return lines;
  }

  /** What the engine did, beside what the batch oracle makes of the same input. */
  Replayed compared(String name) {
    Scenario scenario = new Scenario(name, plan.job(), steps);
    Outcome oracle = BatchOracle.run(scenario);
    List<Emitted> expected = oracle.fired().stream().map(this::aggregated).toList();
    return new Replayed(
        scenario,
        outcome(expected, byLine(oracle.late()), byLine(oracle.unassigned())),
        outcome(fired, late, unassigned));
  }

  private static Outcome outcome(List<Emitted> fired, List<Diverted> late, List<Diverted> inGaps) {
    return new Outcome(fired, late, inGaps, List.of(), Outcome.UNCOUNTED, List.of());
  }

  private Emitted aggregated(Emitted old) {
    List<Literal> result = List.of(resultOf(old.values()));
    return new Emitted(
        old.at(),
        old.key(),
        old.start(),
        old.end(),
        old.type(),
        result,
        old.sequence(),
        old.isFinal());
  }

  private List<Diverted> byLine(List<Diverted> events) {
    return events.stream().map(event -> divertedAt(event.at())).toList();
  }

  /** Many rows have the same value, so the line goes with it. */
  private Diverted divertedAt(int at) {
    String value = steps.get(at) instanceof Step.Arrival event ? event.value().text() : "?";
    return new Diverted(at, Literal.of(value + " on line " + lines.get(at)));
  }

  /** From the whole list at once, which is not how the engine does it. */
  private Literal resultOf(List<Literal> values) {
    Stream<BigDecimal> numbers = values.stream().map(value -> new BigDecimal(value.text()));
    BigDecimal count = BigDecimal.valueOf(values.size());
    return number(
        Aggregate.written(
            switch (plan.aggregate()) {
              case COUNT -> count;
              case SUM -> numbers.reduce(BigDecimal.ZERO, BigDecimal::add);
              case MIN -> numbers.min(Comparator.naturalOrder()).orElseThrow();
              case MAX -> numbers.max(Comparator.naturalOrder()).orElseThrow();
              case MEAN ->
                  numbers
                      .reduce(BigDecimal.ZERO, BigDecimal::add)
                      .divide(count, Aggregate.MEAN_PRECISION);
            }));
  }

  private static Literal key(String text) {
    return Streaming.isWholeNumber(text) ? number(text) : Literal.of(text);
  }

  private static Literal number(String text) {
    return new Literal(Literal.Kind.NUMBER, text);
  }
}
