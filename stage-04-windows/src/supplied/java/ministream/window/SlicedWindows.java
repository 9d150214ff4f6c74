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
  private final SlidingWindows plain;
  private final SliceGrid grid;

  private SlicedWindows(long size, long slide, long offset) {
    this.plain = SlidingWindows.of(size, slide, offset);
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
  void check(WindowPlan<?, ?, ?> plan, boolean usesSnapshots) {
    super.check(plan, usesSnapshots);
    if (usesSnapshots) {
      throw new IllegalArgumentException(
          "sliced windows cannot take or restore a snapshot; use SlidingWindows");
    }
    WindowConfiguration<?> configuration = plan.configuration();
    if (!configuration.trigger().equals(Trigger.eventTime())) {
      throw new IllegalArgumentException(
          "sliced windows cannot fire early; leave out the trigger, or use SlidingWindows");
    }
    if (configuration.stateMode() != StateMode.ACCUMULATING) {
      throw new IllegalArgumentException(
          "sliced windows need the state mode ACCUMULATING, but it is "
              + configuration.stateMode());
    }
  }

  @Override
  <K, V, R> RunningOperator<K, V> start(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Consumer<PaneId<K>> mergedAway,
      Receiver<WindowEmission<K, R>> downstream) {
    var operator = new SlicedOperator<>(commutative(plan), grid, sideOutput, downstream);
    return new RunningOperator<>(operator, operator::pending, () -> operator.paneIds().size());
  }

  /** Slices are not merged in arrival order, which {@code min} and {@code max} go by in a tie. */
  @SuppressWarnings("unchecked") // The commutative aggregator has the types of the one it replaces.
  private static <K, V, R> WindowPlan<K, V, R> commutative(WindowPlan<K, V, R> plan) {
    return plan.aggregator() instanceof FirstLeast<?> least
        ? new WindowPlan<>(
            plan.keyed(),
            plan.keyOrder(),
            plan.assigner(),
            (Aggregator<? super V, ?, R>) least.commutative(),
            plan.configuration(),
            plan.onTimeType())
        : plan;
  }

  @Override
  public String toString() {
    return "sliced windows of size %s, slide %s, offset %s"
        .formatted(grid.size(), grid.slide(), grid.offset());
  }
}
