package ministream.source;

import java.util.function.Consumer;

/** The last link of a chain. */
final class Terminal<V> implements Receiver<V> {
  private final Consumer<Element<V>> observer;
  private boolean ended;

  Terminal(Consumer<Element<V>> observer) {
    this.observer = observer;
  }

  @Override
  public void onEvent(V value, long timestamp) {
    observer.accept(Element.event(value, timestamp));
  }

  @Override
  public void onMarker(Marker marker) {
    observer.accept(Element.marker(marker));
  }

  @Override
  public void onEnd() {
    ended = true;
  }

  boolean hasEnded() {
    return ended;
  }
}
