package ministream.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;

/** The values that each input of {@link Windows#coGroup} has in a pane. One list may be empty. */
public record Sides<L, R>(List<L> left, List<R> right) {
  static <L, R> Sides<L, R> of(List<Either<L, R>> values) {
    List<L> left = new ArrayList<>();
    List<R> right = new ArrayList<>();
    for (Either<L, R> each : values) {
      if (each instanceof Either.Left<L, R> fromLeft) {
        left.add(fromLeft.value());
      } else if (each instanceof Either.Right<L, R> fromRight) {
        right.add(fromRight.value());
      }
    }
    return new Sides<>(Collections.unmodifiableList(left), Collections.unmodifiableList(right));
  }

  /** The inner join: the function's result for each left value with each right value. */
  public <T> List<T> pairs(BiFunction<? super L, ? super R, ? extends T> function) {
    Objects.requireNonNull(function, "function");
    List<T> pairs = new ArrayList<>();
    for (L one : left) {
      for (R other : right) {
        pairs.add(function.apply(one, other));
      }
    }
    return pairs;
  }
}
