package playground.stage1;

import java.nio.charset.Charset;
import java.util.Scanner;
import ministream.source.PushSource;

/** Runs the job of {@link BigOrders} on orders that you type. It needs exercises 1.2 to 1.4. */
public final class LiveOrders {
  private LiveOrders() {}

  public static void main(String[] arguments) {
    System.out.println("Type a region and an amount, such as: north 75. An empty line ends.");
    Scanner keyboard = new Scanner(System.in, Charset.defaultCharset());

    PushSource<Order> source = PushSource.create(Order::time);
    source.start(BigOrders.report(source.stream()));
    for (long minute = 0; keyboard.hasNextLine(); minute++) {
      String line = keyboard.nextLine().strip();
      if (line.isEmpty()) {
        break;
      }
      if (line.matches("\\S+\\s+\\d{1,9}")) {
        String[] words = line.split("\\s+", 2);
        Order order = new Order(words[0], minute, Integer.parseInt(words[1]));
        source.emit(order);
      } else {
        System.out.println("That is not a region and a whole amount, such as: north 75");
      }
    }
    source.stop();
  }
}
