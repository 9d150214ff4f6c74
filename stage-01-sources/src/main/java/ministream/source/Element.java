package ministream.source;

import java.time.Instant;
import java.util.Objects;

/**
 * One thing in a stream: an {@link Event} or a {@link Marker}. Use it to write a stream out in a
 * list, or to look at all that came out of one.
 *
 * @param <V> the type of the events' values
 */
public sealed interface Element<V> permits Event, Element.Marked {

  /** Pushes this element into the receiver. */
  void sendTo(Receiver<V> receiver);

  /** An event: a value, and when it happened. */
  static <V> Element<V> event(V value, long timestamp) {
    return new Event<>(value, timestamp);
  }

  /** An event whose timestamp is in milliseconds since the epoch. */
  static <V> Element<V> event(V value, Instant timestamp) {
    return event(value, Millis.of(timestamp));
  }

  /** Any marker, such as {@link Watermark#END}. */
  static <V> Element<V> marker(Marker marker) {
    return new Marked<>(marker);
  }

  /** A {@link Watermark}. */
  static <V> Element<V> watermark(long time) {
    return marker(new Watermark(time));
  }

  /** A {@link Tick}. */
  static <V> Element<V> tick(long now) {
    return marker(new Tick(now));
  }

  /** A {@link Barrier}. */
  static <V> Element<V> barrier(long id) {
    return marker(new Barrier(id));
  }

  /**
   * A marker in a stream of {@code V}. Markers have no value, so they need no type of their own.
   */
  record Marked<V>(Marker marker) implements Element<V> {
    /** Refuses a null marker. */
    public Marked {
      Objects.requireNonNull(marker, "marker");
    }

    @Override
    public void sendTo(Receiver<V> receiver) {
      receiver.onMarker(marker);
    }

    @Override
    public String toString() {
      return marker.toString();
    }
  }
}
