package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.union;
import static ministream.watermark.Watermarks.watermarks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.commons.support.ReflectionSupport.invokeMethod;

import java.lang.reflect.Constructor;
import java.time.Duration;
import java.util.List;
import ministream.source.DataStream;
import ministream.tests.kit.Streams;
import org.junit.jupiter.api.Test;

/** What the steps of stage 3 do around its exercises. */
class WatermarksTest {
  @Test
  void theDelayMayBeADurationButNotNegative() {
    DataStream<String> stream = Streams.of(List.of(event("a", 5000)));

    assertThat(Streams.outputOf(stream.apply(watermarks(Duration.ofSeconds(2)))))
        .contains("watermark 3000");
    assertThatThrownBy(() -> watermarks(-1)).hasMessage("delay must not be negative, but is -1");
  }

  @Test
  void lazyInputsTakeTurns() {
    DataStream<String> longer = Streams.of(List.of(event("a", 1), event("b", 2), tick(3)));
    DataStream<String> shorter = Streams.of(List.of(event("x", 9)));

    assertThat(Streams.outputOf(union(List.of(longer, shorter))))
        .isEqualTo("a@1, x@9, b@2, tick 3, end");
    assertThatThrownBy(() -> union(List.of())).hasMessageContaining("at least one input");
  }

  @Test
  void anInputStillTicksAfterItsEndOfTime() {
    DataStream<String> ended = Streams.of(List.of(watermark(Long.MAX_VALUE), tick(1)));

    assertThat(Streams.outputOf(union(List.of(ended)))).isEqualTo("watermark end, tick 1, end");
  }

  /** Only learners' solutions call this method, which is not public. */
  @Test
  void aMergerKnowsWhetherAllItsInputsAreIdle() throws ReflectiveOperationException {
    Class<?> type = Class.forName("ministream.watermark.WatermarkMerger");
    Constructor<?> constructor = type.getDeclaredConstructor(int.class);
    constructor.setAccessible(true);
    Object merger = constructor.newInstance(2);

    for (int input = 0; input < 2; input++) {
      invokeMethod(type.getDeclaredMethod("markIdle", int.class), merger, input);
      assertThat(invokeMethod(type.getDeclaredMethod("allIdle"), merger)).isEqualTo(input == 1);
    }
  }
}
