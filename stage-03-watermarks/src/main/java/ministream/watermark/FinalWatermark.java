package ministream.watermark;

import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.Watermark;

/** Turns the end of the input into the end of time. */
final class FinalWatermark<V> extends Operator<V, V> {
  FinalWatermark(Receiver<V> downstream) {
    super(downstream);
  }

  @Override
  public void onEvent(V value, long timestamp) {
    downstream.onEvent(value, timestamp);
  }

  /** Tells downstream that no event can follow, before it signals the end of the input. */
  @Override
  public void onEnd() {
    // >>> exercise 3.3
    downstream.onMarker(Watermark.END);
    downstream.onEnd();
    // <<< exercise 3.3
  }
}
