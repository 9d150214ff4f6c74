package ministream.window;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import ministream.source.Millis;
import ministream.source.Receiver;

/**
 * A window for each burst of a key's events. It ends once the key has been silent for longer than
 * the gap. The job's aggregator must be a {@link MergingAggregator}.
 */
public final class SessionWindows extends AssignerWithOperator {
  private final long gap;

  private SessionWindows(long gap) {
    this.gap = Require.positive(gap, "gap");
  }

  /** Sessions in which no two neighbouring events are more than {@code gap} apart. */
  public static SessionWindows withGap(long gap) {
    return new SessionWindows(gap);
  }

  /** As {@link #withGap(long)}, for timestamps in milliseconds. */
  public static SessionWindows withGap(Duration gap) {
    return withGap(Millis.of(gap, "gap"));
  }

  /**
   * Sessions in which each event has a gap of its own. A gap that is not positive stops the run.
   */
  public static <V> ValueAssigner<V> withDynamicGap(ToLongFunction<? super V> gapOf) {
    Objects.requireNonNull(gapOf, "gapOf");
    return new ValueAssigner<>() {
      @Override
      Window assign(V value, long timestamp) {
        long gap = gapOf.applyAsLong(value);
        if (gap <= 0) {
          throw new IllegalArgumentException(
              "the gap of " + value + " must be positive, but is " + gap);
        }
        return Window.around(timestamp, 0, gap);
      }

      @Override
      <K, T, R> RunningOperator<K, T> start(
          WindowPlan<K, T, R> plan,
          SideOutput<T> sideOutput,
          Consumer<PaneId<K>> mergedAway,
          Receiver<WindowEmission<K, R>> downstream) {
        return running(new SessionOperator<>(plan, sideOutput, mergedAway, downstream));
      }

      @Override
      public String toString() {
        return "sessions with a dynamic gap";
      }
    };
  }

  /** The window that an event claims before any merging: from its timestamp, for the gap. */
  @Override
  public List<Window> assign(long timestamp) {
    return List.of(Window.around(timestamp, 0, gap));
  }

  @Override
  <K, V, R> RunningOperator<K, V> start(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Consumer<PaneId<K>> mergedAway,
      Receiver<WindowEmission<K, R>> downstream) {
    return running(new SessionOperator<>(plan, sideOutput, mergedAway, downstream));
  }

  private static <K, V> RunningOperator<K, V> running(SessionOperator<K, V, ?> operator) {
    return new RunningOperator<>(operator, operator::pending, operator::retainedPanes);
  }

  @Override
  public String toString() {
    return "sessions with gap " + gap;
  }
}
