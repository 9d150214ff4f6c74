package ministream.window;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import ministream.keyby.KeyedStream;

/** All that a window operator is made from. */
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

  /** The same order, for panes that are known by name only. */
  List<PaneId<K>> inFiringOrder(Stream<PaneId<K>> panes) {
    return panes
        .sorted(
            Comparator.<PaneId<K>>comparingLong(pane -> pane.window().start())
                .thenComparing(PaneId::key, keyOrder)
                .thenComparing(PaneId::window))
        .toList();
  }

  WindowPlan<K, V, R> with(WindowConfiguration<? super V> other) {
    return new WindowPlan<>(keyed, keyOrder, assigner, aggregator, other, onTimeType);
  }
}
