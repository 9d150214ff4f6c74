package ministream.keyby;

import java.util.Objects;
import java.util.function.Function;
import ministream.source.DataStream;

/** Stage 2's step for {@link DataStream#apply}. */
public final class Keys {
  private Keys() {}

  /** Gives each event a key. Events with equal keys go to one worker and share its state. */
  public static <K, V> Function<DataStream<V>, KeyedStream<K, V>> keyBy(
      Function<? super V, ? extends K> keySelector) {
    Objects.requireNonNull(keySelector, "keySelector");
    return stream -> new KeyedStream<>(stream, keySelector, 1, StableHash::of);
  }
}
