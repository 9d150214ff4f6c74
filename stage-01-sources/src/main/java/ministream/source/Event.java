package ministream.source;

/**
 * Something that happened.
 *
 * @param value what happened
 * @param timestamp when it happened (event time), which need not be when it arrived
 */
public record Event<V>(V value, long timestamp) implements Element<V> {
  @Override
  public void sendTo(Receiver<V> receiver) {
    receiver.onEvent(value, timestamp);
  }

  @Override
  public String toString() {
    return value + "@" + timestamp;
  }
}
