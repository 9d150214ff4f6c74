package ministream.window;

import java.util.List;
import java.util.Optional;
import ministream.source.StreamException;

/**
 * What is kept for one key in one window: its values, folded, and a record of its firings. The
 * fields are not private, because a snapshot saves and restores them.
 */
final class Pane<K, V, R> {
  final K key;
  final Window window;
  final Aggregator<? super V, Object, R> aggregator;
  Object accumulator;
  long totalEvents;
  long eventsAtLastFiring;
  long firings;

  @SuppressWarnings("unchecked") // The aggregator is given only accumulators that it has made.
  Pane(K key, Window window, Aggregator<? super V, ?, R> aggregator) {
    this.key = key;
    this.window = window;
    this.aggregator = (Aggregator<? super V, Object, R>) aggregator;
    clear();
  }

  K key() {
    return key;
  }

  Window window() {
    return window;
  }

  PaneId<K> id() {
    return new PaneId<>(key, window);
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

  /** Notes a firing, and returns its sequence number. */
  long countFiring() {
    eventsAtLastFiring = totalEvents;
    return ++firings;
  }

  /** Puts this pane's key and window on an exception from a user's function. */
  StreamException failure(RuntimeException cause) {
    return new StreamException("key " + key + ", window " + window, cause);
  }

  // Exercises 4.1 to 4.4 need nothing below this line. First, for triggers and state modes:

  long timerStart;
  Optional<WindowEmission<K, R>> remembered = Optional.empty();

  /** Its place in line among the {@link WaitingPanes}, or 0 if it has never had one. */
  long turn;

  /** Whether the trigger's last answer rested on nothing that a tick changes. */
  boolean ignoresTicks;

  /** How many events have ever joined it. */
  long totalEvents() {
    return totalEvents;
  }

  /** How many events have joined it since it last fired. */
  long newEvents() {
    return totalEvents - eventsAtLastFiring;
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
    return new PaneView<>(this, clock.elapsedSince(timerStart), Optional.empty()).showTo(trigger);
  }

  // For sessions and slices, whose aggregators can merge:

  List<WindowEmission<K, R>> inherited = List.of();

  /** Merges in the values of another pane of the job, after its own. The other does not change. */
  void addAll(Pane<K, V, R> other) {
    totalEvents += other.totalEvents;
    try {
      accumulator = merging().merge(accumulator, other.accumulator);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /**
   * Takes over the values, the counts and the standing emissions of a pane that is not used again,
   * after those that it has. Its own timer and sequence stay as they are.
   */
  void absorb(Pane<K, V, R> part) {
    try {
      accumulator =
          totalEvents == 0 ? part.accumulator : merging().absorb(accumulator, part.accumulator);
    } catch (RuntimeException e) {
      throw failure(e);
    }
    totalEvents += part.totalEvents;
    eventsAtLastFiring += part.eventsAtLastFiring;
    inherited = ListAggregator.joined(inherited, part.inherited);
    part.remembered.ifPresent(last -> inherited = ListAggregator.joined(inherited, List.of(last)));
  }

  /** The emissions that still stand from the panes that it has absorbed. It then forgets them. */
  List<WindowEmission<K, R>> takeInherited() {
    List<WindowEmission<K, R>> taken = inherited;
    inherited = List.of();
    return taken;
  }

  private MergingAggregator<? super V, Object, R> merging() {
    return (MergingAggregator<? super V, Object, R>) aggregator;
  }
}
