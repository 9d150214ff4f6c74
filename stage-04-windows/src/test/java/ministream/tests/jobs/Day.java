package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.SECOND;
import static ministream.tests.jobs.Traffic.clock;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import ministream.tests.jobs.Traffic.Trip;

/**
 * A stream that the lesson allows.
 *
 * @param backgrounds the first is played; any others are plainer ones that could take its place
 * @param extras further events, of which any can be left out
 * @param hasTwin whether a second job runs through the same day while the first is half-way
 */
record Day<V>(
    long opening,
    long closing,
    List<Background<V>> backgrounds,
    List<Trip<V>> extras,
    boolean hasTwin) {

  /** The events that keep the lesson's promise of an event in each second. */
  record Background<V>(String description, List<Trip<V>> trips) {}

  /** A day that needs no shrinking. */
  static <V> Day<V> of(long opening, long closing, List<Trip<V>> trips) {
    return new Day<>(opening, closing, List.of(new Background<>("", trips)), List.of(), false);
  }

  /** All that arrives while the shop is open, in the order of arrival. */
  List<Trip<V>> trips() {
    return Stream.concat(backgrounds.get(0).trips().stream(), extras.stream())
        .filter(trip -> trip.arrival() >= opening && trip.arrival() < closing)
        .sorted(Comparator.comparingLong(Trip::arrival))
        .toList();
  }

  /** A thin day has only its extras, and a tick only before each. So it can last for weeks. */
  boolean isThin() {
    return backgrounds.get(0).trips().isEmpty();
  }

  String description() {
    if (isThin()) {
      return "The stream has only the events below, and a tick before each.";
    }
    return "The stream runs from %s to %s. %s%s"
        .formatted(
            clock(opening),
            clock(closing),
            backgrounds.get(0).description(),
            hasTwin ? " Half-way, a second job is run. Is any state static?" : "");
  }

  Day<V> with(List<Trip<V>> others) {
    return new Day<>(opening, closing, backgrounds, others, hasTwin);
  }

  /** The same without the twin, with a plainer background, or closing after the last extra. */
  List<Day<V>> plainer() {
    List<Day<V>> days = new ArrayList<>();
    if (hasTwin) {
      days.add(new Day<>(opening, closing, backgrounds, extras, false));
    }
    for (int next = backgrounds.size() - 1; next > 0; next--) {
      List<Background<V>> rest = backgrounds.subList(next, backgrounds.size());
      days.add(new Day<>(opening, closing, rest, extras, hasTwin));
    }
    if (!extras.isEmpty()) {
      long sooner = Traffic.startOf(extras.get(extras.size() - 1).arrival(), SECOND) + SECOND;
      if (sooner < closing) {
        days.add(new Day<>(opening, sooner, backgrounds, extras, hasTwin));
      }
    }
    return days;
  }
}
