package ministream.keyby;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import ministream.source.Operator;
import ministream.source.Receiver;

/** One worker's share of a keyed reduce. It holds the running result of each of its keys. */
final class ReduceOperator<K, V> extends Operator<Keyed<K, V>, Keyed<K, V>> {
  private final BinaryOperator<V> reducer;

  // >>> exercise 2.3 members
  private final Map<K, V> results = new HashMap<>();

  // <<< exercise 2.3

  ReduceOperator(BinaryOperator<V> reducer, Receiver<Keyed<K, V>> downstream) {
    super(downstream);
    this.reducer = reducer;
  }

  /**
   * Emits the key's new result. A key's first value is its first result; after that the reducer is
   * given the result so far and the new value, in that order.
   */
  @Override
  public void onEvent(Keyed<K, V> event, long timestamp) {
    // >>> exercise 2.3
    K key = event.key();
    V result =
        results.containsKey(key) ? reducer.apply(results.get(key), event.value()) : event.value();
    results.put(key, result);
    downstream.onEvent(new Keyed<>(key, result), timestamp);
    // <<< exercise 2.3
  }
}
