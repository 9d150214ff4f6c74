package ministream.watermark;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import ministream.source.DataStream;
import ministream.source.Idle;
import ministream.source.Millis;

/** Stage 3's steps for {@link DataStream#apply}, and the union of several streams. */
public final class Watermarks {
  private Watermarks() {}

  /**
   * Adds watermarks that trail the largest timestamp so far.
   *
   * @param delay how far out of order events are expected to be
   */
  public static <V> Function<DataStream<V>, DataStream<V>> watermarks(long delay) {
    if (delay < 0) {
      throw new IllegalArgumentException("delay must not be negative, but is " + delay);
    }
    return stream -> stream.transform(next -> new BoundedOutOfOrderness<>(delay, next));
  }

  /** As {@link #watermarks(long)}, for timestamps in milliseconds. */
  public static <V> Function<DataStream<V>, DataStream<V>> watermarks(Duration delay) {
    return watermarks(Millis.of(delay, "delay"));
  }

  /** Declares that the end of this input is also the end of time, which closes every window. */
  public static <V> Function<DataStream<V>, DataStream<V>> finalWatermark() {
    return stream -> stream.transform(FinalWatermark::new);
  }

  /**
   * Joins streams, taking an element from each in turn. The watermark of the whole is the lowest
   * among the inputs that are not {@link Idle}. It ends when all of them have ended.
   */
  public static <V> DataStream<V> union(List<DataStream<V>> inputs) {
    if (inputs.isEmpty()) {
      throw new IllegalArgumentException("a union needs at least one input");
    }
    List<DataStream<V>> streams = List.copyOf(inputs);
    return DataStream.fromSource(next -> new Union<>(streams, next));
  }
}
