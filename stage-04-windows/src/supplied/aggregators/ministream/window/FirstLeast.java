package ministream.window;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Keeps the least value in an order, and of equal ones the first. The accumulator is a list of at
 * most one value, since an {@code Optional} cannot hold null.
 */
record FirstLeast<V>(String name, Comparator<? super V> order)
    implements BuiltInAggregator<V, List<V>, V> {
  private record Arrival<V>(V value, long number) {}

  @Override
  public List<V> create() {
    return List.of();
  }

  @Override
  public List<V> add(List<V> least, V value) {
    boolean replaces = least.isEmpty() || order.compare(least.get(0), value) > 0;
    return replaces ? Collections.singletonList(value) : least;
  }

  @Override
  public List<V> merge(List<V> earlier, List<V> later) {
    return later.isEmpty() ? earlier : add(earlier, later.get(0));
  }

  @Override
  public V result(List<V> least) {
    return least.get(0);
  }

  /** Numbers the values as they arrive, so that no two are equal. */
  @Override
  public MergingAggregator<V, ?, V> commutative() {
    AtomicLong arrivals = new AtomicLong();
    var numbered =
        new FirstLeast<>(
            name,
            Comparator.<Arrival<V>, V>comparing(Arrival::value, order)
                .thenComparingLong(Arrival::number));
    return MergingAggregator.<V, List<Arrival<V>>, V>of(
        numbered::create,
        (least, value) -> numbered.add(least, new Arrival<>(value, arrivals.getAndIncrement())),
        numbered::merge,
        least -> numbered.result(least).value());
  }
}
