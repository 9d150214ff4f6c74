package ministream.tests.watermark;

import java.util.List;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import ministream.source.Watermark;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Run;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import ministream.watermark.EventTimeClock;
import org.junit.jupiter.api.Test;

@Exercise("3.1")
public class EventTimeClockTest {
  private static final Call CURRENT = new Call(Method.CURRENT, 0);

  private enum Method {
    ADVANCE_TO,
    HAS_REACHED,
    CURRENT
  }

  /** A call on a clock. */
  private record Call(Method method, long time) {
    Object on(EventTimeClock clock) {
      return switch (method) {
        case ADVANCE_TO -> clock.advanceTo(time);
        case HAS_REACHED -> clock.hasReached(time);
        case CURRENT -> watermarkOf(clock);
      };
    }

    @Override
    public String toString() {
      return switch (method) {
        case ADVANCE_TO -> "advanceTo(" + time + ")";
        case HAS_REACHED -> "hasReached(" + time + ")";
        case CURRENT -> "current()";
      };
    }
  }

  private static Call advanceTo(long time) {
    return new Call(Method.ADVANCE_TO, time);
  }

  private static Call hasReached(long time) {
    return new Call(Method.HAS_REACHED, time);
  }

  private static String watermarkOf(EventTimeClock clock) {
    OptionalLong watermark = clock.current();
    return watermark.isPresent() ? String.valueOf(watermark.getAsLong()) : "empty";
  }

  private static Script<Call> newClock() {
    EventTimeClock clock = new EventTimeClock();
    return Script.ofCalls("calls on a new clock", call -> call.on(clock));
  }

  @Test
  @Rule("boundary")
  void aNewClockHasReachedNothing() {
    newClock()
        .on(CURRENT, "empty")
        .on(hasReached(0), "false")
        .on(hasReached(-Scale.LIMIT), "false")
        .check("Before the first watermark there is none, so no time has been reached.");
  }

  @Test
  @Rule("forward")
  void aHigherWatermarkMovesTheClock() {
    newClock()
        .on(advanceTo(5), "true")
        .on(CURRENT, "5")
        .on(advanceTo(8), "true")
        .on(CURRENT, "8")
        .check("The first watermark moves the clock, and so does a higher one.");
  }

  @Test
  @Rule("state")
  void twoClocksShareNothing() {
    EventTimeClock clock = new EventTimeClock();
    clock.advanceTo(10);

    Script.<String>ofCalls(
            "current() after the first clock has advanced to 10",
            which -> watermarkOf(which.equals("a new clock") ? new EventTimeClock() : clock))
        .on("a new clock", "empty")
        .on("the first clock", "10")
        .check("Each clock has its own watermark, and a new one has none.");
  }

  @Test
  @Rule("forward")
  void timeNeverMovesBack() {
    newClock()
        .on(advanceTo(15), "true")
        .on(advanceTo(13), "false")
        .on(CURRENT, "15")
        .check("A lower watermark is ignored.");
  }

  @Test
  @Rule("reached")
  void itHasReachedEarlierTimesAndNotLaterOnes() {
    newClock()
        .on(advanceTo(25), "true")
        .on(hasReached(20), "true")
        .on(hasReached(30), "false")
        .check("A watermark has reached the times before it, and none after it.");
  }

  @Test
  @Rule("boundary")
  void aWatermarkHasReachedItsOwnTime() {
    newClock()
        .on(advanceTo(5), "true")
        .on(hasReached(4), "true")
        .on(hasReached(5), "true")
        .on(hasReached(6), "false")
        .check("A watermark of 5 has reached 4 and 5, but not 6.");
  }

  @Test
  @Rule("boundary")
  void standingStillIsNotMoving() {
    newClock()
        .on(advanceTo(5), "true")
        .on(advanceTo(5), "false")
        .check("A watermark that is only repeated does not move the clock.");
  }

  @Test
  @Rule("any-time")
  void negativeAndLargeTimesAreLikeAnyOther() {
    for (long time : new long[] {-1, 0, 1_700_000_000_000L, Scale.LIMIT, 1 - Scale.LIMIT}) {
      newClock()
          .on(advanceTo(time - 1), "true")
          .on(hasReached(time), "false")
          .on(advanceTo(time), "true")
          .on(hasReached(time), "true")
          .on(CURRENT, String.valueOf(time))
          .check("A time is a long, which may be negative, zero or very large.");
    }
  }

  @Test
  @Rule("any-time")
  void theEndOfTimeIsLaterThanAnyOtherTime() {
    newClock()
        .on(advanceTo(-5), "true")
        .on(hasReached(Watermark.END.time()), "false")
        .on(advanceTo(Watermark.END.time()), "true")
        .on(hasReached(-5), "true")
        .check("Watermark.END is Long.MAX_VALUE, and is later than every other time.");
  }

  @Test
  @Rule("state")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(EventTimeClockTest::drawn, "A clock needs only its highest watermark.");
  }

  @Test
  @Rule("random")
  void randomWatermarksLeaveItAtTheHighest() {
    Checks.results(EventTimeClockTest::drawn, 2);
  }

  public static Subject<?> drawn(Swarm swarm) {
    LongSupplier times = swarm.times();
    boolean timeEnds = swarm.rarelyHas();
    Supplier<Method> method =
        swarm.someOf(
            List.of(Method.ADVANCE_TO, Method.ADVANCE_TO, Method.HAS_REACHED, Method.CURRENT));
    List<Call> calls =
        swarm.input(
            () ->
                new Call(
                    method.get(),
                    timeEnds && swarm.random().nextInt(4) == 0
                        ? Long.MAX_VALUE
                        : times.getAsLong()));
    long step = swarm.oneOf(List.of(30, 30, 0, -30));
    return Subject.of("calls on a new clock", calls, EventTimeClockTest::code)
        .modelledBy(EventTimeClockTest::model)
        .repeatedAt(
            (round, call) ->
                call.time() == Long.MAX_VALUE
                    ? call
                    : new Call(call.method(), call.time() + round * step));
  }

  private static Run<Call> code(Probe probe) {
    EventTimeClock clock = new EventTimeClock();
    return new Run<>(clock, call -> probe.output(call.on(clock)));
  }

  private static Run<Call> model(Probe probe) {
    TreeSet<Long> all = new TreeSet<>();
    return new Run<>(
        all,
        call ->
            probe.output(
                switch (call.method()) {
                  case ADVANCE_TO -> all.ceiling(call.time()) == null && all.add(call.time());
                  case HAS_REACHED -> all.ceiling(call.time()) != null;
                  case CURRENT -> all.isEmpty() ? "empty" : all.last();
                }));
  }
}
