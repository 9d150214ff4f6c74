package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.OPENING;
import static ministream.tests.jobs.Traffic.SECOND;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Tick;
import ministream.tests.jobs.Traffic.Trip;

/** Plays events to one job as they arrive, and notes by the shop's clock when the job answers. */
final class Feed<V> {
  /**
   * Something that the job sent.
   *
   * @param at the time on the shop's clock
   * @param byAWindow whether one of the engine's window operators was running
   */
  record Sent<R>(R value, long at, boolean byAWindow) {}

  private final List<Trip<V>> trips;
  private final List<Element<V>> elements = new ArrayList<>();
  private long now;

  /** A feed of the trips that arrive within this long, with a tick before each and each second. */
  Feed(List<Trip<V>> all, long length) {
    trips =
        all.stream()
            .filter(trip -> trip.arrival() < OPENING + length)
            .sorted(Comparator.comparingLong(Trip::arrival))
            .toList();
    long second = OPENING;
    for (Trip<V> trip : trips) {
      for (; second < trip.arrival(); second += SECOND) {
        elements.add(Element.tick(second));
      }
      elements.add(Element.tick(trip.arrival()));
      elements.add(Element.event(trip.value(), trip.time()));
    }
  }

  /** What it plays, in the order of arrival. */
  List<Trip<V>> trips() {
    return trips;
  }

  DataStream<V> stream() {
    return DataStream.from(() -> elements.stream().map(this::afterReadingTheClock).iterator());
  }

  private Element<V> afterReadingTheClock(Element<V> element) {
    if (element instanceof Element.Marked<V> marked && marked.marker() instanceof Tick tick) {
      now = Math.max(now, tick.now());
    }
    return element;
  }

  /** A consumer for the job, which adds to the list. */
  <R> Consumer<R> into(List<Sent<R>> sent) {
    return value -> sent.add(new Sent<>(value, now, isAWindowRunning()));
  }

  private static boolean isAWindowRunning() {
    return StackWalker.getInstance()
        .walk(frames -> frames.map(StackWalker.StackFrame::getClassName).anyMatch(Feed::isEngine));
  }

  private static boolean isEngine(String className) {
    return className.startsWith("ministream.window.")
        && !className.startsWith("ministream.window.jobs.");
  }
}
