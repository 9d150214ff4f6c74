package ministream.window;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Keeps the least value in an order, and of equal ones the first. */
final class FirstLeast<V> extends Reducing<V> {
  private record Arrival<V>(V value, long number) {}

  private final Comparator<? super V> order;

  FirstLeast(String name, Comparator<? super V> order) {
    super(name, (least, value) -> order.compare(least, value) > 0 ? value : least);
    this.order = order;
  }

  @Override
  public boolean mergesInConstantTime() {
    return true;
  }

  /** Numbers the values as they arrive, so that no two are equal. */
  @Override
  public MergingAggregator<V, ?, V> commutative() {
    AtomicLong arrivals = new AtomicLong();
    var numbered =
        new FirstLeast<>(
            name(),
            Comparator.<Arrival<V>, V>comparing(Arrival::value, order)
                .thenComparingLong(Arrival::number));
    return MergingAggregator.<V, List<Arrival<V>>, V>of(
        numbered::create,
        (least, value) -> numbered.add(least, new Arrival<>(value, arrivals.getAndIncrement())),
        numbered::merge,
        least -> numbered.result(least).value());
  }
}
