package ministream.tests.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import ministream.source.DataStream;
import ministream.source.Event;
import ministream.source.PushSource;
import ministream.source.Watermark;
import ministream.tests.kit.Exercise;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;
import org.junit.jupiter.api.Test;

/** The code in stage 4's first lesson. */
@Exercise("4.4")
class WindowsLessonTest {
  record Order(String region, long time, int amount) {}

  @Test
  void predictTheOutput() {
    List<Order> orders =
        List.of(
            new Order("north", 3, 1),
            new Order("north", 13, 2),
            new Order("north", 8, 4),
            new Order("south", 18, 8),
            new Order("north", 9, 16));

    var totals =
        DataStream.from(orders, Order::time)
            .apply(watermarks(2))
            .apply(finalWatermark())
            .apply(keyBy(Order::region))
            .window(TumblingWindows.of(10))
            .aggregate(Aggregators.sum(Order::amount), 5); // allowed lateness 5

    var fired = runWindows(totals);

    assertThat(fired)
        .hasToString("[north [0,10) = 1, north [0,10) = 5, north [10,20) = 2, south [10,20) = 8]");
    assertThat(fired.late()).containsExactly(new Event<>(orders.get(4), 9));
  }

  @Test
  void stoppingALiveSourceFiresOpenPanesOnlyAfterTheEndOfTime() {
    List<List<Integer>> results = new ArrayList<>();
    PushSource<Integer> source = PushSource.create(time -> time);
    var plan =
        source.stream()
            .apply(keyBy(time -> "a"))
            .window(TumblingWindows.of(10))
            .emissions()
            .sink(emission -> results.add(emission.result()));

    source.start(plan);
    source.emit(1);
    source.mark(new Watermark(1));
    source.stop();
    source.start(plan);
    source.emit(2);
    source.mark(Watermark.END);
    source.stop();

    assertThat(results).containsExactly(List.of(2));
  }
}
