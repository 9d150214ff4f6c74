package ministream.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Holds every pane, from its first event until its window expires. A watermark should cost what it
 * makes due, not what is open, so nothing that it calls should scan all panes.
 */
final class PaneStore<K, V, R> {
  private final WindowClock clock;
  private final Aggregator<? super V, ?, R> aggregator;
  private final Comparator<Pane<K, V, R>> firingOrder;

  // >>> exercise 4.3 members
  // Windows fall due and expire in the order of their ends, so the next is always at the front.
  private static final Comparator<Window> BY_END = Comparator.comparingLong(Window::end);

  private final Map<Window, Map<K, Pane<K, V, R>>> byWindow = new HashMap<>();
  private final Queue<Window> open = new PriorityQueue<>(BY_END);
  private final Queue<Window> due = new PriorityQueue<>(BY_END);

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
    Map<K, Pane<K, V, R>> byKey = byWindow.get(window);
    if (byKey == null) {
      byKey = new LinkedHashMap<>(); // Keys that sort as equal then fire in arrival order.
      byWindow.put(window, byKey);
      (clock.isDue(window) ? due : open).add(window);
    }
    Pane<K, V, R> pane = byKey.get(key);
    if (pane == null) {
      pane = newPane(key, window);
      byKey.put(key, pane);
    }
    return pane;
    // <<< exercise 4.3
  }

  /**
   * The panes that the latest watermark has made due, in firing order. They stay in the store, but
   * are not returned again. Nor is a pane that was made when its window was already due.
   */
  List<Pane<K, V, R>> newlyDue() {
    // >>> exercise 4.3
    List<Pane<K, V, R>> panes = new ArrayList<>();
    while (!open.isEmpty() && clock.isDue(open.peek())) {
      Window window = open.remove();
      due.add(window);
      panes.addAll(byWindow.get(window).values());
    }
    panes.sort(firingOrder);
    return panes;
    // <<< exercise 4.3
  }

  /** Forgets the panes of every window that has expired. */
  void dropExpired() {
    // >>> exercise 4.3
    while (!due.isEmpty() && clock.hasExpired(due.peek())) {
      byWindow.remove(due.remove());
    }
    // <<< exercise 4.3
  }

  /**
   * Every pane that is kept, due or not, in any order. It is asked for at a snapshot and when a run
   * ends, and changes nothing.
   */
  List<Pane<K, V, R>> all() {
    // >>> exercise 4.3
    return byWindow.values().stream().flatMap(byKey -> byKey.values().stream()).toList();
    // <<< exercise 4.3
  }

  private Pane<K, V, R> newPane(K key, Window window) {
    return new Pane<>(key, window, aggregator);
  }
}
