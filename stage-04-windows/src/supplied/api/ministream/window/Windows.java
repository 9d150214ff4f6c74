package ministream.window;

import java.util.Comparator;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import ministream.keyby.Keys;
import ministream.source.DataStream;

/** Where a windowed job begins and ends: {@code keyBy}, and {@code runWindows}. */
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
