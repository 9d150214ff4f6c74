package ministream.window;

/** One of {@link Aggregators}. A snapshot stores its name, so that no other takes its place. */
interface BuiltInAggregator<V, A, R> extends MergingAggregator<V, A, R> {
  String name();

  /** Whether an accumulator stays the same size, however many values it holds. */
  default boolean mergesInConstantTime() {
    return false;
  }
}
