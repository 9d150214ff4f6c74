package ministream.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ObjLongConsumer;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.StreamException;
import ministream.source.Watermark;

/**
 * The operator behind {@link SlicedWindows}. A {@link Pane} can hold a slice as well as a window:
 * {@code add} folds an event in, {@code addAll} merges another pane in, and the emitter fires it.
 */
final class SlicedOperator<K, V, R> extends Operator<V, WindowEmission<K, R>> {
  private final WindowPlan<K, V, R> plan;
  private final SliceGrid grid;
  private final WindowClock clock;
  private final Emitter<K, V, R> emitter;
  private final SideOutput<V> sideOutput;

  // >>> exercise 4.8 members
  /** What has arrived since the last window that covers it fired, by slice and key. */
  private final NavigableMap<Window, Map<K, Pane<K, V, R>>> slices = new TreeMap<>();

  /** The slices that a window has fired and the next one needs too, by key. */
  private final Map<K, SliceMerger<K, V, R>> mergers = new HashMap<>();

  /** The same mergers. Most are in order from the last firing, which makes sorting cheap. */
  private final List<SliceMerger<K, V, R>> mergersByKey = new ArrayList<>();

  /** The panes of the windows that are due and not expired, for stragglers to join. */
  private final NavigableMap<Window, Map<K, Pane<K, V, R>>> duePanes = new TreeMap<>();

  /** Every window that ends at or before this time has fired. */
  private long firedUpTo = Long.MIN_VALUE;

  /** A slice none of whose windows is due, or null. Most events share it with the one before. */
  private Window recentSlice;

  private Map<K, Pane<K, V, R>> recentPanes;

  private Map<K, Pane<K, V, R>> panesOf(Map<Window, Map<K, Pane<K, V, R>>> all, Window window) {
    return all.computeIfAbsent(window, absent -> new HashMap<>());
  }

  private Pane<K, V, R> paneOf(Map<K, Pane<K, V, R>> byKey, K key, Window window) {
    Pane<K, V, R> pane = byKey.get(key);
    if (pane == null) {
      pane = newPane(key, window);
      byKey.put(key, pane);
    }
    return pane;
  }

  /** Some of the event's windows are due. It is added once, and merged into each that is left. */
  private void addStraggler(K key, V value, Window slice, Window oldest, Window newest) {
    Pane<K, V, R> event = newPane(key, slice);
    event.add(value);
    if (!clock.isDue(newest)) {
      paneOf(panesOf(slices, slice), key, slice).addAll(event);
    }
    for (Window window = oldest;
        clock.isDue(window);
        window = grid.firstEndingAfter(window.end())) {
      if (!clock.hasExpired(window)) {
        Pane<K, V, R> pane = paneOf(panesOf(duePanes, window), key, window);
        pane.addAll(event);
        emitter.fire(pane, EmissionType.LATE);
      }
      if (window.equals(newest)) {
        break;
      }
    }
  }

  /** The first window with events that has not fired. Empty ones are skipped, however many. */
  private Window nextWindow() {
    return grid.firstEndingAfter(
        mergers.isEmpty() ? Math.max(firedUpTo, slices.firstKey().start()) : firedUpTo);
  }

  private void fireOnTime(Window window) {
    recentSlice = null;
    recentPanes = null;
    for (Pane<K, V, R> pane :
        grid.size() > grid.slide() ? mergedPanes(window) : onlySlice(window)) {
      emitter.fire(pane, EmissionType.ON_TIME);
      if (!clock.hasExpired(window)) {
        panesOf(duePanes, window).put(pane.key(), pane);
      }
    }
    firedUpTo = window.end();
  }

  /** A window that overlaps no other is a slice itself. */
  private List<Pane<K, V, R>> onlySlice(Window window) {
    List<Pane<K, V, R>> panes = new ArrayList<>(slices.remove(window).values());
    panes.sort(plan.firingOrder());
    return panes;
  }

  /** The window's panes, by key. The slices that no later window needs are dropped. */
  private List<Pane<K, V, R>> mergedPanes(Window window) {
    while (!slices.isEmpty() && slices.firstKey().start() < window.end()) {
      slices.pollFirstEntry().getValue().forEach((key, slice) -> mergerOf(key).add(slice));
    }
    mergersByKey.sort(Comparator.comparing(SliceMerger::key, plan.keyOrder()));
    List<Pane<K, V, R>> panes = new ArrayList<>(mergersByKey.size());
    for (SliceMerger<K, V, R> merger : mergersByKey) {
      panes.add(merger.merged(window));
      merger.dropBefore(window.start() + grid.slide());
      if (merger.isEmpty()) {
        mergers.remove(merger.key());
      }
    }
    mergersByKey.removeIf(SliceMerger::isEmpty);
    return panes;
  }

  private SliceMerger<K, V, R> mergerOf(K key) {
    SliceMerger<K, V, R> merger = mergers.get(key);
    if (merger == null) {
      merger = new SliceMerger<>(key, plan.aggregator());
      mergers.put(key, merger);
      mergersByKey.add(merger);
    }
    return merger;
  }

  /** Lists each window that has not fired and covers one of the key's slices, once. */
  private void listOpenPanes(K key, SortedSet<Window> spans, List<PaneId<K>> ids) {
    long listedUpTo = firedUpTo;
    for (Window span : spans) {
      while (listedUpTo < grid.newestHolding(span.start()).end()) {
        Window window = grid.firstEndingAfter(Math.max(listedUpTo, span.start()));
        ids.add(new PaneId<>(key, window));
        listedUpTo = window.end();
      }
    }
  }

  // <<< exercise 4.8

  SlicedOperator(
      WindowPlan<K, V, R> plan,
      SliceGrid grid,
      SideOutput<V> sideOutput,
      Receiver<WindowEmission<K, R>> downstream) {
    super(downstream);
    this.plan = plan;
    this.grid = grid;
    this.clock = new WindowClock(plan.configuration().allowedLateness());
    this.emitter = new Emitter<>(StateMode.ACCUMULATING, plan.onTimeType(), clock, downstream);
    this.sideOutput = sideOutput;
  }

  @Override
  public void onEvent(V value, long timestamp) {
    add(plan.keyed().keyOf(value), value, timestamp);
  }

  @Override
  public void onMarker(Marker marker) {
    if (marker instanceof Watermark watermark && clock.advanceTo(watermark.time())) {
      onWatermarkAdvanced(watermark.time());
    }
    downstream.onMarker(marker);
  }

  /** Takes an event, and sends whatever that causes, to the emitter or by {@link #divert}. */
  private void add(K key, V value, long timestamp) {
    // >>> exercise 4.8
    if (recentSlice == null || timestamp < recentSlice.start() || timestamp >= recentSlice.end()) {
      if (grid.isInGap(timestamp)) {
        divert(sideOutput::unassigned, key, value, timestamp);
        return;
      }
      Window oldest = grid.firstEndingAfter(timestamp);
      Window newest = grid.newestHolding(timestamp);
      if (clock.hasExpired(newest)) {
        divert(sideOutput::late, key, value, timestamp);
        return;
      }
      if (clock.isDue(oldest)) {
        addStraggler(key, value, grid.sliceHolding(timestamp), oldest, newest);
        return;
      }
      recentSlice = grid.sliceHolding(timestamp);
      recentPanes = panesOf(slices, recentSlice);
    }
    paneOf(recentPanes, key, recentSlice).add(value);
    // <<< exercise 4.8
  }

  /** Event time has moved to this watermark, and the clock has it already. */
  private void onWatermarkAdvanced(long watermark) {
    // >>> exercise 4.8
    while (!(slices.isEmpty() && mergers.isEmpty()) && clock.isDue(nextWindow())) {
      fireOnTime(nextWindow());
    }
    firedUpTo = watermark;
    while (!duePanes.isEmpty() && clock.hasExpired(duePanes.firstKey())) {
      duePanes.pollFirstEntry();
    }
    // <<< exercise 4.8
  }

  /**
   * The panes that the plain job would hold now: each key and window that has an event and has not
   * expired, once, in any order. It is asked for when a run ends.
   */
  List<PaneId<K>> paneIds() {
    // >>> exercise 4.8
    Map<K, SortedSet<Window>> spans = new HashMap<>();
    mergers.forEach((key, merger) -> spans.put(key, new TreeSet<>(merger.spans())));
    slices.forEach(
        (span, byKey) ->
            byKey
                .keySet()
                .forEach(key -> spans.computeIfAbsent(key, k -> new TreeSet<>()).add(span)));
    List<PaneId<K>> ids = new ArrayList<>();
    spans.forEach((key, ofKey) -> listOpenPanes(key, ofKey, ids));
    duePanes.forEach(
        (window, byKey) -> byKey.keySet().forEach(key -> ids.add(new PaneId<>(key, window))));
    return ids;
    // <<< exercise 4.8
  }

  private Pane<K, V, R> newPane(K key, Window window) {
    return new Pane<>(key, window, plan.aggregator());
  }

  /** Reports an event to {@code sideOutput::late} or {@code sideOutput::unassigned}. */
  private void divert(ObjLongConsumer<V> output, K key, V value, long timestamp) {
    try {
      output.accept(value, timestamp);
    } catch (RuntimeException e) {
      throw new StreamException("key " + key + ", timestamp " + timestamp, e);
    }
  }

  /** The panes that are not yet due, in firing order. */
  List<PaneId<K>> pending() {
    return plan.inFiringOrder(paneIds().stream().filter(id -> !clock.isDue(id.window())));
  }
}
