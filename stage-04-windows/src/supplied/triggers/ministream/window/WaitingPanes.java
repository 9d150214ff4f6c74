package ministream.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * A set of the panes that wait for their trigger, which spares a tick from asking about them all.
 * The trigger's {@link Trigger#leastWait} gives each pane a deadline, before which it cannot hold.
 */
final class WaitingPanes<K, V, R> {
  private final Map<Pane<K, V, R>, Entry> entries = new HashMap<>();
  private final NavigableSet<Entry> byDeadline = new TreeSet<>();

  /** The entries whose deadline the next tick has to work out, in any order. */
  private final List<Entry> changed = new ArrayList<>();

  private long turns;

  private final class Entry implements Comparable<Entry> {
    final Pane<K, V, R> pane;
    long deadline;
    boolean isSorted;
    int placeInChanged = -1;

    Entry(Pane<K, V, R> pane) {
      this.pane = pane;
      pane.turn = ++turns;
    }

    @Override
    public int compareTo(Entry other) {
      int order = Long.compare(deadline, other.deadline);
      return order != 0 ? order : Long.compare(pane.turn, other.pane.turn);
    }
  }

  /** Adds a pane. Call it after each of the pane's events, since an event can move its deadline. */
  void add(Pane<K, V, R> pane) {
    Entry entry = entries.computeIfAbsent(pane, Entry::new);
    if (entry.placeInChanged < 0) {
      entry.placeInChanged = changed.size();
      changed.add(entry);
    }
  }

  void remove(Pane<K, V, R> pane) {
    Entry entry = entries.remove(pane);
    if (entry != null && entry.isSorted) {
      byDeadline.remove(entry);
    }
    if (entry != null && entry.placeInChanged >= 0) {
      Collections.swap(changed, entry.placeInChanged, changed.size() - 1);
      changed.get(entry.placeInChanged).placeInChanged = entry.placeInChanged;
      changed.remove(changed.size() - 1);
    }
  }

  /** At a tick, the panes for which the trigger may hold. They stay in the set. */
  List<Pane<K, V, R>> candidates(Trigger trigger, ProcessingClock clock) {
    for (Entry entry : changed) {
      Pane<K, V, R> pane = entry.pane;
      long deadline = clock.after(pane.timerStart(), trigger.leastWait(pane.newEvents()));
      if (!entry.isSorted || deadline != entry.deadline) { // Most events leave it as it was.
        if (entry.isSorted) {
          byDeadline.remove(entry);
        }
        entry.deadline = deadline;
        entry.isSorted = byDeadline.add(entry);
      }
      entry.placeInChanged = -1;
    }
    changed.clear();
    List<Pane<K, V, R>> reached = new ArrayList<>();
    for (Iterator<Entry> earliest = byDeadline.iterator(); earliest.hasNext(); ) {
      Entry entry = earliest.next();
      if (entry.deadline > clock.now()) {
        break;
      }
      if (entry.pane.ignoresTicks) {
        earliest.remove(); // Its next event gives it a deadline again.
        entry.isSorted = false;
      } else {
        reached.add(entry.pane);
      }
    }
    return reached;
  }
}
