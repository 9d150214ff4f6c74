package playground.stage1;

import ministream.source.DataStream;

/** Shows when each step of a plan runs. It needs exercises 1.1 to 1.3. */
public final class StepByStep {
  private StepByStep() {}

  public static void main(String[] arguments) {
    DataStream<Order> plan =
        DataStream.from(Order.TODAY.subList(0, 3), Order::time)
            .sink(order -> System.out.println("read " + order.amount()))
            .filter(order -> order.amount() >= 50)
            .sink(order -> System.out.println("big " + order.amount()));
    System.out.println("built");
    plan.run();
  }
}
