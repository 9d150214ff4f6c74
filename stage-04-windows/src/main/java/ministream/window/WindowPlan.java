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
    return Comparator.<Pane<K, V, R>>comparingLong(pane -> pane.window().start())
        .thenComparing(Pane::key, keyOrder)
        .thenComparing(Pane::window);
  }
}
