package ministream.source;

import java.util.function.Function;
import java.util.function.Predicate;

/** The operators that look at one event at a time and remember nothing. */
final class Transforms {
  private Transforms() {}

  /** Replaces each value by the function's result. The timestamp stays. */
  static <I, O> Receiver<I> map(Function<? super I, ? extends O> function, Receiver<O> next) {
    return new Operator<>(next) {
      @Override
      public void onEvent(I value, long timestamp) {
        // >>> exercise 1.2
        downstream.onEvent(function.apply(value), timestamp);
        // <<< exercise 1.2
      }
    };
  }

  /** Passes on the events whose value meets the condition. */
  static <V> Receiver<V> filter(Predicate<? super V> condition, Receiver<V> next) {
    return new Operator<>(next) {
      @Override
      public void onEvent(V value, long timestamp) {
        // >>> exercise 1.2
        if (condition.test(value)) {
          downstream.onEvent(value, timestamp);
        }
        // <<< exercise 1.2
      }
    };
  }

  /** Replaces each event by one for each of the function's results, all with its timestamp. */
  static <I, O> Receiver<I> flatMap(
      Function<? super I, ? extends Iterable<? extends O>> function, Receiver<O> next) {
    return new Operator<>(next) {
      @Override
      public void onEvent(I value, long timestamp) {
        // >>> exercise 1.2
        for (O result : function.apply(value)) {
          downstream.onEvent(result, timestamp);
        }
        // <<< exercise 1.2
      }
    };
  }
}
