package playground.stage1;

import ministream.source.DataStream;

/** The job of stage 1: reports each order of 50 or more. It needs exercises 1.1 to 1.3. */
public final class BigOrders {
  private BigOrders() {}

  public static void main(String[] arguments) {
    report(DataStream.from(Order.TODAY, Order::time)).run();
  }

  static DataStream<String> report(DataStream<Order> orders) {
    return orders
        .filter(order -> order.amount() >= 50)
        .map(order -> "big order: " + order.amount() + " from " + order.region())
        .sink(System.out::println);
  }
}
