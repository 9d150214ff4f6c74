package ministream.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import ministream.source.Barrier;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.Tick;
import ministream.source.Watermark;
import ministream.window.WindowSnapshot.JobSettings;

/**
 * Stands before a window operator, to save and restore it. It notes the markers that set the
 * operator's clocks, and restores those by sending the markers again.
 */
final class SnapshotOperator<K, V, R> extends Operator<V, V> {
  private final WindowPlan<K, V, R> plan;
  private final RestorableOperator<K, V, R> operator;
  private final ObjLongConsumer<WindowSnapshot<K, R>> store;
  private Optional<Long> sampleTime = Optional.empty();
  private Optional<Long> watermark = Optional.empty();
  private List<Long> ticks = List.of();

  @SuppressWarnings(
      "unchecked") // The operator was made from this plan, so it has the plan's types.
  SnapshotOperator(
      WindowPlan<K, V, R> plan, Receiver<V> operator, ObjLongConsumer<WindowSnapshot<K, R>> store) {
    super(operator);
    if (!(operator instanceof RestorableOperator)) {
      throw new UnsupportedOperationException(
          "this job cannot take or restore a snapshot: its "
              + operator.getClass().getSimpleName()
              + " does not implement RestorableOperator");
    }
    this.plan = plan;
    this.operator = (RestorableOperator<K, V, R>) operator;
    this.store = store;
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
      ticks =
          ticks.isEmpty()
              ? List.of(tick.now(), tick.now())
              : List.of(ticks.get(0), Math.max(ticks.get(1), tick.now()));
    } else if (marker instanceof Barrier barrier) {
      store.accept(snapshot(), barrier.id());
    }
    downstream.onMarker(marker);
  }

  private WindowSnapshot<K, R> snapshot() {
    List<Pane<K, V, R>> panes = operator.allPanes();
    return new WindowSnapshot<>(
        JobSettings.of(plan, sampleTime),
        watermark,
        ticks,
        panes.size(),
        () -> panes.stream().map(this::save));
  }

  /** Without a trigger no timer is started. If a later job has one, it counts from now. */
  private SavedPane<K, R> save(Pane<K, V, R> pane) {
    boolean untimed = plan.configuration().trigger().equals(Trigger.eventTime());
    return untimed && mayLackTimer(pane.timerStart())
        ? pane.save().withTimerStart(now())
        : pane.save();
  }

  /** Brings the new operator to the state of the snapshot, behind a closed {@link RestoreGate}. */
  void restore(WindowSnapshot<K, R> snapshot) {
    sampleTime = snapshot.settings().sampleTime();
    snapshot.watermark().ifPresent(time -> onMarker(new Watermark(time)));
    snapshot.ticks().forEach(now -> onMarker(new Tick(now)));

    // The order of the panes, and of their turns, decides between keys that sort as equal.
    List<Pane<K, V, R>> waiting = new ArrayList<>();
    snapshot.panes().get().forEachOrdered(saved -> addPane(saved, waiting));
    waiting.sort(Comparator.comparingLong(Pane::turn));
    waiting.forEach(this::awaitTrigger);
  }

  private void addPane(SavedPane<K, R> saved, List<Pane<K, V, R>> waiting) {
    Pane<K, V, R> pane = operator.addPane(saved.key(), saved.window());
    pane.restore(saved);
    if (saved.newEvents() > 0) { // A due pane has fired all its events.
      pane.setTurn(saved.turn());
      waiting.add(pane);
    }
  }

  /**
   * An operator may take note of a pane at its first event only. So the pane is restored up to that
   * event, shown to the operator, and then restored in full.
   */
  private void awaitTrigger(Pane<K, V, R> pane) {
    SavedPane<K, R> saved = pane.save();
    pane.restore(saved.atFirstEvent());
    operator.awaitTrigger(pane);
    pane.restore(lacksTimer(saved, pane.turn() > 0) ? saved.withTimerStart(now()) : saved);
  }

  /**
   * Older snapshots of a job without a trigger have 0 for each timer. That is no reading of the
   * clock if no tick was so early, or if the pane never had the turn that this operator gives.
   */
  private boolean lacksTimer(SavedPane<K, R> saved, boolean hasTurnNow) {
    boolean clockPassedZero = !ticks.isEmpty() && ticks.get(0) <= 0 && now() >= 0;
    return mayLackTimer(saved.timerStart())
        && (!clockPassedZero || (saved.turn() == 0 && hasTurnNow));
  }

  /** A new pane's timer is 0. A session's is started whatever the trigger. */
  private boolean mayLackTimer(long timerStart) {
    return timerStart == 0 && !(plan.assigner() instanceof AssignerWithOperator);
  }

  /** What the operator's {@link ProcessingClock} reads. */
  private long now() {
    return ticks.isEmpty() ? Long.MIN_VALUE : ticks.get(1);
  }
}
