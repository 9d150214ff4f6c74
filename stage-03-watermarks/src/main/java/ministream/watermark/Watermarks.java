package ministream.watermark;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import ministream.source.DataStream;
import ministream.source.Idle;
import ministream.source.Marker;
import ministream.source.Millis;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.Tick;
import ministream.source.Watermark;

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

  /**
   * Makes every window after it a processing-time window. Each event gets the largest {@link Tick}
   * so far as its timestamp, and a watermark follows each tick that advances. The input's own
   * watermarks are dropped, except {@link Watermark#END}.
   */
  public static <V> Function<DataStream<V>, DataStream<V>> processingTime() {
    return stream -> stream.transform(TicksAsTime::new);
  }

  /**
   * Makes a trigger's intervals count event time. A {@link Tick} follows each watermark but {@link
   * Watermark#END}, with the same time. The input's own ticks are dropped.
   */
  public static <V> Function<DataStream<V>, DataStream<V>> eventTimeTicks() {
    return stream -> stream.transform(WatermarksAsTicks::new);
  }

  private static final class TicksAsTime<V> extends Operator<V, V> {
    private final EventTimeClock clock = new EventTimeClock();

    TicksAsTime(Receiver<V> downstream) {
      super(downstream);
    }

    @Override
    public void onEvent(V value, long timestamp) {
      if (clock.current().isEmpty()) {
        throw new IllegalStateException(
            "the event %s came before the first tick, so it has no processing time. Ticks come from"
                    .formatted(value)
                + " a PushSource with a time source, or from Element.tick(now)");
      }
      downstream.onEvent(value, clock.current().getAsLong());
    }

    @Override
    public void onMarker(Marker marker) {
      if (!(marker instanceof Watermark) || marker.equals(Watermark.END)) {
        downstream.onMarker(marker);
      }
      if (marker instanceof Tick tick && clock.advanceTo(tick.now())) {
        downstream.onMarker(new Watermark(tick.now()));
      }
    }
  }

  private static final class WatermarksAsTicks<V> extends Operator<V, V> {
    WatermarksAsTicks(Receiver<V> downstream) {
      super(downstream);
    }

    @Override
    public void onEvent(V value, long timestamp) {
      downstream.onEvent(value, timestamp);
    }

    @Override
    public void onMarker(Marker marker) {
      if (!(marker instanceof Tick)) {
        downstream.onMarker(marker);
      }
      if (marker instanceof Watermark watermark && !watermark.equals(Watermark.END)) {
        downstream.onMarker(new Tick(watermark.time()));
      }
    }
  }
}
