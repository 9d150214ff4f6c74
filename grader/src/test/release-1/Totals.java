import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import ministream.keyby.Keys;
import ministream.source.DataStream;
import ministream.source.PushSource;
import ministream.watermark.Watermarks;
import ministream.window.*;

/** A user's program, written against the first release. */
public final class Totals {
  record Order(String region, long time, int amount) {}

  public static void main(String[] arguments) {
    List<Order> orders = List.of(new Order("north", 3, 1), new Order("north", 13, 2),
        new Order("north", 8, 4), new Order("south", 18, 8), new Order("north", 9, 16));
    var keyed = DataStream.from(orders, Order::time)
        .apply(Watermarks.watermarks(2))
        .apply(Watermarks.finalWatermark())
        .apply(Windows.keyBy(Order::region));
    var tens = keyed.window(TumblingWindows.of(Duration.ofMillis(10)));
    var fired = Windows.runWindows(tens.aggregate(Aggregators.sum(Order::amount), 5));
    System.out.println(fired + " " + fired.late() + " " + fired.finalResults());
    System.out.println(Windows.runWindows(tens.aggregate(Aggregators.mean(Order::amount))));
    System.out.println(Windows.runWindows(tens.aggregate(Aggregators.max(Comparator.comparing(Order::amount)))));
    System.out.println(Windows.runWindows(keyed.window(time -> List.of(new Window(0, 99))).aggregate(List::size)));

    Trigger own = pane -> pane.equals(new PaneStatistics(pane.window(), 1, 1, 0));
    keyed.window(SlidingWindows.of(20, 10))
        .emissions(
            Aggregator.<Order, String, String>of(() -> "", (text, order) -> text + order.amount(), text -> text),
            WindowConfiguration.<Order>builder().trigger(own.or(Trigger.count(2)))
                .stateMode(StateMode.ACCUMULATING_AND_RETRACTING).build())
        .sink(System.out::println)
        .run();

    PushSource<Order> live = PushSource.create(Order::time);
    live.start(live.stream().apply(Keys.keyBy(Order::region)).workers(2).reduce((a, b) -> b).sink(System.out::println));
    orders.forEach(live::emit);
    live.stop();
  }
}
