package ministream.tests.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.Trigger.count;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import ministream.source.DataStream;
import ministream.tests.kit.Exercise;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;
import org.junit.jupiter.api.Test;

/** The code in stage 4's second lesson. */
@Exercise(value = "4.6", advanced = true)
class TriggersLessonTest {
  @Test
  void predictTheOutput() {
    var configuration =
        WindowConfiguration.<Integer>builder()
            .trigger(count(2))
            .stateMode(ACCUMULATING_AND_RETRACTING)
            .build();

    List<String> emissions =
        DataStream.from(List.of(1, 2, 3), time -> time)
            .apply(finalWatermark())
            .apply(keyBy(time -> "a"))
            .window(TumblingWindows.of(10))
            .emissions(configuration)
            .map(each -> each.type() + " " + each.result() + " #" + each.sequence())
            .collect();

    assertThat(emissions)
        .containsExactly("EARLY [1, 2] #1", "RETRACTION [1, 2] #1", "ON_TIME [1, 2, 3] #2");
  }
}
