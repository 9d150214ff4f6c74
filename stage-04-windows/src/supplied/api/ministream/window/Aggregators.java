package ministream.window;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * The usual aggregators. Each is a {@link MergingAggregator}, and only {@link #items()} and {@link
 * #sides()} keep a pane's values.
 */
public final class Aggregators {
  private Aggregators() {}

  /** How many values there are. */
  public static <V> Aggregator<V, ?, Long> count() {
    return new ExactSum<V>("count", value -> 1);
  }

  /** The sum of a whole number in each value. It throws rather than overflow. */
  public static <V> Aggregator<V, ?, Long> sum(ToLongFunction<? super V> amountOf) {
    return new ExactSum<V>("sum", Objects.requireNonNull(amountOf, "amountOf"));
  }

  /** The sum of a fraction in each value. Rounding errors are made up for, as in {@link #mean}. */
  public static <V> Aggregator<V, ?, Double> sumOfDoubles(ToDoubleFunction<? super V> amountOf) {
    return new CompensatedSum<V>(Objects.requireNonNull(amountOf, "amountOf"), /* isMean= */ false);
  }

  /** The mean of a number in each value. */
  public static <V> Aggregator<V, ?, Double> mean(ToDoubleFunction<? super V> amountOf) {
    return new CompensatedSum<V>(Objects.requireNonNull(amountOf, "amountOf"), /* isMean= */ true);
  }

  /** The least value, and of equal ones the first. */
  public static <V> Aggregator<V, ?, V> min(Comparator<? super V> order) {
    return new FirstLeast<V>("min", Objects.requireNonNull(order, "order"));
  }

  /** The greatest value, and of equal ones the first. */
  public static <V> Aggregator<V, ?, V> max(Comparator<? super V> order) {
    return new FirstLeast<V>("max", Objects.requireNonNull(order, "order").reversed());
  }

  /**
   * The values combined into one. The operator gets the result so far and the next value, and must
   * change neither. Sessions need it to be associative, and slices also commutative.
   */
  public static <V> Aggregator<V, ?, V> reducing(BinaryOperator<V> operator) {
    return new Reducing<V>("reducing", Objects.requireNonNull(operator, "operator"));
  }

  /**
   * The values themselves, as a list that cannot be changed. They are in arrival order, but a
   * session has them part by part, and a sliced window in no stated order.
   */
  public static <V> Aggregator<V, ?, List<V>> items() {
    return ofList(Collections::unmodifiableList);
  }

  /** The values of a {@link Windows#coGroup}, each on the side that it came from. */
  public static <L, R> Aggregator<Either<L, R>, ?, Sides<L, R>> sides() {
    return new ListAggregator<Either<L, R>, Sides<L, R>>("sides", Sides::of);
  }

  /** Keeps the values, and gives the function a copy of them. */
  static <V, R> Aggregator<V, ?, R> ofList(Function<? super List<V>, ? extends R> function) {
    return new ListAggregator<V, R>("items", Objects.requireNonNull(function, "function"));
  }
}
