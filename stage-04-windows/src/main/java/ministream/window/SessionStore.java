package ministream.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Every session that has not expired, each as a {@link Pane}. Only {@link #all} should cost as much
 * as there are sessions, be they of one key or of many.
 */
final class SessionStore<K, V, R> {
  private final WindowClock clock;
  private final Comparator<Pane<K, V, R>> firingOrder;

  // >>> exercise 4.7 members
  /** Sessions can share an end, and keys can sort as equal, so a number tells them apart. */
  private record Numbered<K, V, R>(Pane<K, V, R> pane, long end, long number)
      implements Comparable<Numbered<K, V, R>> {
    @Override
    public int compareTo(Numbered<K, V, R> other) {
      return end != other.end ? Long.compare(end, other.end) : Long.compare(number, other.number);
    }
  }

  // One key's sessions never touch, so their order by end is also their order by start.
  private final Map<K, NavigableMap<Long, Numbered<K, V, R>>> byKeyAndEnd = new HashMap<>();
  private final NavigableSet<Numbered<K, V, R>> open = new TreeSet<>();
  private final NavigableSet<Numbered<K, V, R>> due = new TreeSet<>();
  private long added;

  // <<< exercise 4.7

  /** {@code firingOrder} sorts panes by their window's start, then by key. */
  SessionStore(WindowClock clock, Comparator<Pane<K, V, R>> firingOrder) {
    this.clock = clock;
    this.firingOrder = firingOrder;
  }

  /** The key's sessions that overlap or touch the window, by start. */
  List<Pane<K, V, R>> touching(K key, Window window) {
    // >>> exercise 4.7
    List<Pane<K, V, R>> found = new ArrayList<>(2);
    NavigableMap<Long, Numbered<K, V, R>> byEnd = byKeyAndEnd.get(key);
    var next = byEnd == null ? null : byEnd.ceilingEntry(window.start());
    while (next != null && next.getValue().pane().window().start() <= window.end()) {
      found.add(next.getValue().pane());
      next = byEnd.higherEntry(next.getKey());
    }
    return found;
    // <<< exercise 4.7
  }

  /** Keeps a session that touches no other of its key. It may be due, but has not expired. */
  void add(Pane<K, V, R> session) {
    // >>> exercise 4.7
    var numbered = new Numbered<>(session, session.window().end(), added++);
    byKeyAndEnd
        .computeIfAbsent(session.key(), key -> new TreeMap<>())
        .put(numbered.end(), numbered);
    (clock.isDue(session.window()) ? due : open).add(numbered);
    // <<< exercise 4.7
  }

  /** Forgets a session. */
  void remove(Pane<K, V, R> session) {
    // >>> exercise 4.7
    NavigableMap<Long, Numbered<K, V, R>> byEnd = byKeyAndEnd.get(session.key());
    Numbered<K, V, R> numbered = byEnd.remove(session.window().end());
    (clock.isDue(session.window()) ? due : open).remove(numbered);
    if (byEnd.isEmpty()) {
      byKeyAndEnd.remove(session.key());
    }
    // <<< exercise 4.7
  }

  /**
   * The sessions that the latest watermark has made due, in firing order. They stay in the store,
   * but are not returned again. Nor is one that was already due when it was added.
   */
  List<Pane<K, V, R>> newlyDue() {
    // >>> exercise 4.7
    List<Pane<K, V, R>> sessions = new ArrayList<>();
    while (!open.isEmpty() && clock.isDue(open.first().pane().window())) {
      Numbered<K, V, R> numbered = open.pollFirst();
      due.add(numbered);
      sessions.add(numbered.pane());
    }
    sessions.sort(firingOrder);
    return sessions;
    // <<< exercise 4.7
  }

  /** Forgets every session that has expired. */
  void dropExpired() {
    // >>> exercise 4.7
    while (!due.isEmpty() && clock.hasExpired(due.first().pane().window())) {
      remove(due.first().pane());
    }
    // <<< exercise 4.7
  }

  /**
   * Every session that is kept, in any order. It is asked for at a snapshot and when a run ends.
   */
  List<Pane<K, V, R>> all() {
    // >>> exercise 4.7
    return Stream.concat(due.stream(), open.stream()).map(Numbered::pane).toList();
    // <<< exercise 4.7
  }
}
