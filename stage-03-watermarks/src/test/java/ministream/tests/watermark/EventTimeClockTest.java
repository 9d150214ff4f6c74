package ministream.tests.watermark;

import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import ministream.source.Watermark;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Trial;
import ministream.watermark.EventTimeClock;
import org.junit.jupiter.api.Test;

@Exercise("3.1")
public class EventTimeClockTest {
  private static final Call CURRENT = new Call("current()", EventTimeClockTest::watermarkOf);

  /** A call on a clock, and how a table shows it. */
  private record Call(String text, Function<EventTimeClock, ?> answer) {
    @Override
    public String toString() {
      return text;
    }
  }

  private static Call advanceTo(long time) {
    return new Call("advanceTo(" + time + ")", clock -> clock.advanceTo(time));
  }

  private static Call hasReached(long time) {
    return new Call("hasReached(" + time + ")", clock -> clock.hasReached(time));
  }

  private static String watermarkOf(EventTimeClock clock) {
    OptionalLong watermark = clock.current();
    return watermark.isPresent() ? String.valueOf(watermark.getAsLong()) : "empty";
  }

  private static Script<Call> newClock() {
    EventTimeClock clock = new EventTimeClock();
    return Script.ofCalls("calls on a new clock", call -> call.answer().apply(clock));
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
    EventTimeClock other = new EventTimeClock();

    newClock()
        .on(advanceTo(10), "true")
        .on(new Call("current() of another new clock", clock -> watermarkOf(other)), "empty")
        .on(CURRENT, "10")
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
  void onlyTheHighestWatermarkIsKept() {
    EventTimeClock clock = new EventTimeClock();

    Leaks.assertNoneIn(
        clock,
        round -> List.of(round, round, round - 5).forEach(clock::advanceTo),
        "The watermarks were 0, 0, -5, then 1, 1, -4 and so on. A stream may have no end.");
  }

  @Test
  @Rule("random")
  void randomWatermarksLeaveItAtTheHighest() {
    Oracle.agreesAtEveryScale(EventTimeClockTest::randomTrial);
  }

  public static Trial randomTrial(SplittableRandom random, Scale scale) {
    return new ListTrial<>(
        "hasReached and advanceTo for each row, then current",
        Stream.generate(() -> scale.time(random.nextLong(-8, 9), random))
            .limit(random.nextInt(12))
            .toList(),
        (times, expected) -> {
          for (int at = 0; at < times.size(); at++) {
            long highest = Collections.max(times.subList(0, at + 1));
            expected.add(at, times.indexOf(highest) != at);
            expected.add(at, times.indexOf(highest) == at);
            expected.add(at, highest);
          }
        },
        (times, actual) -> {
          EventTimeClock fresh = new EventTimeClock();
          for (int at = 0; at < times.size(); at++) {
            actual.add(at, fresh.hasReached(times.get(at)));
            actual.add(at, fresh.advanceTo(times.get(at)));
            actual.add(at, watermarkOf(fresh));
          }
        });
  }
}
