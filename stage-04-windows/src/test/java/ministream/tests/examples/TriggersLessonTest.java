package ministream.tests.examples;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.Trigger.count;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.window.Aggregators;
import ministream.window.Firing;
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

  @Test
  void aConfigurationDiscardsUnlessItNamesAnotherMode() {
    List<Integer> late = new ArrayList<>();
    var configuration =
        WindowConfiguration.<Integer>builder()
            .stateMode(ACCUMULATING)
            .allowedLateness(5)
            .onLateEvent((value, timestamp) -> late.add(value))
            .build();
    var unnamed = WindowConfiguration.<Integer>builder().allowedLateness(5).build();
    List<Element<Integer>> input =
        List.of(event(100, 3), watermark(10), event(1, 4), watermark(15), event(7, 5));
    var windows = DataStream.from(input).apply(keyBy(value -> "a")).window(TumblingWindows.of(10));
    var sum = Aggregators.<Integer>sum(value -> value);

    assertThat(runWindows(windows.aggregate(sum, 5)))
        .map(Firing::result)
        .containsExactly(100L, 101L);
    assertThat(runWindows(windows.aggregate(sum, unnamed)))
        .map(Firing::result)
        .containsExactly(100L, 1L);
    assertThat(runWindows(windows.aggregate(sum, configuration)))
        .map(Firing::result)
        .containsExactly(100L, 101L);
    assertThat(late).containsExactly(7);
  }
}
