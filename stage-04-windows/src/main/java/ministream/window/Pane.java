package ministream.window;

import java.util.Optional;
import ministream.source.StreamException;

/** What is kept for one key in one window: its values, folded, and a record of its firings. */
final class Pane<K, V, R> {
  private final K key;
  private final Window window;
  private final Fold<V, ?, R> fold;
  private long totalEvents;
  private long eventsAtLastFiring;
  private long firings;
  private long timerStart;
  private Optional<WindowEmission<K, R>> remembered = Optional.empty();

  Pane(K key, Window window, Aggregator<? super V, ?, R> aggregator) {
    this.key = key;
    this.window = window;
    try {
      this.fold = new Fold<>(aggregator);
    } catch (RuntimeException e) {
      throw failure(e);
    }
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
      fold.add(value);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** The result for the values that it holds now. */
  R result() {
    try {
      return fold.result();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Lets go of the values. The counts stay. */
  void clear() {
    try {
      fold.clear();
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

  /** Puts this pane's key and window on an exception from a user's function. */
  StreamException failure(RuntimeException cause) {
    return new StreamException("key " + key + ", window " + window, cause);
  }

  /** An aggregator with its accumulator, whose type nothing else then needs to know. */
  private static final class Fold<V, A, R> {
    private final Aggregator<? super V, A, R> aggregator;
    private A accumulator;

    Fold(Aggregator<? super V, A, R> aggregator) {
      this.aggregator = aggregator;
      this.accumulator = aggregator.create();
    }

    void add(V value) {
      accumulator = aggregator.add(accumulator, value);
    }

    R result() {
      return aggregator.result(accumulator);
    }

    void clear() {
      accumulator = aggregator.create();
    }
  }
}
