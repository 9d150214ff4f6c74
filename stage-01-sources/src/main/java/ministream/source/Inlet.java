package ministream.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A source with nothing to pull. It keeps the chains that open it, for its owner to push into. */
final class Inlet<V> implements Source<V> {
  private final List<Receiver<V>> chains = new ArrayList<>();

  @Override
  public Cursor open(Receiver<V> downstream) {
    chains.add(downstream);
    return () -> false;
  }

  boolean isConnected() {
    return !chains.isEmpty();
  }

  void deliver(Consumer<Receiver<V>> delivery) {
    chains.forEach(delivery);
  }

  void disconnect() {
    chains.clear();
  }
}
