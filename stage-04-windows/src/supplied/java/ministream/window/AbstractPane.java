package ministream.window;

import java.util.List;
import java.util.Optional;
import ministream.source.StreamException;

/** The fields of a {@link Pane}, and what sessions, slices and snapshots do with them. */
abstract class AbstractPane<K, V, R> {
  final K key;
  final Window window;
  final Aggregator<? super V, Object, R> aggregator;
  Object accumulator;
  long totalEvents;
  long eventsAtLastFiring;
  long firings;
  long timerStart;
  Optional<WindowEmission<K, R>> remembered = Optional.empty();
  private List<WindowEmission<K, R>> inherited = List.of();
  private long turn;

  @SuppressWarnings("unchecked") // It is given only accumulators that the job's aggregator made.
  AbstractPane(K key, Window window, Aggregator<? super V, ?, R> aggregator) {
    this.key = key;
    this.window = window;
    this.aggregator = (Aggregator<? super V, Object, R>) aggregator;
  }

  abstract StreamException failure(RuntimeException cause);

  PaneId<K> id() {
    return new PaneId<>(key, window);
  }

  /** Merges in the values of another pane of the job, after its own. The other does not change. */
  void addAll(AbstractPane<K, V, R> other) {
    totalEvents += other.totalEvents;
    merge(other.accumulator);
  }

  /**
   * Takes over the values, the counts and the standing emissions of a pane that is not used again,
   * after those that it has. Its own timer and sequence stay as they are.
   */
  void absorb(AbstractPane<K, V, R> part) {
    if (totalEvents == 0) {
      accumulator = part.accumulator; // Most events only extend a session, and need no merge.
    } else if ((Aggregator<?, ?, ?>) aggregator instanceof ListAggregator<?, ?> lists) {
      accumulator = lists.join(accumulator, part.accumulator);
    } else {
      merge(part.accumulator);
    }
    totalEvents += part.totalEvents;
    eventsAtLastFiring += part.eventsAtLastFiring;
    inherit(part.inherited);
    part.remembered.ifPresent(emission -> inherit(List.of(emission)));
  }

  /** The emissions that still stand from the panes that it has absorbed. It then forgets them. */
  List<WindowEmission<K, R>> takeInherited() {
    List<WindowEmission<K, R>> taken = inherited;
    inherited = List.of();
    return taken;
  }

  private void inherit(List<WindowEmission<K, R>> emissions) {
    if (!emissions.isEmpty()) {
      inherited = TwoEndedList.joined(inherited, emissions);
    }
  }

  /** Its place among the {@link WaitingPanes} that have the same deadline, or 0 if it had none. */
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
        accumulator,
        totalEvents,
        totalEvents - eventsAtLastFiring,
        firings,
        timerStart,
        turn,
        remembered.stream().toList(),
        inherited);
  }

  /** Takes all that was saved but the turn, which {@link WaitingPanes} gives. */
  void restore(SavedPane<K, R> saved) {
    accumulator = saved.accumulator();
    totalEvents = saved.totalEvents();
    eventsAtLastFiring = totalEvents - saved.newEvents();
    firings = saved.firings();
    timerStart = saved.timerStart();
    remembered = saved.remembered().stream().findFirst();
    inherited = saved.inherited().isEmpty() ? List.of() : saved.inherited();
  }

  /** A job whose aggregator cannot merge is refused when it is built, if it would need to. */
  private void merge(Object later) {
    try {
      accumulator =
          ((MergingAggregator<? super V, Object, R>) aggregator).merge(accumulator, later);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }
}
