package playground.stage4.sessions;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.coGroup;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;

/**
 * Finds the orders that are unpaid after 15 minutes. An order and a payment within 15 minutes share
 * a session, so an unpaid order is a session with no payment.
 */
public final class UnpaidOrders {
  record Order(int id, Instant placed) {}

  record Payment(int orderId, Instant paid) {}

  private UnpaidOrders() {}

  public static void main(String[] arguments) {

    List<Order> placed =
        List.of(
            new Order(1, at("09:00")),
            new Order(2, at("09:05")),
            new Order(3, at("09:10")),
            new Order(4, at("09:20")));
    List<Payment> paid =
        List.of(
            new Payment(1, at("09:02")),
            new Payment(3, at("09:25")), // just in time
            new Payment(2, at("09:30"))); // ten minutes too late

    var orders =
        DataStream.fromInstants(placed, Order::placed)
            .apply(watermarks(Duration.ofMinutes(1)))
            .apply(finalWatermark());
    var payments =
        DataStream.fromInstants(paid, Payment::paid)
            .apply(watermarks(Duration.ofMinutes(1)))
            .apply(finalWatermark());

    coGroup(orders, Order::id, payments, Payment::orderId)
        .window(SessionWindows.withGap(Duration.ofMinutes(15)))
        .aggregate(Aggregators.sides())
        .emissions()
        .filter(session -> session.result().right().isEmpty())
        .map(unpaid -> "order " + unpaid.key() + " is unpaid at " + unpaid.window().endInstant())
        .sink(System.out::println)
        .run();
  }

  private static Instant at(String time) {
    return Instant.parse("2026-03-14T" + time + ":00Z");
  }
}
