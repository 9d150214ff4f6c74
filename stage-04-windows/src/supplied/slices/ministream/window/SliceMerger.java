package ministream.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One key's slices of one window, as that window slides forward. Its pane costs about four merges,
 * however many slices there are. A slice is a {@link Pane} whose window is the slice's span.
 *
 * <p>This is the queue made of two stacks. New slices are merged into one total. When the oldest of
 * them has to leave, each is merged with all that follow it, and from then on they can leave one by
 * one at no cost. A straggler among those would change every total before it, so it goes to a
 * {@link SliceTree}, and costs the logarithm of the number of slices.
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

  /** What came for the span of the older slices after they were merged, or null if nothing did. */
  private SliceTree<K, V, R> stragglers;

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
      if (stragglers == null) {
        stragglers = new SliceTree<>(aggregator);
      }
      stragglers.add(slice);
      return;
    }
    if (newerTotal == null) {
      newerTotal = new Pane<>(key, slice.window(), aggregator);
    }
    newerTotal.addAll(slice);
    if (newer.isEmpty() || startOf(newer.get(newer.size() - 1)) < startOf(slice)) {
      newer.add(slice);
      return;
    }
    int at = Collections.binarySearch(newer, slice, Comparator.comparingLong(this::startOf));
    if (at >= 0) {
      newer.get(at).addAll(slice);
    } else {
      newer.add(-at - 1, slice);
    }
  }

  /** Forgets the slices that start before this time. */
  void dropBefore(long time) {
    if (stragglers != null) {
      stragglers.dropBefore(time);
      stragglers = stragglers.isEmpty() ? null : stragglers;
    }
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
    if (stragglers != null) {
      stragglers.addTo(pane);
    }
    if (newerTotal != null) {
      pane.addAll(newerTotal);
    }
    return pane;
  }

  /** The spans of the slices that are here, in no order. */
  List<Window> spans() {
    Stream<Window> spans = Stream.concat(older.stream(), newer.stream()).map(Pane::window);
    return (stragglers == null ? spans : Stream.concat(spans, stragglers.spans()).distinct())
        .toList();
  }

  boolean isEmpty() {
    return older.isEmpty() && newer.isEmpty();
  }

  private long startOf(Pane<K, V, R> slice) {
    return slice.window().start();
  }
}
