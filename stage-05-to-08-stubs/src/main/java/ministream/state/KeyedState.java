package ministream.state;

import ministream.source.DataStream;
import ministream.window.WindowableStream;

/** Stub: the entry to stage 5. */
@SuppressWarnings("DoNotCallSuggester") // A stub throws on purpose.
public final class KeyedState {
  private KeyedState() {}

  /**
   * Will run the function for each key, firing timers in order of time and key.
   *
   * @throws UnsupportedOperationException always
   */
  public static <K, V, S, R> DataStream<R> process(
      WindowableStream<K, V> keyed, KeyedProcessFunction<K, V, S, R> function) {
    throw new UnsupportedOperationException("stage 5 (keyed state and timers) is a stub");
  }
}
