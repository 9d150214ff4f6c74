package ministream.window;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.StreamException;
import ministream.source.Tick;
import ministream.source.Watermark;

/** One table of panes, and two sorted maps of timers. It has no use for PaneStore. */
final class WindowOperator<K, V, R> extends Operator<V, WindowEmission<K, R>> {
  private final WindowPlan<K, V, R> plan;
  private final SideOutput<V> side;
  private final WindowClock clock;
  private final Emitter<K, V, R> emitter;
  private final EarlyFiring<K, V, R> early;
  private final Map<PaneId<K>, Pane<K, V, R>> table = new HashMap<>();
  private final TreeMap<Long, List<Pane<K, V, R>>> fireTimers = new TreeMap<>();
  private final TreeMap<Long, List<Pane<K, V, R>>> dropTimers = new TreeMap<>();

  WindowOperator(WindowPlan<K, V, R> plan, SideOutput<V> side, Receiver<WindowEmission<K, R>> next) {
    super(next);
    this.plan = plan;
    this.side = side;
    var settings = plan.configuration();
    clock = new WindowClock(settings.allowedLateness());
    emitter = new Emitter<>(settings.stateMode(), plan.onTimeType(), clock, next);
    early = settings.trigger() == Trigger.eventTime()
        ? null : new EarlyFiring<>(settings.trigger(), emitter, plan.firingOrder());
  }

  @Override
  public void onEvent(V value, long timestamp) {
    K key = plan.keyed().keyOf(value);
    List<Window> windows = plan.assigner().assign(timestamp).stream().sorted().toList();
    List<Window> live = windows.stream().filter(window -> !clock.hasExpired(window)).toList();
    for (Window window : live) {
      Pane<K, V, R> pane = table.computeIfAbsent(new PaneId<>(key, window), this::open);
      pane.add(value);
      if (clock.isDue(window)) emitter.fire(pane, EmissionType.LATE);
      else if (early != null) early.afterEvent(pane);
    }
    try {
      if (windows.isEmpty()) side.unassigned(value, timestamp);
      else if (live.isEmpty()) side.late(value, timestamp);
    } catch (RuntimeException e) {
      throw new StreamException("key " + key + ", windows " + windows, e);
    }
  }

  private Pane<K, V, R> open(PaneId<K> id) {
    Pane<K, V, R> pane = new Pane<>(id.key(), id.window(), plan.aggregator());
    long end = id.window().end();
    if (!clock.isDue(id.window())) fireTimers.computeIfAbsent(end, e -> new ArrayList<>()).add(pane);
    dropTimers.computeIfAbsent(end, e -> new ArrayList<>()).add(pane);
    return pane;
  }

  @Override
  public void onMarker(Marker marker) {
    if (marker instanceof Watermark watermark && clock.advanceTo(watermark.time())) {
      List<Pane<K, V, R>> ready = new ArrayList<>();
      while (!fireTimers.isEmpty() && fireTimers.firstKey() <= watermark.time()) {
        ready.addAll(fireTimers.pollFirstEntry().getValue());
      }
      ready.sort(plan.firingOrder());
      for (Pane<K, V, R> pane : ready) {
        if (early != null) early.forget(pane);
        emitter.fire(pane, EmissionType.ON_TIME);
      }
      while (!dropTimers.isEmpty()
          && clock.hasExpired(dropTimers.firstEntry().getValue().get(0).window())) {
        for (Pane<K, V, R> pane : dropTimers.pollFirstEntry().getValue()) {
          table.remove(new PaneId<>(pane.key(), pane.window()));
        }
      }
    } else if (marker instanceof Tick tick && early != null) {
      early.onTick(tick.now());
    }
    downstream.onMarker(marker);
  }

  List<PaneId<K>> pending() {
    return fireTimers.values().stream().flatMap(List::stream).sorted(plan.firingOrder())
        .map(pane -> new PaneId<>(pane.key(), pane.window())).toList();
  }

  int retainedPanes() {
    return table.size();
  }
}
