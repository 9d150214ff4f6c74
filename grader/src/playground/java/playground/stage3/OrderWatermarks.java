package playground.stage3;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;

import ministream.source.DataStream;
import playground.stage1.Order;

/**
 * The job of stage 3: prints the orders with the watermarks between them. The argument is the delay
 * in minutes, 2 by default. It needs exercises 3.1 to 3.3.
 */
public final class OrderWatermarks {
  private OrderWatermarks() {}

  public static void main(String[] arguments) {
    long delay = arguments.length == 0 ? 2 : Long.parseLong(arguments[0]);

    DataStream.from(Order.TODAY, Order::time)
        .map(Order::region)
        .apply(watermarks(delay))
        .apply(finalWatermark())
        .collectElements()
        .forEach(System.out::println);
  }
}
