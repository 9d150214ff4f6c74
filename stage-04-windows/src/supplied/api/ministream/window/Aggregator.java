package ministream.window;

import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Folds a pane's values as they arrive, so that the pane need not keep them. {@link Aggregators}
 * has the usual ones.
 *
 * @param <V> the values
 * @param <A> the accumulator, which may be mutable
 * @param <R> the result
 */
public interface Aggregator<V, A, R> {
  /** A new accumulator that holds nothing. */
  A create();

  /** Folds a value in, and returns the accumulator to go on with: this one or a new one. */
  A add(A accumulator, V value);

  /** The result so far. It must be a snapshot, which values added later do not change. */
  R result(A accumulator);

  /** An aggregator made of three functions. */
  static <V, A, R> Aggregator<V, A, R> of(
      Supplier<A> create, BiFunction<A, ? super V, A> add, Function<A, R> result) {
    Objects.requireNonNull(create, "create");
    Objects.requireNonNull(add, "add");
    Objects.requireNonNull(result, "result");
    return new Aggregator<>() {
      @Override
      public A create() {
        return create.get();
      }

      @Override
      public A add(A accumulator, V value) {
        return add.apply(accumulator, value);
      }

      @Override
      public R result(A accumulator) {
        return result.apply(accumulator);
      }
    };
  }
}
