package ministream.window;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import ministream.source.Receiver;

/**
 * The operator behind {@link SlicedWindows}. A {@link Pane} can hold a slice as well as a window:
 * {@code add} folds an event in, {@code addAll} merges another pane in, and the emitter fires it.
 */
final class SlicedOperator<K, V, R> extends PaneOperator<K, V, R> {
  private final SliceGrid grid;

  // >>> exercise 4.8 members
  /** The slices none of whose windows is due. */
  private final PaneTable<K, V, R> slices = new PaneTable<>(this::newPane);

  /** Each key's slices that a due window shares with the next one to fire. */
  private final Map<K, SliceMerger<K, V, R>> mergers = new LinkedHashMap<>();

  /** The panes of the windows that are due and not expired, for stragglers to join. */
  private final PaneTable<K, V, R> duePanes = new PaneTable<>(this::newPane);

  /** Every window that ends at or before this time has fired. */
  private long firedUpTo = Long.MIN_VALUE;

  /** Some of the event's windows are due. It is added once, and merged wherever it is needed. */
  private void addStraggler(K key, V value, Window slice, Window newest) {
    Pane<K, V, R> event = newPane(key, slice);
    event.add(value);
    long lateness = plan.configuration().allowedLateness();
    long expiredUpTo = Math.max(firedUpTo, Long.MIN_VALUE + lateness) - lateness;
    long after = Math.max(slice.start(), expiredUpTo);
    for (Window window : grid.endingBetween(after, Math.min(firedUpTo, newest.end()))) {
      Pane<K, V, R> pane = duePanes.paneFor(key, window);
      pane.addAll(event);
      emitter.fire(pane, EmissionType.LATE);
    }
    if (!clock.isDue(newest)) {
      addToMerger(event);
    }
  }

  private void addToMerger(Pane<K, V, R> slice) {
    mergers
        .computeIfAbsent(slice.key(), key -> new SliceMerger<>(key, plan.aggregator()))
        .add(slice);
  }

  /** The first window with events that has not fired. Empty ones are skipped, however many. */
  private Window nextWindow() {
    return grid.firstEndingAfter(mergers.isEmpty() ? slices.first().start() : firedUpTo);
  }

  /** Each key's pane for the next window. The slices that no later window needs are dropped. */
  private List<Pane<K, V, R>> takePanes(Window window) {
    List<Pane<K, V, R>> reached = slices.removeWhile(slice -> slice.start() < window.end());
    if (grid.size() <= grid.slide()) {
      return reached; // A window that overlaps no other is a slice itself.
    }
    reached.forEach(this::addToMerger);
    List<Pane<K, V, R>> panes = new ArrayList<>();
    for (SliceMerger<K, V, R> merger : mergers.values()) {
      panes.add(merger.merged(window));
      merger.dropBefore(window.start() + grid.slide());
    }
    mergers.values().removeIf(SliceMerger::isEmpty);
    return panes;
  }

  /** The panes that one key's slices will fire. */
  private Stream<PaneId<K>> panesToFire(K key, SortedSet<Window> spans) {
    List<Window> windows = new ArrayList<>();
    long listedUpTo = firedUpTo;
    for (Window slice : spans) {
      long lastEnd = grid.newestHolding(slice.start()).end();
      windows.addAll(grid.endingBetween(Math.max(listedUpTo, slice.start()), lastEnd));
      listedUpTo = lastEnd;
    }
    return windows.stream().map(window -> new PaneId<>(key, window));
  }

  // <<< exercise 4.8

  SlicedOperator(
      WindowPlan<K, V, R> plan,
      SliceGrid grid,
      SideOutput<V> sideOutput,
      Receiver<WindowEmission<K, R>> downstream) {
    super(plan, sideOutput, downstream);
    this.grid = grid;
  }

  @Override
  public void onEvent(V value, long timestamp) {
    add(plan.keyed().keyOf(value), value, timestamp);
  }

  @Override
  void onWatermarkAdvanced() {
    onWatermarkAdvanced(clock.watermark());
  }

  /** Takes an event, and sends whatever that causes, to the emitter or by {@link #divert}. */
  private void add(K key, V value, long timestamp) {
    // >>> exercise 4.8
    Optional<Window> slice = slices.holding(timestamp);
    if (slice.isPresent()) {
      slices.paneFor(key, slice.get()).add(value);
    } else if (grid.isInGap(timestamp)) {
      divert(sideOutput::unassigned, key, value, timestamp);
    } else {
      Window oldest = grid.firstEndingAfter(timestamp);
      Window newest = grid.newestHolding(timestamp);
      if (clock.hasExpired(newest)) {
        divert(sideOutput::late, key, value, timestamp);
      } else if (clock.isDue(oldest)) {
        addStraggler(key, value, grid.sliceHolding(timestamp), newest);
      } else {
        slices.paneFor(key, grid.sliceHolding(timestamp)).add(value);
      }
    }
    // <<< exercise 4.8
  }

  /** Event time has moved to this watermark, and the clock has it already. */
  private void onWatermarkAdvanced(long watermark) {
    // >>> exercise 4.8
    while (!(slices.isEmpty() && mergers.isEmpty()) && clock.isDue(nextWindow())) {
      Window window = nextWindow();
      List<Pane<K, V, R>> panes = takePanes(window);
      panes.sort(firingOrder);
      panes.forEach(pane -> emitter.fire(pane, EmissionType.ON_TIME));
      if (!clock.hasExpired(window)) {
        panes.forEach(duePanes::put);
      }
      firedUpTo = window.end();
    }
    firedUpTo = watermark;
    duePanes.removeWhile(clock::hasExpired);
    // <<< exercise 4.8
  }

  /**
   * The panes that the plain job would hold now: each key and window that has an event and has not
   * expired, once, in any order. It is asked for when a run ends. A list will do, though with a
   * large overlap it is long.
   */
  Iterable<PaneId<K>> paneIds() {
    // >>> exercise 4.8
    Map<K, SortedSet<Window>> spans = new HashMap<>();
    mergers.forEach((key, merger) -> spans.put(key, new TreeSet<>(merger.spans())));
    slices
        .ids()
        .forEach(id -> spans.computeIfAbsent(id.key(), key -> new TreeSet<>()).add(id.window()));
    return () ->
        Stream.concat(
                duePanes.ids(),
                spans.keySet().stream().flatMap(key -> panesToFire(key, spans.get(key))))
            .iterator();
    // <<< exercise 4.8
  }

  private Pane<K, V, R> newPane(K key, Window window) {
    return new Pane<>(key, window, plan.aggregator());
  }

  /** Reports an event to {@code sideOutput::late} or {@code sideOutput::unassigned}. */
  private void divert(ObjLongConsumer<V> output, K key, V value, long timestamp) {
    reportEvent(key, () -> "timestamp " + timestamp, () -> output.accept(value, timestamp));
  }

  @Override
  Stream<PaneId<K>> keptPanes() {
    return StreamSupport.stream(paneIds().spliterator(), false);
  }
}
