package ministream.window;

import java.util.AbstractList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ministream.source.Event;

/**
 * What a windowed job did. As a list, it is the results in the order that they fired. No event is
 * lost from it: each was fired, or is {@link #pending}, {@link #late} or {@link #unassigned}.
 */
public final class Fired<K, V, R> extends AbstractList<Firing<K, R>> {
  private final List<WindowEmission<K, R>> emissions;
  private final List<Firing<K, R>> firings;
  private final List<Event<V>> late;
  private final List<Event<V>> unassigned;
  private final List<PaneId<K>> pending;
  private final Set<PaneId<K>> mergedAway;
  private final int retainedPanes;
  private final StateMode mode;

  Fired(RecordedRun<K, V, R> run, List<PaneId<K>> pending, int retainedPanes) {
    this.emissions = List.copyOf(run.emissions);
    this.firings =
        emissions.stream()
            .filter(emission -> emission.type() != EmissionType.RETRACTION)
            .map(emission -> new Firing<>(emission.key(), emission.window(), emission.result()))
            .toList();
    this.late = List.copyOf(run.late);
    this.unassigned = List.copyOf(run.unassigned);
    this.pending = List.copyOf(pending);
    this.mergedAway = run.mergedAway;
    this.retainedPanes = retainedPanes;
    this.mode = run.job.plan().configuration().stateMode();
  }

  @Override
  public Firing<K, R> get(int index) {
    return firings.get(index);
  }

  @Override
  public int size() {
    return firings.size();
  }

  /** The same results in full, with any retractions between them. */
  public List<WindowEmission<K, R>> emissions() {
    return emissions;
  }

  /** The side output: events whose windows had all expired, in arrival order. */
  public List<Event<V>> late() {
    return late;
  }

  /** Events that lie in a gap between windows, in arrival order. */
  public List<Event<V>> unassigned() {
    return unassigned;
  }

  /** The panes that were not yet due when the input ended, by start and key. */
  public List<PaneId<K>> pending() {
    return pending;
  }

  /** How many panes were still in memory when the input ended. */
  public int retainedPanes() {
    return retainedPanes;
  }

  /**
   * The last result of each pane that is not pending, in the order that the panes first fired. A
   * session that was merged into a larger one is left out.
   *
   * @throws IllegalStateException if a discarding pane fired more than once, or before it was
   *     merged: its last result is only a part, and how to join the parts is something only you
   *     know
   */
  public Map<PaneId<K>, R> finalResults() {
    Set<PaneId<K>> unfinished = Set.copyOf(pending);
    Map<PaneId<K>, R> results = new LinkedHashMap<>();
    for (Firing<K, R> firing : firings) {
      PaneId<K> pane = new PaneId<>(firing.key(), firing.window());
      if (mode == StateMode.DISCARDING
          && (results.containsKey(pane) || mergedAway.contains(pane))) {
        throw new IllegalStateException(
            pane + " fired in parts, as it is discarding; join them yourself, or accumulate");
      }
      if (!unfinished.contains(pane) && !mergedAway.contains(pane)) {
        results.put(pane, firing.result());
      }
    }
    return Collections.unmodifiableMap(results);
  }
}
