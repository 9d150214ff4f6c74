package ministream.tests.watermark;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.watermarks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Idle;
import ministream.source.Watermark;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

@Exercise("3.2")
class OutOfOrdernessTest {
  private static String withDelay(long delay, List<Element<String>> input) {
    return Streams.outputOf(Streams.of(input).apply(watermarks(delay)));
  }

  @Test
  void theWatermarkFollowsItsEventAndTrailsItByTheDelay() {
    assertThat(withDelay(3, List.of(event("a", 10)))).isEqualTo("a@10, watermark 7, end");
  }

  @Test
  void aWatermarkIsSentOnlyWhenItAdvances() {
    assertThat(withDelay(3, List.of(event("a", 10), event("b", 8), event("c", 10), event("d", 11))))
        .isEqualTo("a@10, watermark 7, b@8, c@10, d@11, watermark 8, end");
  }

  @Test
  void anEventBehindTheWatermarkIsStillPassedOn() {
    assertThat(withDelay(0, List.of(event("a", 10), event("b", 2))))
        .as("only a window can say that an event is late")
        .isEqualTo("a@10, watermark 10, b@2, end");
  }

  @Test
  void theSubtractionStopsAtTheLowestLong() {
    assertThat(withDelay(5, List.of(event("a", Long.MIN_VALUE + 1))))
        .as("a difference that wraps round lies in the far future")
        .endsWith("watermark " + Long.MIN_VALUE + ", end");
  }

  @Test
  void aDelayOfWeeksIsExact() {
    assertThat(withDelay(5 * Scale.WEEK, List.of(event("a", 1_700_000_000_001L))))
        .as("an int holds only 24 days of milliseconds")
        .isEqualTo("a@1700000000001, watermark 1696976000001, end");
  }

  @Test
  void theLongestDelayDoesNotOverflowEither() {
    assertThat(withDelay(Long.MAX_VALUE, List.of(event("a", -9), event("b", Long.MAX_VALUE))))
        .as("with a delay of Long.MAX_VALUE")
        .isEqualTo("a@-9, watermark %s, b@%s, watermark 0, end", Long.MIN_VALUE, Long.MAX_VALUE);
  }

  @Test
  void aWatermarkFromUpstreamCountsAsOurOwn() {
    assertThat(
            withDelay(
                0, List.of(watermark(9), event("a", 5), watermark(8), tick(1), event("b", 10))))
        .isEqualTo("watermark 9, a@5, tick 1, b@10, watermark 10, end");
  }

  @Test
  void everyOtherMarkerGoesOn() {
    assertThat(
            withDelay(
                0,
                List.of(
                    marker(Watermark.END),
                    tick(1),
                    tick(1),
                    barrier(1),
                    marker(new Idle()),
                    event("a", 5))))
        .isEqualTo("watermark end, tick 1, tick 1, barrier 1, idle, a@5, end");
  }

  @Test
  void twoRunsAtOnceShareNothing() {
    Streams.assertRunsShareNothing(watermarks(1), List.of(event("a", 5), watermark(7)));
  }

  @Test
  void nothingIsKeptOfAnEvent() {
    Leaks.assertNone(watermarks(1));
  }

  @Test
  void theDelayMayBeADurationButNotNegative() {
    DataStream<String> stream = Streams.of(List.of(event("a", 5000)));

    assertThat(Streams.outputOf(stream.apply(watermarks(Duration.ofSeconds(2)))))
        .contains("watermark 3000");
    assertThatThrownBy(() -> watermarks(-1)).hasMessage("delay must not be negative, but is -1");
  }

  @Test
  void randomStreamsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> {
          long delay = scale.span(random.nextLong(8));
          return new ListTrial<>(
              "watermarks(" + delay + ")",
              Streams.random(random, scale),
              (input, expected) -> expect(input, delay, expected),
              Streams.through(stream -> stream.apply(watermarks(delay))));
        });
  }

  private static void expect(List<Element<Integer>> input, long delay, Transcript expected) {
    List<Long> promises = new ArrayList<>();
    for (int at = 0; at < input.size(); at++) {
      int before = promises.size();
      if (input.get(at) instanceof Element.Marked<Integer> marked
          && marked.marker() instanceof Watermark given) {
        promises.add(given.time());
      } else {
        expected.add(at, input.get(at));
      }
      if (input.get(at) instanceof Event<Integer> event) {
        promises.add(event.timestamp() - delay);
      }
      if (promises.size() > before && promises.indexOf(Collections.max(promises)) == before) {
        expected.add(at, new Watermark(promises.get(before)));
      }
    }
    expected.add(input.size(), "end");
  }
}
