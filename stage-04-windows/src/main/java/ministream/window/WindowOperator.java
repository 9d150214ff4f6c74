package ministream.window;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.keyby.KeyedStream;
import ministream.source.Receiver;

/**
 * The operator behind fixed windows. Events go into panes; watermarks fire the panes and drop them.
 * What a firing sends is up to the {@link Emitter}, and whether there are any before the window is
 * due is up to {@link EarlyFiring}.
 */
final class WindowOperator<K, V, R> extends PaneOperator<K, V, R>
    implements RestorableOperator<K, V, R> {
  private final KeyedStream<K, V> keyed;
  private final WindowAssigner assigner;
  private final PaneStore<K, V, R> panes;

  /** Absent under the event-time trigger, which never fires early. */
  private final Optional<EarlyFiring<K, V, R>> early;

  WindowOperator(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Receiver<WindowEmission<K, R>> downstream) {
    super(plan, sideOutput, downstream);
    this.keyed = plan.keyed();
    this.assigner = plan.assigner();
    this.panes = new PaneStore<>(clock, plan.aggregator(), firingOrder);
    this.early =
        plan.configuration().hasTrigger()
            ? Optional.of(new EarlyFiring<>(plan.configuration().trigger(), emitter, firingOrder))
            : Optional.empty();
  }

  @Override
  public void onEvent(V value, long timestamp) {
    K key = keyed.keyOf(value);
    List<Window> windows = inOrder(assigner.assign(timestamp));
    if (!addToPanes(key, value, windows)) {
      reportEvent(
          key, () -> "windows " + windows, () -> sendToSideOutput(value, timestamp, windows));
    }
  }

  /**
   * Lets the value {@link #join} its key's pane in each of the windows that can still take it.
   *
   * @return whether it joined any
   */
  private boolean addToPanes(K key, V value, List<Window> windows) {
    // >>> exercise 4.3
    boolean joined = false;
    for (Window window : windows) {
      // Judged window by window: a new pane in an expired one would fire a second, partial result.
      if (!clock.hasExpired(window)) {
        join(panes.paneFor(key, window), value);
        joined = true;
      }
    }
    return joined;
    // <<< exercise 4.3
  }

  /**
   * Event time has moved: calls {@link #fireOnTime} for what is now due, and frees what is over.
   */
  @Override
  void onWatermarkAdvanced() {
    // >>> exercise 4.3
    panes.newlyDue().forEach(this::fireOnTime);
    panes.dropExpired();
    // <<< exercise 4.3
  }

  /** A value has joined a pane whose window was already due, so its result has changed. */
  private void onStraggler(Pane<K, V, R> pane) {
    // >>> exercise 4.4
    emitter.fire(pane, EmissionType.LATE);
    // <<< exercise 4.4
  }

  /** An event has joined no pane. It is reported, once, with the reason why. */
  private void sendToSideOutput(V value, long timestamp, List<Window> windows) {
    // >>> exercise 4.4
    if (windows.isEmpty()) {
      sideOutput.unassigned(value, timestamp);
    } else {
      sideOutput.late(value, timestamp);
    }
    // <<< exercise 4.4
  }

  private void join(Pane<K, V, R> pane, V value) {
    pane.add(value);
    if (clock.isDue(pane.window())) {
      onStraggler(pane);
    } else if (early.isPresent()) {
      early.get().afterEvent(pane);
    }
  }

  private void fireOnTime(Pane<K, V, R> pane) {
    early.ifPresent(firing -> firing.forget(pane));
    emitter.fire(pane, EmissionType.ON_TIME);
  }

  @Override
  void onTick(long now) {
    early.ifPresent(firing -> firing.onTick(now));
  }

  @Override
  Stream<PaneId<K>> keptPanes() {
    return panes.all().stream().map(Pane::id);
  }

  /** An assigner may list windows in any order, but one event's firings must go out by start. */
  private static List<Window> inOrder(List<Window> windows) {
    for (int i = 1; i < windows.size(); i++) {
      if (windows.get(i - 1).compareTo(windows.get(i)) > 0) {
        return windows.stream().sorted().toList();
      }
    }
    return windows;
  }

  // The rest is for snapshots.

  @Override
  public List<Pane<K, V, R>> allPanes() {
    return panes.all();
  }

  @Override
  public Pane<K, V, R> addPane(K key, Window window) {
    return panes.paneFor(key, window);
  }

  @Override
  public void awaitTrigger(Pane<K, V, R> pane) {
    early.ifPresent(firing -> firing.resume(pane));
  }
}
