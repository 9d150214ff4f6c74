package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;

/**
 * Totals each region's orders by the minute. It reads the file line by line, so the file may be of
 * any length. The argument names a file like {@code docs/sample/orders.csv}, which is the default.
 */
public final class OrdersFromFile {
  private static final String HEADER = "order,region,placed,received,amount";

  record Order(String region, Instant placed, BigDecimal amount) {
    static Order parse(String line) {
      String[] fields = line.strip().split(" *, *", -1);
      if (fields.length != 5 || line.contains("\"")) {
        throw new IllegalArgumentException("expected 5 fields and no quotes: " + line);
      }
      try {
        return new Order(fields[1], Instant.parse(fields[2]), new BigDecimal(fields[4]));
      } catch (DateTimeException | NumberFormatException e) {
        throw new IllegalArgumentException("expected an ISO time and an amount: " + line, e);
      }
    }

    Order plus(Order other) {
      return new Order(region, placed, amount.add(other.amount));
    }
  }

  private OrdersFromFile() {}

  @SuppressWarnings("StreamToIterable") // The plan runs once, so it reads the lines once.
  public static void main(String[] arguments) throws IOException {

    Path file = Path.of(arguments.length == 0 ? "docs/sample/orders.csv" : arguments[0]);
    try (BufferedReader reader = Files.newBufferedReader(file)) {
      String header = reader.readLine();
      if (header == null || !header.strip().endsWith(HEADER)) { // A byte order mark may come first.
        throw new IllegalArgumentException(file + " must begin with the line " + HEADER);
      }
      Stream<Order> orders = reader.lines().filter(line -> !line.isBlank()).map(Order::parse);
      printTotals(DataStream.fromInstants(orders::iterator, Order::placed));
    }
  }

  private static void printTotals(DataStream<Order> orders) {
    orders
        .apply(watermarks(Duration.ofSeconds(30)))
        .apply(finalWatermark())
        .apply(keyBy(Order::region))
        .window(TumblingWindows.of(Duration.ofMinutes(1)))
        .aggregate(Aggregators.reducing(Order::plus))
        .onLateEvent((order, timestamp) -> System.out.println("late: " + order))
        .emissions()
        .map(sum -> sum.window().startInstant() + " " + sum.key() + " " + sum.result().amount())
        .sink(System.out::println)
        .run();
  }
}
