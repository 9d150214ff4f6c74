package ministream.tests.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import org.junit.jupiter.api.Test;

/** The code in stage 3's lesson. */
@Exercise("3.3")
class WatermarksLessonTest {
  @Test
  void predictTheOutput() {
    List<Element<Integer>> elements =
        DataStream.from(List.of(5, 9, 6, 2, 10), time -> time)
            .apply(watermarks(2))
            .apply(finalWatermark())
            .collectElements();

    assertThat(elements)
        .hasToString(
            "[5@5, watermark 3, 9@9, watermark 7, 6@6, 2@2, 10@10, watermark 8, watermark end]");
  }
}
