package ministream.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Keeps the values. The function gets a copy of them, which it is free to sort or to keep. */
record ListAggregator<V, R>(Function<? super List<V>, ? extends R> function)
    implements MergingAggregator<V, List<V>, R> {
  @Override
  public List<V> create() {
    return new ArrayList<>();
  }

  @Override
  public List<V> add(List<V> values, V value) {
    values.add(value);
    return values;
  }

  @Override
  public List<V> merge(List<V> earlier, List<V> later) {
    earlier.addAll(later);
    return earlier;
  }

  @Override
  public R result(List<V> values) {
    return function.apply(new ArrayList<>(values));
  }

  /**
   * Merges the accumulators of two sessions, neither of which is used again. {@link #merge} has to
   * copy the later, and a session that grows backwards is the later part of every merge.
   */
  @SuppressWarnings("unchecked") // Both were made by this aggregator.
  List<V> join(Object earlier, Object later) {
    return TwoEndedList.joined((List<V>) earlier, (List<V>) later);
  }
}
