package playground.stage2;

import static ministream.keyby.Keys.keyBy;

import ministream.source.DataStream;
import playground.stage1.Order;

/**
 * The job of stage 2: keeps a running total for each region. The argument is the number of workers,
 * 1 by default. It needs exercises 2.1 to 2.3.
 */
public final class RegionTotals {
  private RegionTotals() {}

  public static void main(String[] arguments) {
    int workers = arguments.length == 0 ? 1 : Integer.parseInt(arguments[0]);

    DataStream.from(Order.TODAY, Order::time)
        .apply(keyBy(Order::region))
        .workers(workers)
        .reduce((sum, next) -> new Order(sum.region(), next.time(), sum.amount() + next.amount()))
        .map(total -> total.key() + " has sold " + total.value().amount())
        .sink(System.out::println)
        .run();
  }
}
