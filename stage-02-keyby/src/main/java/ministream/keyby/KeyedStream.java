package ministream.keyby;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import ministream.source.DataStream;
import ministream.source.Receiver;

/**
 * A plan for a stream whose events have keys. Its workers are logical: they take turns on one
 * thread, but share nothing, as if each had a machine of its own.
 */
public class KeyedStream<K, V> {
  private final DataStream<V> stream;
  private final Function<? super V, ? extends K> keySelector;
  private final int workers;
  private final ToIntFunction<? super K> hash;

  KeyedStream(
      DataStream<V> stream,
      Function<? super V, ? extends K> keySelector,
      int workers,
      ToIntFunction<? super K> hash) {
    if (workers <= 0) {
      throw new IllegalArgumentException("workers must be positive, but is " + workers);
    }
    this.stream = stream;
    this.keySelector = keySelector;
    this.workers = workers;
    this.hash = Objects.requireNonNull(hash, "hash");
  }

  /** For a later stage's keyed stream, which can do all this and more. */
  protected KeyedStream(KeyedStream<K, V> original) {
    this(original.stream, original.keySelector, original.workers, original.hash);
  }

  /** The same plan on this many workers. The default is one. */
  public KeyedStream<K, V> workers(int count) {
    return new KeyedStream<>(stream, keySelector, count, hash);
  }

  /** The same plan with your own hash, for keys that {@link StableHash} does not know. */
  public KeyedStream<K, V> hashedBy(ToIntFunction<? super K> stableHash) {
    return new KeyedStream<>(stream, keySelector, workers, stableHash);
  }

  /** The stream that was keyed. */
  public final DataStream<V> stream() {
    return stream;
  }

  /** The key of a value. A null key is refused. */
  public final K keyOf(V value) {
    K key = keySelector.apply(value);
    if (key == null) {
      throw new IllegalArgumentException("the key of " + value + " is null");
    }
    return key;
  }

  /** For each event, emits the reduction of its key's values so far, with the event's timestamp. */
  public final DataStream<Keyed<K, V>> reduce(BinaryOperator<V> reducer) {
    Objects.requireNonNull(reducer, "reducer");
    return process((worker, output) -> new ReduceOperator<>(reducer, output));
  }

  /**
   * Runs an operator of your own on each worker. Each gets its keys' events and every marker. Their
   * events are joined into one stream again, in which each marker appears once.
   *
   * @param operator makes the operator for a worker, given its number (from 0) and its output
   */
  public final <R> DataStream<R> process(
      BiFunction<Integer, Receiver<R>, Receiver<Keyed<K, V>>> operator) {
    Objects.requireNonNull(operator, "operator");
    return stream.transform(
        downstream -> {
          Receiver<R> output = new WorkerOutput<>(downstream);
          List<Receiver<Keyed<K, V>>> operators =
              IntStream.range(0, workers)
                  .mapToObj(worker -> operator.apply(worker, output))
                  .toList();
          return new Router<>(this::keyOf, hash, operators, downstream);
        });
  }
}
