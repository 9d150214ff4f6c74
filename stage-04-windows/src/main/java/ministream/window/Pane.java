package ministream.window;

import java.util.ArrayList;
import java.util.List;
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
  private List<WindowEmission<K, R>> inherited = List.of();
  private long turn;
  private boolean restoring;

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

  /** Drops the values. The counts stay. */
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

  /** Asks a trigger about this pane. */
  boolean satisfies(Trigger trigger, ProcessingClock clock) {
    if (restoring) {
      return false;
    }
    var statistics =
        new PaneStatistics(window, newEvents(), totalEvents, clock.elapsedSince(timerStart));
    try {
      return trigger instanceof PaneTriggerAdapter<?, ?, ?> adapter
          ? adapter.shouldFire(this, statistics)
          : trigger.shouldFire(statistics);
    } catch (StreamException e) {
      throw e; // It comes from result(), and names this pane already.
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  // The rest is for sessions, slices and snapshots. Exercises 4.1 to 4.6 need none of it.

  PaneId<K> id() {
    return new PaneId<>(key, window);
  }

  /** Merges in the values of another pane of the job, after its own. The other does not change. */
  void addAll(Pane<K, V, R> other) {
    totalEvents += other.totalEvents;
    try {
      fold.merge(other.fold.accumulator);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /**
   * Takes over the values, the counts and the standing emissions of a pane that is not used again,
   * after those that it has. Its own timer and sequence stay as they are.
   */
  void absorb(Pane<K, V, R> part) {
    if (totalEvents == 0) {
      // Most events only extend a session, and must not cost a copy of all that it holds.
      fold.set(part.fold.accumulator);
      totalEvents = part.totalEvents;
      inherited = part.inherited;
    } else {
      addAll(part);
      inherit(part.inherited);
    }
    eventsAtLastFiring += part.eventsAtLastFiring;
    part.remembered.ifPresent(emission -> inherit(List.of(emission)));
  }

  /** The emissions that still stand from the panes that it has absorbed. It then forgets them. */
  List<WindowEmission<K, R>> takeInherited() {
    List<WindowEmission<K, R>> taken = inherited;
    inherited = List.of();
    return taken;
  }

  private void inherit(List<WindowEmission<K, R>> emissions) {
    if (inherited.isEmpty()) {
      inherited = new ArrayList<>();
    }
    inherited.addAll(emissions);
  }

  /** Its place among the {@link WaitingPanes} that have the same deadline. */
  long turn() {
    return turn;
  }

  void setTurn(long turn) {
    this.turn = turn;
  }

  SavedPane<K, R> save() {
    return new SavedPane<>(
        key,
        window,
        fold.accumulator,
        totalEvents,
        newEvents(),
        firings,
        timerStart,
        turn,
        remembered.stream().toList(),
        inherited);
  }

  /** Until {@link #restore}, it looks like a pane after its first event, and no trigger holds. */
  void beginRestore() {
    restoring = true;
    totalEvents = 1;
  }

  void restore(SavedPane<K, R> saved) {
    restoring = false;
    fold.set(saved.accumulator());
    totalEvents = saved.totalEvents();
    eventsAtLastFiring = totalEvents - saved.newEvents();
    firings = saved.firings();
    timerStart = saved.timerStart();
    remembered = saved.remembered().stream().findFirst();
    inherited = saved.inherited();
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

    /** A job whose aggregator cannot merge is refused when it is built, if it would need to. */
    void merge(Object later) {
      accumulator =
          ((MergingAggregator<? super V, A, R>) aggregator).merge(accumulator, typed(later));
    }

    void set(Object other) {
      accumulator = typed(other);
    }

    @SuppressWarnings("unchecked") // All the panes of a job, saved ones too, have one aggregator.
    private A typed(Object other) {
      return (A) other;
    }
  }
}
