package ministream.grader.explore.quiz;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.Times;
import ministream.tests.scenario.TriggerRule;
import ministream.window.EmissionType;
import ministream.window.StateMode;
import ministream.window.Window;

/**
 * A scenario as someone understands it. The true oracle is asked about a rewritten scenario, and
 * its emissions may then be edited. Every element keeps its index, so outcomes can be compared.
 */
final class Belief {
  private final Scenario asked;
  private final List<Step> input;
  private final List<Diverted> late = new ArrayList<>();
  private Job job;
  private UnaryOperator<Stream<Emitted>> edit = UnaryOperator.identity();

  Belief(Scenario asked) {
    this.asked = asked;
    this.input = new ArrayList<>(asked.input());
    this.job = asked.job();
  }

  Outcome outcome() {
    Outcome oracles = BatchOracle.run(new Scenario("", job, input));
    return new Outcome(
        edit.apply(oracles.fired().stream()).toList(),
        late.isEmpty() ? oracles.late() : late,
        oracles.unassigned(),
        List.of(),
        Outcome.UNCOUNTED,
        List.of());
  }

  Layout layout() {
    return asked.job().layout();
  }

  long lateness() {
    return asked.job().allowedLateness();
  }

  Belief lateness(long other) {
    job = new Job(job.layout(), other, job.mode(), job.trigger());
    return this;
  }

  long firstTime() {
    return ShortStream.eventsOf(asked).findFirst().orElseThrow().timestamp();
  }

  long firstExpiry(long time) {
    return layout().windowsHolding(time).get(0).end() + lateness();
  }

  Belief offset(long other) {
    return resized(layout().size(), other);
  }

  Belief longerWindows(long by) {
    return resized(layout().size() + by, layout().offset());
  }

  private Belief resized(long size, long offset) {
    job = Job.of(layout().resized(size, layout().slide(), offset), job.allowedLateness());
    return this;
  }

  Belief modes(StateMode given, StateMode takenFor) {
    job = job.mode() == given ? job.with(takenFor) : job;
    return this;
  }

  Belief thresholds(long more) {
    job = job.with(changed(job.trigger(), more, interval -> interval + more));
    return this;
  }

  Belief firingAtEachTick() {
    job = job.with(changed(job.trigger(), 0, interval -> 1));
    return this;
  }

  private static TriggerRule changed(
      TriggerRule rule, long moreEvents, LongUnaryOperator interval) {
    if (rule instanceof TriggerRule.Combined both) {
      return new TriggerRule.Combined(
          both.all(),
          both.parts().stream().map(part -> changed(part, moreEvents, interval)).toList());
    }
    return rule instanceof TriggerRule.AfterTime time
        ? new TriggerRule.AfterTime(interval.applyAsLong(time.interval()))
        : new TriggerRule.AfterCount(((TriggerRule.AfterCount) rule).events() + moreEvents);
  }

  /** The first element is the tick from which the pane counts. */
  Belief timerFromZero() {
    input.set(0, new TickAt(0));
    return this;
  }

  Belief watermarks(long shift) {
    input.replaceAll(
        step ->
            step instanceof WatermarkAt mark && mark.time() != Long.MAX_VALUE
                ? new WatermarkAt(mark.time() + shift)
                : step);
    return this;
  }

  Belief times(LongUnaryOperator taken) {
    input.replaceAll(
        step ->
            step instanceof Arrival event
                ? new Arrival(event.key(), taken.applyAsLong(event.timestamp()), event.value())
                : step);
    return this;
  }

  /** Java's remainder puts a time below the offset in the next tumbling window. */
  Belief remainders() {
    long size = layout().size();
    return layout().sliding() ? this : times(time -> time - (time - layout().offset()) % size);
  }

  Belief ended() {
    input.add(new WatermarkAt(Long.MAX_VALUE));
    return this;
  }

  /** Turns away the events that a test of their time and the watermark finds late. */
  Belief lateIf(BiPredicate<Long, Long> isLate) {
    Times times = new Times(asked);
    for (int at = 0; at < input.size(); at++) {
      if (input.get(at) instanceof Arrival event
          && isLate.test(event.timestamp(), times.watermarkAfter(at).orElse(Long.MIN_VALUE))) {
        late.add(new Diverted(at, event.value()));
        input.set(at, new TickAt(0));
      }
    }
    return this;
  }

  /** An event that is in time for one window fires each of its expired ones, as a new pane. */
  Belief reopening() {
    Times times = new Times(asked);
    List<Emitted> more = new ArrayList<>();
    for (int at = 0; at < input.size(); at++) {
      if (input.get(at) instanceof Arrival event
          && at < times.expiresAt(layout().lastEnd(event.timestamp()))) {
        for (Window window : layout().windowsHolding(event.timestamp())) {
          if (at > times.expiresAt(window.end())) {
            more.add(emitted(at, event.key(), window, EmissionType.LATE, List.of(event.value())));
          }
        }
      }
    }
    return editing(fired -> Stream.concat(fired, more.stream()));
  }

  /** Each event joins the first session of its key that passes a test, and no sessions merge. */
  Belief joining(BiPredicate<Window, Long> joins) {
    List<Emitted> sessions = new ArrayList<>();
    for (Arrival event : ShortStream.eventsOf(asked).toList()) {
      long time = event.timestamp();
      Window window = layout().windowsHolding(time).get(0);
      List<Literal> values = new ArrayList<>(List.of(event.value()));
      for (Emitted old : sessions) {
        if (old.key().equals(event.key()) && joins.test(new Window(old.start(), old.end()), time)) {
          window = new Window(Math.min(old.start(), time), Math.max(old.end(), window.end()));
          values.addAll(0, old.values());
          sessions.remove(old);
          break;
        }
      }
      sessions.add(emitted(input.size() - 1, event.key(), window, EmissionType.ON_TIME, values));
      sessions.sort(Comparator.comparing(Emitted::start).thenComparing(Emitted::key));
    }
    return editing(fired -> sessions.stream());
  }

  Belief ends(long shift) {
    return editing(
        fired ->
            fired.map(
                one ->
                    new Emitted(
                        one.at(),
                        one.key(),
                        one.start(),
                        one.end() + shift,
                        one.type(),
                        one.values(),
                        1,
                        false)));
  }

  /** A straggler is the one event that follows the watermark, so it is the last element. */
  Belief retractingOnlyLate() {
    return keeping(
        one ->
            one.type() != EmissionType.RETRACTION
                || (lateness() > 0 && one.at() == input.size() - 1));
  }

  Belief keeping(Predicate<Emitted> expected) {
    return editing(fired -> fired.filter(expected));
  }

  Belief sorted(Comparator<Emitted> order) {
    return editing(fired -> fired.sorted(order));
  }

  private Belief editing(UnaryOperator<Stream<Emitted>> change) {
    edit = change;
    return this;
  }

  private static Emitted emitted(
      int at, Literal key, Window window, EmissionType type, List<Literal> values) {
    return new Emitted(at, key, window.start(), window.end(), type, values, 1, false);
  }
}
