package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.union;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Idle;
import ministream.source.Watermark;
import ministream.tests.kit.Streams;
import org.junit.jupiter.api.Test;

/** A union reaches the end of time only when every input has. */
class EndOfTimeTest {
  private static final Element<String> IDLE = marker(new Idle());
  private static final Element<String> END = marker(Watermark.END);

  private static DataStream<String> finite(List<Element<String>> elements) {
    return DataStream.from(elements).apply(finalWatermark());
  }

  @Test
  void anInputThatHasEndedDoesNotEndTimeForAnIdleOne() {
    var ending = finite(List.of(event("a", 1)));
    var pausing =
        finite(List.of(event("b", 2), IDLE, event("b", 25), watermark(25), event("b", 31)));

    assertThat(Streams.outputOf(union(List.of(ending, pausing))))
        .isEqualTo("a@1, b@2, idle, b@25, watermark 25, b@31, watermark end, end");
  }

  @Test
  void norForAnIdleOneInAnOuterUnion() {
    var inner = union(List.of(finite(List.of()), finite(List.of(IDLE, IDLE, event("b", 9)))));

    assertThat(Streams.outputOf(union(List.of(inner, finite(List.of(watermark(5)))))))
        .isEqualTo("watermark 5, idle, b@9, watermark end, end");
  }

  @Test
  void nothingThatAnInputSendsAfterTheEndOfTimeHoldsTheOthersBack() {
    var ended = DataStream.from(List.of(END, END, event("a", 1), watermark(2), IDLE));
    var other =
        DataStream.from(List.of(watermark(3), IDLE, watermark(4), watermark(5), watermark(6), END));

    assertThat(Streams.outputOf(union(List.of(ended, other))))
        .isEqualTo(
            "watermark 3, idle, a@1, watermark 4, watermark 5, watermark 6, watermark end, end");
  }
}
