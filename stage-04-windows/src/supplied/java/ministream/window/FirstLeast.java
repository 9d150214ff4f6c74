package ministream.window;

import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Keeps the least value in an order, and of equal ones the first. */
record FirstLeast<V>(Comparator<? super V> order) implements MergingAggregator<V, Optional<V>, V> {
  private record Arrival<V>(V value, long number) {}

  @Override
  public Optional<V> create() {
    return Optional.empty();
  }

  @Override
  public Optional<V> add(Optional<V> least, V value) {
    return least.isPresent() && order.compare(least.get(), value) <= 0 ? least : Optional.of(value);
  }

  @Override
  public Optional<V> merge(Optional<V> earlier, Optional<V> later) {
    return later.isEmpty() ? earlier : add(earlier, later.get());
  }

  @Override
  public V result(Optional<V> least) {
    return least.orElseThrow();
  }

  /**
   * The same for one run, with a merge that is commutative, as slices need. It numbers the values
   * as they arrive, so that no two are equal.
   */
  Aggregator<V, ?, V> commutative() {
    AtomicLong arrivals = new AtomicLong();
    var numbered =
        new FirstLeast<>(
            Comparator.<Arrival<V>, V>comparing(Arrival::value, order)
                .thenComparingLong(Arrival::number));
    return MergingAggregator.<V, Optional<Arrival<V>>, V>of(
        numbered::create,
        (least, value) -> numbered.add(least, new Arrival<>(value, arrivals.getAndIncrement())),
        numbered::merge,
        least -> numbered.result(least).value());
  }
}
