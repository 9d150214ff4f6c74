package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.SECOND;
import static ministream.tests.jobs.Traffic.clock;

import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What one line, row or counter of the shop showed, by the shop's clock. */
final class Display<R> {
  /** The shop waits for 30 seconds. A job learns that they are over only at the next tick. */
  static final long PATIENCE = 31 * SECOND;

  /** Of several results at one moment the last counts, so a retraction is never seen alone. */
  private final NavigableMap<Long, R> shown = new TreeMap<>();

  Display(R blank) {
    shown.put(Long.MIN_VALUE, blank);
  }

  void show(long now, R value) {
    shown.put(now, value);
  }

  R at(long time) {
    return shown.floorEntry(time).getValue();
  }

  R last() {
    return at(Long.MAX_VALUE);
  }

  /** When it was written. */
  Set<Long> writes() {
    return shown.tailMap(Long.MIN_VALUE, false).keySet();
  }

  /** When it was last written, if ever. */
  Optional<Long> lastWrite() {
    return Optional.of(shown.lastKey()).filter(time -> time > Long.MIN_VALUE);
  }

  /** The first moment, from a time on, at which what it shows meets a condition. */
  Optional<Long> first(long from, Predicate<R> condition) {
    for (var entry = shown.floorEntry(from);
        entry != null;
        entry = shown.higherEntry(entry.getKey())) {
      if (condition.test(entry.getValue())) {
        return Optional.of(Math.max(from, entry.getKey()));
      }
    }
    return Optional.empty();
  }

  /** The first moment at which it is behind, once the shop has waited long enough from a time. */
  Optional<Long> lapse(long from, Predicate<R> upToDate) {
    return first(from + PATIENCE, upToDate.negate());
  }

  /** Tells of a wait in which there was a lapse. */
  String storyOf(long from, long lapse, Predicate<R> upToDate) {
    String outcome =
        lapse > from + PATIENCE
            ? "It came in time, but a later result took it back."
            : first(lapse, upToDate)
                .map(time -> "It came at " + clock(time) + ".")
                .orElse("It never came.");
    return "The shop waited for that from " + clock(from) + ", and allows 30 seconds. " + outcome;
  }
}
