package ministream.window;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import ministream.source.Millis;
import ministream.source.Receiver;

/**
 * The windows of {@link SlidingWindows}, computed faster: each event is added once, to a slice of
 * time, and a window merges its slices. With the slide equal to the size they are tumbling windows.
 *
 * <p>The job must accumulate, have no trigger, and use a {@link MergingAggregator}. Its results are
 * those of the plain job if the merge is associative and commutative.
 */
public final class SlicedWindows extends AssignerWithOperator {
  /** Each window that holds an event fires a result, so more than this is surely a mistake. */
  private static final int MOST_WINDOWS_PER_EVENT = 10_000_000;

  private final SlidingWindows plain;
  private final SliceGrid grid;

  private SlicedWindows(long size, long slide, long offset) {
    this.plain = new SlidingWindows(size, slide, offset, MOST_WINDOWS_PER_EVENT);
    this.grid = new SliceGrid(size, slide, offset);
  }

  /** Windows that start at the multiples of {@code slide}. */
  public static SlicedWindows of(long size, long slide) {
    return of(size, slide, 0);
  }

  /** Windows that start at {@code offset} plus the multiples of {@code slide}. */
  public static SlicedWindows of(long size, long slide, long offset) {
    return new SlicedWindows(size, slide, offset);
  }

  /** As {@link #of(long, long)}, for timestamps in milliseconds. */
  public static SlicedWindows of(Duration size, Duration slide) {
    return of(size, slide, Duration.ZERO);
  }

  /** As {@link #of(long, long, long)}, for timestamps in milliseconds. */
  public static SlicedWindows of(Duration size, Duration slide, Duration offset) {
    return of(Millis.of(size, "size"), Millis.of(slide, "slide"), Millis.of(offset, "offset"));
  }

  /**
   * Every window that holds the timestamp. The operator does not ask, as that costs the overlap.
   */
  @Override
  public List<Window> assign(long timestamp) {
    return plain.assign(timestamp);
  }

  @Override
  void check(WindowResult<?, ?, ?> job) {
    super.check(job);
    if (job.snapshots().isUsed()) {
      throw new IllegalArgumentException(
          "sliced windows cannot take or restore a snapshot; use SlidingWindows");
    }
    if (job.firesEarly()) {
      throw new IllegalArgumentException(
          "sliced windows cannot fire early; leave out the trigger, or use SlidingWindows");
    }
    StateMode mode = job.plan().configuration().stateMode();
    if (mode != StateMode.ACCUMULATING) {
      throw new IllegalArgumentException(
          "sliced windows need the state mode ACCUMULATING, but it is " + mode);
    }
  }

  @Override
  <K, V, R> RunningOperator<K, V> start(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Consumer<PaneId<K>> mergedAway,
      Receiver<WindowEmission<K, R>> downstream) {
    var aggregator = ((MergingAggregator<? super V, ?, R>) plan.aggregator()).commutative();
    var sliced =
        new WindowPlan<K, V, R>(
            plan.keyed(),
            plan.keyOrder(),
            this,
            aggregator,
            plan.configuration(),
            plan.onTimeType());
    var operator = new SlicedOperator<>(sliced, grid, sideOutput, downstream);
    return new RunningOperator<>(
        operator, operator::pending, () -> operator.openPanes().count(), operator::retainedPanes);
  }

  @Override
  public String toString() {
    return "sliced windows of size %s, slide %s, offset %s"
        .formatted(grid.size(), grid.slide(), grid.offset());
  }
}
