package ministream.checkpoint;

import java.util.function.Consumer;
import java.util.function.Function;
import ministream.source.Barrier;
import ministream.source.DataStream;
import ministream.window.Aggregator;
import ministream.window.WindowEmission;
import ministream.window.WindowedStream;

/** Stub: the entry to stage 6. */
@SuppressWarnings("DoNotCallSuggester") // A stub throws on purpose.
public final class Checkpoints {
  private Checkpoints() {}

  /**
   * Will put a {@link Barrier} after every so many events.
   *
   * @throws UnsupportedOperationException always
   */
  public static <V> Function<DataStream<V>, DataStream<V>> barrierEvery(long events) {
    throw stub();
  }

  /**
   * Will run the window, and hand the store a checkpoint whenever a barrier passes it.
   *
   * @throws UnsupportedOperationException always
   */
  public static <K, V, A, R> DataStream<WindowEmission<K, R>> checkpointed(
      WindowedStream<K, V> windows,
      Aggregator<V, A, R> aggregator,
      Consumer<Checkpoint<K, A>> store) {
    throw stub();
  }

  private static UnsupportedOperationException stub() {
    return new UnsupportedOperationException("stage 6 (checkpoint barriers) is a stub");
  }
}
