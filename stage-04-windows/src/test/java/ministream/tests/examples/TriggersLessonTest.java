package ministream.tests.examples;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.Trigger.count;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import org.junit.jupiter.api.Test;

/** The code in stage 4's second lesson. */
@Exercise("4.6")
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
  void aCallbackForLateEventsChangesNoResult() {
    List<Integer> late = new ArrayList<>();
    List<Element<Integer>> input =
        List.of(event(100, 3), watermark(10), event(1, 4), watermark(15), event(7, 5));

    List<Long> sums =
        DataStream.from(input)
            .apply(keyBy(value -> "a"))
            .window(TumblingWindows.of(10))
            .aggregate(Aggregators.<Integer>sum(value -> value), 5)
            .onLateEvent((value, timestamp) -> late.add(value))
            .emissions()
            .map(WindowEmission::result)
            .collect();

    assertThat(sums).containsExactly(100L, 101L);
    assertThat(late).containsExactly(7);
  }
}
