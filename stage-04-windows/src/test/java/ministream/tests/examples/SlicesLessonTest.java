package ministream.tests.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import ministream.source.DataStream;
import ministream.tests.kit.Exercise;
import ministream.window.Aggregators;
import ministream.window.SlicedWindows;
import org.junit.jupiter.api.Test;

/** The code in the lesson on slices. */
@Exercise("4.8")
class SlicesLessonTest {
  @Test
  void predictTheOutput() {
    List<String> sums =
        DataStream.from(List.of(1, 6, 7), time -> time)
            .apply(finalWatermark())
            .apply(keyBy(time -> "a"))
            .window(SlicedWindows.of(7, 5))
            .aggregate(Aggregators.<Integer>sum(time -> time))
            .emissions()
            .map(each -> each.window() + " " + each.result())
            .collect();

    assertThat(sums).containsExactly("[-5,2) 1", "[0,7) 7", "[5,12) 13");
  }
}
