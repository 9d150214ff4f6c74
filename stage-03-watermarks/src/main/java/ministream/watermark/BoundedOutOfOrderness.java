package ministream.watermark;

import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.Watermark;

/** Makes watermarks, assuming that no event is more than {@code delay} behind an earlier one. */
final class BoundedOutOfOrderness<V> extends Operator<V, V> {
  private final long delay;
  private final EventTimeClock clock = new EventTimeClock();

  BoundedOutOfOrderness(long delay, Receiver<V> downstream) {
    super(downstream);
    this.delay = delay;
  }

  /** Passes the event on, and then a watermark if the event has moved event time forward. */
  @Override
  public void onEvent(V value, long timestamp) {
    // >>> exercise 3.2
    downstream.onEvent(value, timestamp);
    // No need to track the largest timestamp: the clock ignores what a smaller one proposes.
    long proposal = timestamp < Long.MIN_VALUE + delay ? Long.MIN_VALUE : timestamp - delay;
    if (clock.advanceTo(proposal)) {
      downstream.onMarker(new Watermark(proposal));
    }
    // <<< exercise 3.2
  }

  /** Passes markers on. A watermark from upstream counts as ours: it goes on if it advances. */
  @Override
  public void onMarker(Marker marker) {
    // >>> exercise 3.2
    if (marker instanceof Watermark watermark && !clock.advanceTo(watermark.time())) {
      return;
    }
    downstream.onMarker(marker);
    // <<< exercise 3.2
  }
}
