package ministream.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

  /** The oldest last. Each holds its own values and those of all the later ones in this list. */
  private List<Pane<K, V, R>> older = new ArrayList<>();

  /** By start, and all later than the older ones. Each holds only its own values. */
  private List<Pane<K, V, R>> newer = new ArrayList<>();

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
    if (!older.isEmpty() && startOf(slice) <= startOf(older.get(0))) {
      addToOlder(slice);
      return;
    }
    if (newerTotal == null) {
      newerTotal = new Pane<>(key, slice.window(), aggregator);
    }
    newerTotal.addAll(slice);
    int at = newer.size();
    while (at > 0 && startOf(newer.get(at - 1)) >= startOf(slice)) {
      at--;
    }
    if (at < newer.size() && startOf(newer.get(at)) == startOf(slice)) {
      newer.get(at).addAll(slice);
    } else {
      newer.add(at, slice);
    }
  }

  private void addToOlder(Pane<K, V, R> slice) {
    int at = older.size() - 1;
    for (; startOf(older.get(at)) < startOf(slice); at--) {
      older.get(at).addAll(slice);
    }
    if (startOf(older.get(at)) == startOf(slice)) {
      older.get(at).addAll(slice);
    } else {
      slice.addAll(older.get(at));
      older.add(at + 1, slice);
    }
  }

  /** Forgets the slices that start before this time. */
  void dropBefore(long time) {
    dropOlderBefore(time);
    if (older.isEmpty() && !newer.isEmpty() && startOf(newer.get(0)) < time) {
      List<Pane<K, V, R>> emptied = older;
      older = newer;
      newer = emptied;
      newerTotal = null;
      Collections.reverse(older);
      dropOlderBefore(time);
      for (int at = 1; at < older.size(); at++) {
        older.get(at).addAll(older.get(at - 1));
      }
    }
  }

  private void dropOlderBefore(long time) {
    while (!older.isEmpty() && startOf(older.get(older.size() - 1)) < time) {
      older.remove(older.size() - 1);
    }
  }

  /** A new pane for this window, with the values of all the slices that are here. */
  Pane<K, V, R> merged(Window window) {
    Pane<K, V, R> pane = new Pane<>(key, window, aggregator);
    if (!older.isEmpty()) {
      pane.addAll(older.get(older.size() - 1));
    }
    if (newerTotal != null) {
      pane.addAll(newerTotal);
    }
    return pane;
  }

  /** The spans of the slices that are here, in no order. */
  List<Window> spans() {
    return Stream.concat(older.stream(), newer.stream()).map(Pane::window).toList();
  }

  boolean isEmpty() {
    return older.isEmpty() && newer.isEmpty();
  }

  private long startOf(Pane<K, V, R> slice) {
    return slice.window().start();
  }
}
