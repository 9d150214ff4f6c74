package ministream.window;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
      List<SavedPane<K, R>> panes = operator.allPanes().stream().map(Pane::save).toList();
      store.accept(
          new WindowSnapshot<>(JobSettings.of(plan, sampleTime), watermark, ticks, panes),
          barrier.id());
    }
    downstream.onMarker(marker);
  }

  /** Brings the new operator to the state of the snapshot. It emits nothing but markers. */
  void restore(WindowSnapshot<K, R> snapshot) {
    sampleTime = snapshot.settings().sampleTime();
    snapshot.watermark().ifPresent(time -> onMarker(new Watermark(time)));
    snapshot.ticks().forEach(now -> onMarker(new Tick(now)));

    // The order of the panes, and of their turns, decides between keys that sort as equal.
    Map<Pane<K, V, R>, SavedPane<K, R>> panes = new LinkedHashMap<>();
    snapshot
        .panes()
        .forEach(saved -> panes.put(operator.addPane(saved.key(), saved.window()), saved));
    panes.keySet().stream()
        .filter(pane -> panes.get(pane).newEvents() > 0) // A due pane has fired all its events.
        .sorted(Comparator.comparingLong(pane -> panes.get(pane).turn()))
        .forEachOrdered(
            pane -> {
              pane.beginRestore();
              operator.awaitTrigger(pane);
            });
    panes.forEach(Pane::restore);
  }

  /** The window operator's output. Until it is opened, it drops the markers of a restore. */
  static final class Output<T> extends Operator<T, T> {
    private boolean open;

    Output(Receiver<T> downstream) {
      super(downstream);
    }

    void open() {
      open = true;
    }

    @Override
    public void onEvent(T value, long timestamp) {
      downstream.onEvent(value, timestamp);
    }

    @Override
    public void onMarker(Marker marker) {
      if (open) {
        downstream.onMarker(marker);
      }
    }
  }
}
