package ministream.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import ministream.source.Barrier;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.Tick;
import ministream.source.Watermark;
import ministream.window.SnapshotPlan.Store;

/** Stands before a window operator. It follows the clocks, and saves the operator at a barrier. */
final class SnapshotOperator<K, V, R> extends Operator<V, V> {
  private static final int MOST_BARRIERS_KEPT = 1_000;

  private final WindowPlan<K, V, R> plan;
  private final Optional<Store> store;
  private final RestorableOperator<K, V, R> operator;
  private final NavigableSet<Long> barriers = new TreeSet<>();
  private Optional<Long> sampleTime = Optional.empty();
  private Optional<Long> watermark = Optional.empty();

  /** The first tick and the largest, or none. */
  private List<Long> ticks = List.of();

  SnapshotOperator(
      WindowPlan<K, V, R> plan,
      Optional<Store> store,
      RestorableOperator<K, V, R> operator,
      Receiver<V> input) {
    super(input);
    this.plan = plan;
    this.store = store;
    this.operator = operator;
  }

  @Override
  public void onEvent(V value, long timestamp) {
    if (sampleTime.isEmpty()) {
      sampleTime = Optional.of(timestamp);
    }
    downstream.onEvent(value, timestamp);
  }

  @Override
  public void onMarker(Marker marker) {
    if (marker instanceof Watermark next) {
      watermark = Optional.of(Math.max(next.time(), watermark.orElse(Long.MIN_VALUE)));
    } else if (marker instanceof Tick tick) {
      ticks = List.of(ticks.isEmpty() ? tick.now() : ticks.get(0), Math.max(now(), tick.now()));
    } else if (marker instanceof Barrier barrier && store.isPresent()) {
      requireNew(barrier);
      store.get().target().accept(snapshot(store.get().format()), barrier.id());
    }
    downstream.onMarker(marker);
  }

  /** Only the highest ids are kept, so an id below all of them counts as one that has come. */
  private void requireNew(Barrier barrier) {
    if (!barriers.add(barrier.id())
        || (barriers.size() > MOST_BARRIERS_KEPT && barriers.pollFirst() == barrier.id())) {
      throw new IllegalStateException(
          barrier
              + " came twice, so its snapshot has no one place in the input. Give each barrier a"
              + " higher id than the last, and before a union send it on one input only");
    }
  }

  private byte[] snapshot(SnapshotFormat format) {
    JobSettings settings = JobSettings.of(plan, sampleTime);
    List<Pane<K, V, R>> panes = operator.allPanes();
    if (!plan.configuration().hasTrigger() && !settings.sessions()) {
      // This job starts no timers. If the restored job has a trigger, that counts from now.
      panes.forEach(pane -> pane.restartTimer(now()));
    }
    return SnapshotBytes.write(
        out -> WindowSnapshot.write(settings, watermark, ticks, panes, out), format);
  }

  /** Brings the new operator to the state of a snapshot. */
  void restore(WindowSnapshot<K, V, R> snapshot) {
    sampleTime = snapshot.settings.sampleTime();
    watermark = snapshot.watermark;
    ticks = snapshot.ticks;
    watermark.ifPresent(time -> operator.advanceClocks(new Watermark(time)));
    ticks.forEach(now -> operator.advanceClocks(new Tick(now)));

    // The order of the panes, and of their turns, decides between keys that sort as equal.
    List<Pane<K, V, R>> panes = new ArrayList<>();
    snapshot.readPanes(operator::addPane, panes::add);
    panes.removeIf(pane -> pane.newEvents() == 0); // A due pane has fired all its events.
    panes.sort(Comparator.comparingLong(pane -> pane.turn));
    panes.forEach(this::awaitTrigger);
  }

  /**
   * An operator may take note of a pane only at its first event, so it is shown the pane as then.
   */
  private void awaitTrigger(Pane<K, V, R> pane) {
    long totalEvents = pane.totalEvents;
    long eventsAtLastFiring = pane.eventsAtLastFiring;
    long timerStart = pane.timerStart;
    pane.totalEvents = 1;
    pane.eventsAtLastFiring = 0;
    operator.awaitTrigger(pane);
    pane.totalEvents = totalEvents;
    pane.eventsAtLastFiring = eventsAtLastFiring;
    pane.timerStart = timerStart;
  }

  /** What the operator's {@link ProcessingClock} reads. */
  private long now() {
    return ticks.isEmpty() ? Long.MIN_VALUE : ticks.get(1);
  }
}
