package ministream.tests.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import ministream.source.DataStream;
import ministream.tests.kit.Exercise;
import ministream.window.SessionWindows;
import ministream.window.WindowConfiguration;
import org.junit.jupiter.api.Test;

/** The code in the lesson on sessions. */
@Exercise("4.7")
class SessionsLessonTest {
  @Test
  void predictTheOutput() {
    var configuration =
        WindowConfiguration.<Integer>builder()
            .allowedLateness(20)
            .stateMode(ACCUMULATING_AND_RETRACTING)
            .build();

    List<String> emissions =
        DataStream.from(List.of(1, 9, 5), time -> time)
            .apply(watermarks(0))
            .apply(finalWatermark())
            .apply(keyBy(time -> "a"))
            .window(SessionWindows.withGap(5))
            .emissions(configuration)
            .map(each -> each.type() + " " + each.window() + " " + each.result())
            .collect();

    assertThat(emissions)
        .containsExactly("ON_TIME [1,6) [1]", "RETRACTION [1,6) [1]", "ON_TIME [1,14) [1, 9, 5]");
  }
}
