package ministream.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The operator's memory: every pane, from its first event until its window expires. A watermark
 * should cost what it makes due, not what is open, so nothing that it calls should scan all panes.
 */
final class PaneStore<K, V, R> {
  private final WindowClock clock;
  private final Aggregator<? super V, ?, R> aggregator;
  private final Comparator<Pane<K, V, R>> firingOrder;

  // >>> exercise 4.3 members
  // Windows fall due and expire in the order of their ends, so the next is always at the front.
  private static final Comparator<Window> BY_END =
      Comparator.comparingLong(Window::end).thenComparingLong(Window::start);

  private final NavigableMap<Window, Map<K, Pane<K, V, R>>> open = new TreeMap<>(BY_END);
  private final NavigableMap<Window, Map<K, Pane<K, V, R>>> due = new TreeMap<>(BY_END);

  // <<< exercise 4.3

  /** {@code firingOrder} sorts panes by their window's start, then by key. */
  PaneStore(
      WindowClock clock,
      Aggregator<? super V, ?, R> aggregator,
      Comparator<Pane<K, V, R>> firingOrder) {
    this.clock = clock;
    this.aggregator = aggregator;
    this.firingOrder = firingOrder;
  }

  /** The pane of this key and window, made if there is none. The window has not expired. */
  Pane<K, V, R> paneFor(K key, Window window) {
    // >>> exercise 4.3
    return (clock.isDue(window) ? due : open)
        .computeIfAbsent(window, unused -> new LinkedHashMap<>())
        .computeIfAbsent(key, unused -> newPane(key, window));
    // <<< exercise 4.3
  }

  /**
   * The panes that the latest watermark has made due, in firing order. They stay in the store, but
   * are not returned again. Nor is a pane that was made when its window was already due.
   */
  List<Pane<K, V, R>> newlyDue() {
    // >>> exercise 4.3
    List<Pane<K, V, R>> panes = new ArrayList<>();
    while (!open.isEmpty() && clock.isDue(open.firstKey())) {
      var entry = open.pollFirstEntry();
      due.put(entry.getKey(), entry.getValue());
      panes.addAll(entry.getValue().values());
    }
    panes.sort(firingOrder);
    return panes;
    // <<< exercise 4.3
  }

  /** Forgets the panes of every window that has expired. */
  void dropExpired() {
    // >>> exercise 4.3
    while (!due.isEmpty() && clock.hasExpired(due.firstKey())) {
      due.pollFirstEntry();
    }
    // <<< exercise 4.3
  }

  /** Every pane that is kept, due or not, in any order. It is asked for once, when a run ends. */
  List<Pane<K, V, R>> all() {
    // >>> exercise 4.3
    return Stream.concat(open.values().stream(), due.values().stream())
        .flatMap(panes -> panes.values().stream())
        .toList();
    // <<< exercise 4.3
  }

  private Pane<K, V, R> newPane(K key, Window window) {
    return new Pane<>(key, window, aggregator);
  }
}
