package ministream.source;

/** Whatever a stream is pushed into, one element at a time and in order. */
public interface Receiver<V> {
  /** Takes the next event. */
  void onEvent(V value, long timestamp);

  /** Takes the next marker. */
  void onMarker(Marker marker);

  /** Learns that the input has ended. It is called once, and nothing follows it. */
  void onEnd();
}
