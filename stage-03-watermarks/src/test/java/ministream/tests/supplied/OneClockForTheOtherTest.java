package ministream.tests.supplied;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.eventTimeTicks;
import static ministream.watermark.Watermarks.processingTime;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Watermark;
import org.junit.jupiter.api.Test;

class OneClockForTheOtherTest {
  private static final Element<String> END = marker(Watermark.END);
  private static final List<Element<String>> INPUT =
      List.of(
          tick(-5),
          event("a", 90),
          watermark(80),
          tick(7),
          tick(7),
          tick(3),
          event("b", 1),
          barrier(1),
          END);

  @Test
  void processingTimeStampsEventsWithTheLargestTickOnEveryRun() {
    var plan = DataStream.from(INPUT).apply(processingTime());
    List<Element<String>> expected =
        List.of(
            tick(-5),
            watermark(-5),
            event("a", -5),
            tick(7),
            watermark(7),
            tick(7),
            tick(3),
            event("b", 7),
            barrier(1),
            END);

    assertThat(plan.collectElements()).isEqualTo(expected);
    assertThat(plan.collectElements()).isEqualTo(expected);
  }

  @Test
  void processingTimeRefusesAnEventBeforeTheFirstTick() {
    assertThatIllegalStateException()
        .isThrownBy(DataStream.from(List.of("a"), value -> 1).apply(processingTime())::run)
        .withMessageContainingAll("the event a came before the first tick", "PushSource");
  }

  @Test
  void eventTimeTicksReplaceTheInputsOwn() {
    assertThat(DataStream.from(INPUT).apply(eventTimeTicks()).collectElements())
        .containsExactly(event("a", 90), watermark(80), tick(80), event("b", 1), barrier(1), END);
  }
}
