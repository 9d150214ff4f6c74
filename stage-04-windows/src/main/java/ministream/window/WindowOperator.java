package ministream.window;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import ministream.keyby.KeyedStream;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.StreamException;
import ministream.source.Tick;
import ministream.source.Watermark;

/**
 * The operator behind fixed windows. Events go into panes; watermarks fire the panes and drop them.
 * What a firing sends is up to the {@link Emitter}, and whether there are any before the window is
 * due is up to {@link EarlyFiring}.
 */
final class WindowOperator<K, V, R> extends Operator<V, WindowEmission<K, R>>
    implements RestorableByHooks<K, V, R> {
  private final KeyedStream<K, V> keyed;
  private final WindowAssigner assigner;
  private final Comparator<Pane<K, V, R>> firingOrder;
  private final WindowClock clock;
  private final PaneStore<K, V, R> panes;
  private final Emitter<K, V, R> emitter;
  private final SideOutput<V> sideOutput;

  /** Absent under the event-time trigger, which never fires early. */
  private final Optional<EarlyFiring<K, V, R>> early;

  WindowOperator(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Receiver<WindowEmission<K, R>> downstream) {
    super(downstream);
    WindowConfiguration<? super V> configuration = plan.configuration();
    this.keyed = plan.keyed();
    this.assigner = plan.assigner();
    this.firingOrder = plan.firingOrder();
    this.clock = new WindowClock(configuration.allowedLateness());
    this.panes = new PaneStore<>(clock, plan.aggregator(), firingOrder);
    this.emitter = new Emitter<>(configuration.stateMode(), plan.onTimeType(), clock, downstream);
    this.sideOutput = sideOutput;
    this.early =
        configuration.trigger().equals(Trigger.eventTime())
            ? Optional.empty()
            : Optional.of(new EarlyFiring<>(configuration.trigger(), emitter, firingOrder));
  }

  @Override
  public void onEvent(V value, long timestamp) {
    K key = keyed.keyOf(value);
    List<Window> windows = inOrder(assigner.assign(timestamp));
    if (!addToPanes(key, value, windows)) {
      try {
        sendToSideOutput(value, timestamp, windows);
      } catch (RuntimeException e) {
        throw new StreamException("key " + key + ", windows " + windows, e);
      }
    }
  }

  /** What a marker causes goes out first, so that it is still in time for a window downstream. */
  @Override
  public void onMarker(Marker marker) {
    if (marker instanceof Watermark watermark && clock.advanceTo(watermark.time())) {
      onWatermarkAdvanced();
    } else if (marker instanceof Tick tick) {
      early.ifPresent(firing -> firing.onTick(tick.now()));
    }
    downstream.onMarker(marker);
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
  private void onWatermarkAdvanced() {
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

  /** The panes that are not yet due, in firing order. */
  List<PaneId<K>> pending() {
    return panes.all().stream()
        .filter(pane -> !clock.isDue(pane.window()))
        .sorted(firingOrder)
        .map(pane -> new PaneId<>(pane.key(), pane.window()))
        .toList();
  }

  int retainedPanes() {
    return panes.all().size();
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

  /** How a snapshot reaches the panes. */
  @Override
  public SnapshotHooks<K, V, R> snapshotHooks() {
    return new SnapshotHooks<>(panes::all, panes::paneFor, early.map(firing -> firing::afterEvent));
  }
}
