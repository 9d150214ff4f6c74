package ministream.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * The usual aggregators. Each is a {@link MergingAggregator}, and all but {@link #items()} need
 * constant memory for a pane.
 */
public final class Aggregators {
  private Aggregators() {}

  /** How many values there are. */
  public static <V> Aggregator<V, ?, Long> count() {
    return sum(value -> 1);
  }

  /** The sum of a whole number in each value. It throws rather than overflow. */
  public static <V> Aggregator<V, ?, Long> sum(ToLongFunction<? super V> amountOf) {
    return MergingAggregator.<V, long[], Long>of(
        () -> new long[1],
        (total, value) -> {
          total[0] = Math.addExact(total[0], amountOf.applyAsLong(value));
          return total;
        },
        (total, later) -> {
          total[0] = Math.addExact(total[0], later[0]);
          return total;
        },
        total -> total[0]);
  }

  /** The mean of a number in each value. */
  public static <V> Aggregator<V, ?, Double> mean(ToDoubleFunction<? super V> amountOf) {
    return new CompensatedMean<V>(amountOf);
  }

  /** The least value, and of equal ones the first. */
  public static <V> Aggregator<V, ?, V> min(Comparator<? super V> order) {
    return reducing(BinaryOperator.minBy(order));
  }

  /** The greatest value, and of equal ones the first. */
  public static <V> Aggregator<V, ?, V> max(Comparator<? super V> order) {
    return reducing(BinaryOperator.maxBy(order));
  }

  /** The values themselves, in arrival order, as a list that cannot be changed. */
  public static <V> Aggregator<V, ?, List<V>> items() {
    return ofList(Collections::unmodifiableList);
  }

  /** Keeps the values. The function gets a copy of them, which it is free to sort or to keep. */
  static <V, R> Aggregator<V, ?, R> ofList(Function<? super List<V>, ? extends R> function) {
    Objects.requireNonNull(function, "function");
    return MergingAggregator.<V, List<V>, R>of(
        ArrayList::new,
        (values, value) -> {
          values.add(value);
          return values;
        },
        (values, later) -> {
          values.addAll(later);
          return values;
        },
        values -> function.apply(new ArrayList<>(values)));
  }

  private static <V> Aggregator<V, ?, V> reducing(BinaryOperator<V> pick) {
    BiFunction<Optional<V>, V, Optional<V>> add =
        (best, value) -> Optional.of(best.isEmpty() ? value : pick.apply(best.get(), value));
    return MergingAggregator.<V, Optional<V>, V>of(
        Optional::empty,
        add,
        (best, later) -> later.isEmpty() ? best : add.apply(best, later.get()),
        Optional::orElseThrow);
  }
}
