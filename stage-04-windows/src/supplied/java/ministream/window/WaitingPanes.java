package ministream.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * A set of the panes that wait for their trigger, which spares a tick from asking about them all. A
 * built-in trigger gives each pane a deadline, before which it cannot hold.
 */
final class WaitingPanes<K, V, R> {
  private final Map<Pane<K, V, R>, Entry> entries = new HashMap<>();
  private final NavigableSet<Entry> byDeadline =
      new TreeSet<>(
          Comparator.<Entry>comparingLong(entry -> entry.deadline)
              .thenComparingLong(entry -> entry.pane.turn()));

  /** The entries whose deadline the next tick has to work out. They are not in the sorted set. */
  private Set<Entry> changed = new HashSet<>();

  private long turns;

  private final class Entry {
    final Pane<K, V, R> pane;
    long deadline;

    Entry(Pane<K, V, R> pane) {
      this.pane = pane;
      pane.setTurn(++turns);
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

  /**
   * At a tick, the panes for which the trigger may hold: all of them if it is a user's own. They
   * stay in the set.
   */
  List<Pane<K, V, R>> candidates(Trigger trigger, ProcessingClock clock) {
    if (!changed.isEmpty()) {
      for (Entry entry : changed) {
        Pane<K, V, R> pane = entry.pane;
        entry.deadline = clock.after(pane.timerStart(), leastWait(trigger, pane.newEvents()));
        byDeadline.add(entry);
      }
      changed = new HashSet<>(); // clear() would cost the largest size that the set ever had.
    }
    List<Pane<K, V, R>> reached = new ArrayList<>();
    for (Entry entry : byDeadline) {
      if (entry.deadline > clock.now()) {
        break;
      }
      reached.add(entry.pane);
    }
    return reached;
  }

  /** The processing time that must elapse before the trigger can hold without another event. */
  private static long leastWait(Trigger trigger, long newEvents) {
    if (trigger instanceof RestoreGate.GatedTrigger gated) {
      return leastWait(gated.trigger(), newEvents);
    }
    if (trigger instanceof Triggers.Every every) {
      return every.interval();
    }
    if (trigger instanceof Triggers.Count count) {
      return newEvents < count.events() ? Long.MAX_VALUE : 0;
    }
    if (trigger instanceof Triggers.Or or) {
      return Math.min(leastWait(or.first(), newEvents), leastWait(or.second(), newEvents));
    }
    if (trigger instanceof Triggers.And and) {
      return Math.max(leastWait(and.first(), newEvents), leastWait(and.second(), newEvents));
    }
    return trigger.equals(Trigger.eventTime()) ? Long.MAX_VALUE : 0;
  }
}
