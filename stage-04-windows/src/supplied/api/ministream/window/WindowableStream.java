package ministream.window;

import java.util.Comparator;
import java.util.Objects;
import java.util.function.ToIntFunction;
import ministream.keyby.KeyedStream;

/** A keyed stream whose keys have an order, so that it can be windowed. */
public final class WindowableStream<K, V> extends KeyedStream<K, V> {
  private final Comparator<? super K> keyOrder;

  WindowableStream(KeyedStream<K, V> keyed, Comparator<? super K> keyOrder) {
    super(keyed);
    this.keyOrder = keyOrder;
  }

  /** Groups each key's events by window. One pane store serves all the workers. */
  public WindowedStream<K, V> window(WindowAssigner assigner) {
    return new WindowedStream<>(this, keyOrder, Objects.requireNonNull(assigner, "assigner"));
  }

  /** The same, for windows that read the values. This form tells a lambda their type. */
  public WindowedStream<K, V> window(ValueAssigner<? super V> assigner) {
    return window((WindowAssigner) assigner);
  }

  /** Groups each key's events into windows of {@code size} events, whatever their timestamps. */
  public CountWindows<K, V> countWindow(long size) {
    return countWindow(size, size);
  }

  /**
   * After every {@code slide} events of a key, a window of its last {@code size} events at most.
   */
  public CountWindows<K, V> countWindow(long size, long slide) {
    return new CountWindows<>(this, size, slide);
  }

  @Override
  public WindowableStream<K, V> workers(int count) {
    return new WindowableStream<>(super.workers(count), keyOrder);
  }

  @Override
  public WindowableStream<K, V> hashedBy(ToIntFunction<? super K> stableHash) {
    return new WindowableStream<>(super.hashedBy(stableHash), keyOrder);
  }
}
