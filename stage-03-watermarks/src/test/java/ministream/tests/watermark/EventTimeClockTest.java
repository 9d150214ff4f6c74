package ministream.tests.watermark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.OptionalLong;
import java.util.stream.Stream;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.watermark.EventTimeClock;
import org.junit.jupiter.api.Test;

@Exercise("3.1")
class EventTimeClockTest {
  private final EventTimeClock clock = new EventTimeClock();

  @Test
  void theFirstWatermarkSetsTheClock() {
    assertThat(clock.advanceTo(5)).as("whether it moved").isTrue();
    assertThat(clock.current()).hasValue(5);
  }

  @Test
  void aWatermarkHasReachedItsOwnTime() {
    clock.advanceTo(5);

    assertThat(clock.hasReached(4)).as("watermark 5 has reached 4").isTrue();
    assertThat(clock.hasReached(5)).as("watermark 5 has reached 5").isTrue();
    assertThat(clock.hasReached(6)).as("watermark 5 has reached 6").isFalse();
  }

  @Test
  void timeNeverMovesBackAndStandingStillIsNotMoving() {
    clock.advanceTo(5);

    assertThat(clock.advanceTo(5)).as("whether a repeated watermark moved it").isFalse();
    assertThat(clock.advanceTo(3)).as("whether a lower watermark moved it").isFalse();
    assertThat(clock.current()).hasValue(5);
  }

  @Test
  void noWatermarkIsNotTheSameAsTheLowestOne() {
    assertThat(clock.current()).as("a new clock's watermark").isEmpty();
    assertThat(clock.hasReached(Long.MIN_VALUE))
        .as("a new clock has reached Long.MIN_VALUE")
        .isFalse();
    assertThat(clock.advanceTo(Long.MIN_VALUE))
        .as("a first watermark of Long.MIN_VALUE moved it")
        .isTrue();
    assertThat(clock.current()).hasValue(Long.MIN_VALUE);
  }

  @Test
  void everyLongIsAWatermarkLikeAnyOther() {
    for (long time : new long[] {-1, 0, 1_700_000_000_000L, (1L << 60) + 1, Long.MAX_VALUE}) {
      EventTimeClock fresh = new EventTimeClock();
      fresh.advanceTo(time - 1);

      assertThat(fresh.hasReached(time))
          .as("watermark %s has reached %s", time - 1, time)
          .isFalse();
      assertThat(fresh.advanceTo(time)).as("whether watermark %s then moved it", time).isTrue();
      assertThat(fresh.hasReached(time)).as("watermark %s has reached itself", time).isTrue();
      assertThat(fresh.current()).hasValue(time);
    }
  }

  @Test
  void timesFarApartAreComparedWithoutOverflow() {
    clock.advanceTo(-5);

    assertThat(clock.hasReached(Long.MAX_VALUE))
        .as("watermark -5 has reached the end of time")
        .isFalse();
    assertThat(clock.advanceTo(Long.MAX_VALUE)).as("whether the end of time moved it").isTrue();
    assertThat(clock.hasReached(-5)).as("the end of time has reached -5").isTrue();
  }

  @Test
  void twoClocksShareNothing() {
    EventTimeClock other = new EventTimeClock();
    clock.advanceTo(5);

    assertThat(other.current()).as("another clock's watermark; is any state static?").isEmpty();
  }

  @Test
  void onlyTheHighestWatermarkIsKept() {
    Leaks.assertNoneIn(clock, clock::advanceTo, "A clock runs for as long as its stream.");
  }

  @Test
  void randomWatermarksLeaveItAtTheHighest() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ListTrial<>(
                "hasReached and advanceTo for each row, then current",
                Stream.generate(() -> scale.time(random.nextLong(-8, 9), random))
                    .limit(random.nextInt(12))
                    .toList(),
                (times, expected) -> {
                  for (int at = 0; at < times.size(); at++) {
                    long highest = Collections.max(times.subList(0, at + 1));
                    expected.add(at, times.indexOf(highest) != at);
                    expected.add(at, times.indexOf(highest) == at);
                    expected.add(at, OptionalLong.of(highest));
                  }
                },
                (times, actual) -> {
                  EventTimeClock fresh = new EventTimeClock();
                  for (int at = 0; at < times.size(); at++) {
                    actual.add(at, fresh.hasReached(times.get(at)));
                    actual.add(at, fresh.advanceTo(times.get(at)));
                    actual.add(at, fresh.current());
                  }
                }));
  }
}
