package playground.stage4.jobs;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;

/** A morning of made-up events, one a second, as they reach a job. It is not the tests' stream. */
final class ShopDay<V> {
  static final long OPENING = Instant.parse("2026-03-02T08:00:00Z").toEpochMilli();
  static final long SECOND = 1000;
  static final long MINUTE = 60 * SECOND;

  private record Arrival<V>(long at, Element<V> element) {}

  private final List<Arrival<V>> arrivals = new ArrayList<>();
  private long now = OPENING;

  ShopDay(Duration length, LongFunction<V> happeningAt, LongSupplier timeOnTheWay) {
    long closing = OPENING + length.toMillis();
    for (long time = OPENING; time < closing; time += SECOND) {
      long arrival = time + timeOnTheWay.getAsLong();
      arrivals.add(new Arrival<>(time, Element.tick(time)));
      arrivals.add(new Arrival<>(arrival, Element.tick(arrival)));
      arrivals.add(new Arrival<>(arrival, Element.event(happeningAt.apply(time), time)));
    }
    arrivals.removeIf(arrival -> arrival.at() >= closing);
    arrivals.sort(Comparator.comparingLong(Arrival::at));
  }

  /** How long a click or a payment is on its way. */
  static long usualWay(Random random) {
    int kind = random.nextInt(100);
    return random.nextLong(kind < 80 ? 5 * SECOND : kind < 95 ? 2 * MINUTE : 40 * MINUTE);
  }

  /** The values that arrive before the input ends. */
  List<V> values() {
    List<V> values = new ArrayList<>();
    for (Arrival<V> arrival : arrivals) {
      if (arrival.element() instanceof Event<V> event) {
        values.add(event.value());
      }
    }
    return values;
  }

  /** The events and ticks. Reading them moves the shop's clock. */
  DataStream<V> stream() {
    return DataStream.from(() -> arrivals.stream().map(this::arrive).iterator());
  }

  private Element<V> arrive(Arrival<V> arrival) {
    now = arrival.at();
    return arrival.element();
  }

  /** A line for a log, with the time on the shop's clock. */
  String logged(String text) {
    return format("HH:mm:ss", now) + "  " + text;
  }

  static String hourAndMinute(long time) {
    return format("HH:mm", time);
  }

  private static String format(String pattern, long time) {
    return DateTimeFormatter.ofPattern(pattern)
        .format(Instant.ofEpochMilli(time).atZone(ZoneOffset.UTC));
  }
}
