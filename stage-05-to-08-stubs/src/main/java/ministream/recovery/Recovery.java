package ministream.recovery;

import java.util.function.Function;
import ministream.checkpoint.Checkpoint;
import ministream.source.DataStream;
import ministream.window.Aggregator;
import ministream.window.WindowEmission;
import ministream.window.WindowedStream;

/** Stub: the entry to stage 7. */
@SuppressWarnings("DoNotCallSuggester") // A stub throws on purpose.
public final class Recovery {
  private Recovery() {}

  /**
   * Will restore the checkpoint's panes and read on from its position. What was emitted between the
   * checkpoint and the crash is then emitted again.
   *
   * @throws UnsupportedOperationException always
   */
  public static <K, V, A, R> DataStream<WindowEmission<K, R>> resume(
      Checkpoint<K, A> checkpoint,
      ReplayableSource<V> source,
      Function<DataStream<V>, WindowedStream<K, V>> windows,
      Aggregator<V, A, R> aggregator) {
    throw new UnsupportedOperationException(
        "stage 7 (recovery from a replayable source) is a stub");
  }
}
