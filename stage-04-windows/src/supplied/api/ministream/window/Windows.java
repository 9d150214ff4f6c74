package ministream.window;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import ministream.keyby.Keys;
import ministream.source.DataStream;
import ministream.watermark.Watermarks;

/**
 * Where a windowed job begins and ends: {@code keyBy} or {@code coGroup}, and {@code runWindows}.
 */
public final class Windows {
  private Windows() {}

  /** Stage 2's {@code keyBy}, giving a stream that can also be windowed. Keys fire in order. */
  public static <K extends Comparable<? super K>, V>
      Function<DataStream<V>, WindowableStream<K, V>> keyBy(
          Function<? super V, ? extends K> keySelector) {
    return keyBy(keySelector, Comparator.<K>naturalOrder());
  }

  /** The same, with an order of your own. It only sorts: {@code equals} still tells keys apart. */
  public static <K, V> Function<DataStream<V>, WindowableStream<K, V>> keyBy(
      Function<? super V, ? extends K> keySelector, Comparator<? super K> keyOrder) {
    Objects.requireNonNull(keyOrder, "keyOrder");
    return Keys.<K, V>keyBy(keySelector).andThen(keyed -> new WindowableStream<>(keyed, keyOrder));
  }

  /** Windows over all the events of a stream together, without keys. */
  public static <V> Function<DataStream<V>, WindowedStream<NoKey, V>> windowAll(
      WindowAssigner assigner) {
    Objects.requireNonNull(assigner, "assigner");
    return Windows.<NoKey, V>keyBy(value -> NoKey.ALL).andThen(keyed -> keyed.window(assigner));
  }

  /**
   * Keys two streams together, so that a window can join them with {@link Aggregators#sides()}. It
   * is a {@link Watermarks#union}, so each stream needs watermarks of its own.
   */
  public static <K extends Comparable<? super K>, L, R> WindowableStream<K, Either<L, R>> coGroup(
      DataStream<L> left,
      Function<? super L, ? extends K> leftKey,
      DataStream<R> right,
      Function<? super R, ? extends K> rightKey) {
    return coGroup(left, leftKey, right, rightKey, Comparator.<K>naturalOrder());
  }

  /** The same, with an order of your own for the keys. */
  public static <K, L, R> WindowableStream<K, Either<L, R>> coGroup(
      DataStream<L> left,
      Function<? super L, ? extends K> leftKey,
      DataStream<R> right,
      Function<? super R, ? extends K> rightKey,
      Comparator<? super K> keyOrder) {
    DataStream<Either<L, R>> lefts = Objects.requireNonNull(left, "left").map(Either.Left::new);
    DataStream<Either<L, R>> rights = Objects.requireNonNull(right, "right").map(Either.Right::new);
    Objects.requireNonNull(leftKey, "leftKey");
    Objects.requireNonNull(rightKey, "rightKey");
    Function<Either<L, R>, K> keyOf =
        each ->
            each instanceof Either.Left<L, R> fromLeft
                ? leftKey.apply(fromLeft.value())
                : rightKey.apply(((Either.Right<L, R>) each).value());
    return Watermarks.union(List.of(lefts, rights)).apply(keyBy(keyOf, keyOrder));
  }

  /** Runs the job to the end of its input, and returns all that happened. */
  public static <K, V, R> Fired<K, V, R> runWindows(WindowResult<K, V, R> job) {
    return runWindows(job, emission -> {});
  }

  /** The same, and shows the listener each emission as it happens. */
  public static <K, V, R> Fired<K, V, R> runWindows(
      WindowResult<K, V, R> job, Consumer<? super WindowEmission<K, R>> listener) {
    return new RecordedRun<>(job).run(Objects.requireNonNull(listener, "listener"));
  }
}
