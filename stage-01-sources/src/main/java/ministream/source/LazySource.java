package ministream.source;

import java.util.Iterator;
import java.util.Objects;
import java.util.function.Function;

/** Reads an {@link Iterable} one item at a time, so that it may be of any length, even endless. */
final class LazySource<T, V> implements Source<V> {
  private final Iterable<? extends T> items;
  private final Function<T, Element<V>> toElement;

  LazySource(Iterable<? extends T> items, Function<T, Element<V>> toElement) {
    this.items = Objects.requireNonNull(items, "items");
    this.toElement = toElement;
  }

  /**
   * Returns a cursor that starts at the first item. Each advance turns one item into an element and
   * sends it downstream; the advance that finds no item left signals the end instead.
   */
  @Override
  public Cursor open(Receiver<V> downstream) {
    // >>> exercise 1.1
    Iterator<? extends T> remaining = items.iterator();
    return () -> {
      if (!remaining.hasNext()) {
        downstream.onEnd();
        return false;
      }
      toElement.apply(remaining.next()).sendTo(downstream);
      return true;
    };
    // <<< exercise 1.1
  }
}
