package ministream.window;

import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * An {@link Aggregator} that can also join two accumulators, as sessions and slices need. All of
 * {@link Aggregators} are of this kind.
 */
public interface MergingAggregator<V, A, R> extends Aggregator<V, A, R> {
  /**
   * An accumulator with the values of the earlier one, and then those of the later. Either may be
   * empty. It may change and return {@code earlier}. It must not change {@code later}, nor share
   * anything with it that can change, because a slice is merged into many windows.
   */
  A merge(A earlier, A later);

  /**
   * As {@link #merge}, for two sessions that are not used again, so it may change and return either
   * accumulator. Override it if {@code merge} copies the later one: a session that grows backwards
   * is the later part of every merge.
   */
  default A absorb(A earlier, A later) {
    return merge(earlier, later);
  }

  /**
   * The aggregator for one run of a sliced job, which merges in any order. Override it if the order
   * of a merge can change the result.
   */
  default MergingAggregator<V, ?, R> commutative() {
    return this;
  }

  /** A merging aggregator made of four functions. */
  static <V, A, R> MergingAggregator<V, A, R> of(
      Supplier<A> create,
      BiFunction<A, ? super V, A> add,
      BinaryOperator<A> merge,
      Function<A, R> result) {
    Objects.requireNonNull(create, "create");
    Objects.requireNonNull(add, "add");
    Objects.requireNonNull(merge, "merge");
    Objects.requireNonNull(result, "result");
    return new MergingAggregator<>() {
      @Override
      public A create() {
        return create.get();
      }

      @Override
      public A add(A accumulator, V value) {
        return add.apply(accumulator, value);
      }

      @Override
      public A merge(A earlier, A later) {
        return merge.apply(earlier, later);
      }

      @Override
      public R result(A accumulator) {
        return result.apply(accumulator);
      }
    };
  }
}
