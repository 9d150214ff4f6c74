package ministream.window;

import java.util.Optional;
import ministream.source.StreamException;

/**
 * What is kept for one key in one window: its values, folded, and a record of its firings. The
 * fields are declared in {@link AbstractPane}.
 */
final class Pane<K, V, R> extends AbstractPane<K, V, R> {
  Pane(K key, Window window, Aggregator<? super V, ?, R> aggregator) {
    super(key, window, aggregator);
    clear();
  }

  K key() {
    return key;
  }

  Window window() {
    return window;
  }

  void add(V value) {
    totalEvents++;
    try {
      accumulator = aggregator.add(accumulator, value);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** The result for the values that it holds now. */
  R result() {
    try {
      return aggregator.result(accumulator);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Drops the values. The counts stay. */
  void clear() {
    try {
      accumulator = aggregator.create();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** How many events have ever joined it. */
  long totalEvents() {
    return totalEvents;
  }

  /** How many events have joined it since it last fired. */
  long newEvents() {
    return totalEvents - eventsAtLastFiring;
  }

  /** Notes a firing, and returns its sequence number. */
  long countFiring() {
    eventsAtLastFiring = totalEvents;
    return ++firings;
  }

  /** The processing time from which its trigger counts. */
  long timerStart() {
    return timerStart;
  }

  void restartTimer(long now) {
    timerStart = now;
  }

  /** The emission last given to {@link #remember}, if any. */
  Optional<WindowEmission<K, R>> remembered() {
    return remembered;
  }

  void remember(WindowEmission<K, R> emission) {
    remembered = Optional.of(emission);
  }

  /** Asks a trigger about this pane. */
  boolean satisfies(Trigger trigger, ProcessingClock clock) {
    long elapsed = clock.elapsedSince(timerStart);
    return PaneView.ask(
        trigger, this, new PaneStatistics(window, newEvents(), totalEvents, elapsed));
  }

  /** Puts this pane's key and window on an exception from a user's function. */
  @Override
  StreamException failure(RuntimeException cause) {
    return new StreamException("key " + key + ", window " + window, cause);
  }
}
