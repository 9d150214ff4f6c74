package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.union;
import static ministream.watermark.Watermarks.watermarks;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Streams;
import ministream.tests.watermark.EventTimeClockTest;
import ministream.tests.watermark.FinalWatermarkTest;
import ministream.tests.watermark.OutOfOrdernessTest;
import ministream.tests.watermark.UnionTest;
import ministream.watermark.EventTimeClock;
import org.junit.jupiter.api.Test;

/** Beyond the graded range, the reference is still exact. */
class EveryLongWatermarkTest {
  private final EventTimeClock clock = new EventTimeClock();

  private static String withDelay(long delay, List<Element<String>> input) {
    return Streams.outputOf(Streams.of(input).apply(watermarks(delay)));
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
  void theSubtractionStopsAtTheLowestLong() {
    assertThat(withDelay(5, List.of(event("a", Long.MIN_VALUE + 1))))
        .as("a difference that wraps round lies in the far future")
        .endsWith("watermark " + Long.MIN_VALUE + ", end");
  }

  @Test
  void theLongestDelayDoesNotOverflowEither() {
    assertThat(withDelay(Long.MAX_VALUE, List.of(event("a", -9), event("b", Long.MAX_VALUE))))
        .as("with a delay of Long.MAX_VALUE")
        .isEqualTo("a@-9, watermark %s, b@%s, watermark 0, end", Long.MIN_VALUE, Long.MAX_VALUE);
  }

  @Test
  void theLowestLongIsAWatermarkOfAUnionLikeAnyOther() {
    DataStream<String> lowest = Streams.of(List.of(watermark(Long.MIN_VALUE)));

    assertThat(Streams.outputOf(union(List.of(lowest, Streams.of(List.of(watermark(0)))))))
        .isEqualTo("watermark " + Long.MIN_VALUE + ", end");
  }

  @Test
  void randomTimesAtBothLimitsAgreeWithTheOracles() {
    Checks.resultsOnEveryLong(EventTimeClockTest::drawn);
    Checks.resultsOnEveryLong(OutOfOrdernessTest::drawn);
    Checks.resultsOnEveryLong(FinalWatermarkTest::drawn);
    Checks.resultsOnEveryLong(UnionTest::drawn);
  }
}
