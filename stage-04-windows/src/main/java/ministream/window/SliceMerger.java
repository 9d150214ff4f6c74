package ministream.window;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One key's slices of one window, as that window slides forward. Its pane costs about four merges,
 * however many slices there are. A slice is a {@link Pane} whose window is the slice's span.
 *
 * <p>This is the queue made of two stacks. New slices are merged into one total. When the oldest of
 * them has to leave, each is merged with all that follow it, and from then on they can leave one by
 * one at no cost.
 */
final class SliceMerger<K, V, R> {
  private final K key;
  private final Aggregator<? super V, ?, R> aggregator;

  /** By start. Each holds its own values and those of all that follow it in this map. */
  private NavigableMap<Long, Pane<K, V, R>> older = new TreeMap<>();

  /** By start, all of them after the older ones. Each holds only its own values. */
  private NavigableMap<Long, Pane<K, V, R>> newer = new TreeMap<>();

  /** The values of all the newer slices, or null if there are none. */
  private Pane<K, V, R> newerTotal;

  SliceMerger(K key, Aggregator<? super V, ?, R> aggregator) {
    this.key = key;
    this.aggregator = aggregator;
  }

  K key() {
    return key;
  }

  /**
   * Takes over a slice, which the caller must not use again. It may have the span of one that is
   * here already, or lie before it.
   */
  void add(Pane<K, V, R> slice) {
    long start = slice.window().start();
    Map.Entry<Long, Pane<K, V, R>> following = older.ceilingEntry(start);
    if (following != null) {
      older.headMap(start).values().forEach(earlier -> earlier.addAll(slice));
      slice.addAll(following.getValue());
      older.put(start, slice);
      return;
    }
    if (newerTotal == null) {
      newerTotal = new Pane<>(key, slice.window(), aggregator);
    }
    newerTotal.addAll(slice);
    Pane<K, V, R> sameSpan = newer.putIfAbsent(start, slice);
    if (sameSpan != null) {
      sameSpan.addAll(slice);
    }
  }

  /** Forgets the slices that start before this time. */
  void dropBefore(long time) {
    dropBefore(time, older);
    if (dropBefore(time, newer)) {
      Pane<K, V, R> following = null;
      for (Pane<K, V, R> slice : newer.descendingMap().values()) {
        if (following != null) {
          slice.addAll(following);
        }
        following = slice;
      }
      NavigableMap<Long, Pane<K, V, R>> emptied = older;
      older = newer;
      newer = emptied;
      newerTotal = null;
    }
  }

  private boolean dropBefore(long time, NavigableMap<Long, Pane<K, V, R>> slices) {
    int before = slices.size();
    while (!slices.isEmpty() && slices.firstKey() < time) {
      slices.pollFirstEntry();
    }
    return slices.size() < before;
  }

  /** A new pane for this window, with the values of all the slices that are here. */
  Pane<K, V, R> merged(Window window) {
    Pane<K, V, R> pane = new Pane<>(key, window, aggregator);
    if (!older.isEmpty()) {
      pane.addAll(older.firstEntry().getValue());
    }
    if (newerTotal != null) {
      pane.addAll(newerTotal);
    }
    return pane;
  }

  /** The spans of the slices that are here, by start. */
  List<Window> spans() {
    return Stream.concat(older.values().stream(), newer.values().stream())
        .map(Pane::window)
        .toList();
  }

  boolean isEmpty() {
    return older.isEmpty() && newer.isEmpty();
  }
}
