package ministream.window;

import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.function.Function;

/** Keeps the values. The function gets a copy of them, which it is free to sort or to keep. */
record ListAggregator<V, R>(String name, Function<? super List<V>, ? extends R> function)
    implements BuiltInAggregator<V, List<V>, R> {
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

  @Override
  public List<V> absorb(List<V> earlier, List<V> later) {
    return joined(earlier, later);
  }

  /**
   * The items of one list and then those of another. Neither list may be used again. The shorter is
   * copied into the longer, so a session costs the same whichever way it grows.
   */
  @SuppressWarnings("JdkObsolete") // No other list of the JDK is cheap to extend at its front.
  static <T> List<T> joined(List<T> earlier, List<T> later) {
    if (later.isEmpty()) {
      return earlier;
    }
    if (earlier.size() >= later.size()) {
      earlier.addAll(later);
      return earlier;
    }
    List<T> all = later instanceof LinkedList ? later : new LinkedList<>(later);
    all.addAll(0, earlier);
    return all;
  }
}
