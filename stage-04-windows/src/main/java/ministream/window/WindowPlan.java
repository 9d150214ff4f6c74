package ministream.window;

import java.util.Comparator;
import java.util.Objects;
import ministream.keyby.KeyedStream;

/** All that a {@link WindowOperator} is made from. */
record WindowPlan<K, V, R>(
    KeyedStream<K, V> keyed,
    Comparator<? super K> keyOrder,
    WindowAssigner assigner,
    Aggregator<? super V, ?, R> aggregator,
    WindowConfiguration<? super V> configuration,
    EmissionType onTimeType) {

  WindowPlan {
    Objects.requireNonNull(aggregator, "aggregator");
    Objects.requireNonNull(configuration, "configuration");
  }

  /** By start, then by key. The end matters only to an assigner with windows of several sizes. */
  Comparator<Pane<K, V, R>> firingOrder() {
    // Every pane that fires is sorted by this, and a chain of thenComparing is much slower.
    return (one, other) -> {
      int order = Long.compare(one.window().start(), other.window().start());
      if (order == 0) {
        order = keyOrder.compare(one.key(), other.key());
      }
      return order != 0 ? order : one.window().compareTo(other.window());
    };
  }
}
