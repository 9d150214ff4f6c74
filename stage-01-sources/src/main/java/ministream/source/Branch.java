package ministream.source;

import java.util.function.Consumer;
import java.util.function.Function;

/** The head of a running side branch. It puts the branch's name on whatever goes wrong inside. */
final class Branch<V> implements Receiver<V> {
  private final String name;
  private final Inlet<V> inlet = new Inlet<>();

  Branch(String name, Function<DataStream<V>, ? extends DataStream<?>> plan) {
    this.name = name;
    plan.apply(DataStream.fromSource(inlet)).feed();
    if (!inlet.isConnected()) {
      throw new IllegalArgumentException(
          "branch \"" + name + "\" must return a plan built on the stream that it is given");
    }
  }

  @Override
  public void onEvent(V value, long timestamp) {
    deliver(receiver -> receiver.onEvent(value, timestamp));
  }

  @Override
  public void onMarker(Marker marker) {
    deliver(receiver -> receiver.onMarker(marker));
  }

  @Override
  public void onEnd() {
    deliver(Receiver::onEnd);
  }

  private void deliver(Consumer<Receiver<V>> delivery) {
    try {
      inlet.deliver(delivery);
    } catch (RuntimeException e) {
      throw new StreamException("branch \"" + name + "\"", e);
    }
  }
}
