package ministream.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * A set of the panes that wait for their trigger, which spares a tick from asking about them all.
 * The trigger's {@link Trigger#leastWait} gives each pane a deadline, before which it cannot hold.
 */
final class WaitingPanes<K, V, R> {
  private final Map<Pane<K, V, R>, Entry> entries = new HashMap<>();
  private final NavigableSet<Entry> byDeadline =
      new TreeSet<>(
          Comparator.<Entry>comparingLong(entry -> entry.deadline)
              .thenComparingLong(entry -> entry.pane.turn));

  /** The entries whose deadline the next tick has to work out. They are not in the sorted set. */
  private Set<Entry> changed = new HashSet<>();

  private long turns;

  private final class Entry {
    final Pane<K, V, R> pane;
    long deadline;

    Entry(Pane<K, V, R> pane) {
      this.pane = pane;
      pane.turn = ++turns;
    }
  }

  /** Adds a pane. Call it after each of the pane's events, since an event can move its deadline. */
  void add(Pane<K, V, R> pane) {
    Entry entry = entries.computeIfAbsent(pane, Entry::new);
    if (changed.add(entry)) {
      byDeadline.remove(entry);
    }
  }

  void remove(Pane<K, V, R> pane) {
    Entry entry = entries.remove(pane);
    if (entry != null && !changed.remove(entry)) {
      byDeadline.remove(entry);
    }
  }

  /** At a tick, the panes for which the trigger may hold. They stay in the set. */
  List<Pane<K, V, R>> candidates(Trigger trigger, ProcessingClock clock) {
    if (!changed.isEmpty()) {
      for (Entry entry : changed) {
        Pane<K, V, R> pane = entry.pane;
        entry.deadline = clock.after(pane.timerStart(), trigger.leastWait(pane.newEvents()));
        byDeadline.add(entry);
      }
      changed = new HashSet<>(); // clear() would cost the largest size that the set ever had.
    }
    List<Pane<K, V, R>> reached = new ArrayList<>();
    for (Iterator<Entry> earliest = byDeadline.iterator(); earliest.hasNext(); ) {
      Entry entry = earliest.next();
      if (entry.deadline > clock.now()) {
        break;
      }
      if (entry.pane.ignoresTicks) {
        earliest.remove(); // Its next event gives it a deadline again.
      } else {
        reached.add(entry.pane);
      }
    }
    return reached;
  }
}
