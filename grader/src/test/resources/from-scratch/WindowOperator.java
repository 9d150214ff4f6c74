package ministream.window;

import java.util.*;
import ministream.source.*;
import ministream.watermark.EventTimeClock;

/** A from-scratch solution with timers. A line that ends in an exercise's id is added for it. */
final class WindowOperator<K, V, R> extends Operator<V, WindowEmission<K, R>> {
  private record Timer<K>(long time, boolean drops, PaneId<K> pane, long made) {}

  private final WindowPlan<K, V, R> plan;
  private final SideOutput<V> sideOutput;
  private final EventTimeClock clock = new EventTimeClock();
  private final Map<PaneId<K>, Pane<K, V, R>> panes = new LinkedHashMap<>();
  private final Queue<Timer<K>> timers = new PriorityQueue<>(Comparator.comparingLong(Timer::time));
  private long made;
  private Long firstTick; // 4.5
  private long now = Long.MIN_VALUE; // 4.5

  WindowOperator(
      WindowPlan<K, V, R> plan, SideOutput<V> sideOutput, Receiver<WindowEmission<K, R>> downstream) {
    super(downstream);
    this.plan = plan;
    this.sideOutput = sideOutput;
  }

  @Override
  public void onEvent(V value, long timestamp) {
    K key = plan.keyed().keyOf(value);
    List<Window> windows = plan.assigner().assign(timestamp).stream().sorted().toList();
    List<Window> live = windows.stream().filter(each -> !clock.hasReached(expiry(each))).toList();
    for (Window window : live) {
      Pane<K, V, R> pane = panes.computeIfAbsent(new PaneId<>(key, window), this::open);
      pane.add(value);
      if (clock.hasReached(window.end())) fire(pane, EmissionType.LATE); // 4.4
      if (triggerHolds(pane)) fire(pane, EmissionType.EARLY); // 4.5
    }
    try {
      if (windows.isEmpty()) sideOutput.unassigned(value, timestamp); // 4.4
      else if (live.isEmpty()) sideOutput.late(value, timestamp); // 4.4
    } catch (RuntimeException e) {
      throw new StreamException("key " + key + ", windows " + windows, e);
    }
  }

  private Pane<K, V, R> open(PaneId<K> id) {
    if (!clock.hasReached(id.window().end())) {
      timers.add(new Timer<>(id.window().end(), false, id, made++));
    }
    timers.add(new Timer<>(expiry(id.window()), true, id, made++));
    Pane<K, V, R> pane = new Pane<>(id.key(), id.window(), plan.aggregator());
    pane.restartTimer(now); // 4.5
    return pane;
  }

  private long expiry(Window window) {
    long expiry = window.end();
    expiry += plan.configuration().allowedLateness(); // 4.4
    return expiry < window.end() ? Long.MAX_VALUE : expiry;
  }

  @Override
  public void onMarker(Marker marker) {
    if (marker instanceof Watermark watermark && clock.advanceTo(watermark.time())) {
      List<Timer<K>> reached = new ArrayList<>();
      while (!timers.isEmpty() && clock.hasReached(timers.peek().time())) {
        reached.add(timers.remove());
      }
      reached.stream()
          .filter(timer -> !timer.drops())
          .sorted(Comparator.comparingLong(Timer::made))
          .map(timer -> panes.get(timer.pane()))
          .sorted(plan.firingOrder())
          .forEach(pane -> fire(pane, plan.onTimeType()));
      reached.stream().filter(Timer::drops).forEach(timer -> panes.remove(timer.pane()));
    }
    if (marker instanceof Tick tick) { // 4.5
      firstTick = firstTick == null ? tick.now() : firstTick; // 4.5
      now = Math.max(now, tick.now()); // 4.5
      panes.values().stream().filter(this::triggerHolds).sorted(plan.firingOrder()) // 4.5
          .forEach(pane -> fire(pane, EmissionType.EARLY)); // 4.5
    } // 4.5
    downstream.onMarker(marker);
  }

  private boolean triggerHolds(Pane<K, V, R> pane) { // 4.5
    if (pane.newEvents() == 0 || clock.hasReached(pane.window().end())) return false; // 4.5
    long elapsed = firstTick == null ? 0 : now - Math.max(firstTick, pane.timerStart()); // 4.5
    try { // 4.5
      return plan.configuration().trigger().shouldFire(new PaneStatistics(pane.window(), // 4.5
          pane.newEvents(), pane.totalEvents(), elapsed < 0 ? Long.MAX_VALUE : elapsed)); // 4.5
    } catch (RuntimeException e) { // 4.5
      throw pane.failure(e); // 4.5
    } // 4.5
  } // 4.5

  private void fire(Pane<K, V, R> pane, EmissionType type) {
    StateMode mode = plan.configuration().stateMode(); // 4.6
    if (mode == StateMode.DISCARDING && pane.newEvents() == 0) return; // 4.6
    pane.remembered().ifPresent(old -> send(pane, new WindowEmission<>(old.key(), // 4.6
        old.window(), old.result(), EmissionType.RETRACTION, old.sequence(), false))); // 4.6
    boolean isFinal = clock.hasReached(expiry(pane.window()));
    WindowEmission<K, R> emission =
        new WindowEmission<>(
            pane.key(), pane.window(), pane.result(), type, pane.countFiring(), isFinal);
    send(pane, emission);
    pane.restartTimer(now); // 4.5
    if (mode == StateMode.DISCARDING) pane.clear(); // 4.6
    if (mode == StateMode.ACCUMULATING_AND_RETRACTING) pane.remember(emission); // 4.6
  }

  private void send(Pane<K, V, R> pane, WindowEmission<K, R> emission) {
    try {
      downstream.onEvent(emission, pane.window().end() - 1);
    } catch (RuntimeException e) {
      throw pane.failure(e);
    }
  }

  List<PaneId<K>> pending() {
    return panes.values().stream()
        .filter(pane -> !clock.hasReached(pane.window().end()))
        .sorted(plan.firingOrder())
        .map(pane -> new PaneId<>(pane.key(), pane.window()))
        .toList();
  }

  int retainedPanes() {
    return panes.size();
  }
}
