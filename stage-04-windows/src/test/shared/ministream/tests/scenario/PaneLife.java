package ministream.tests.scenario;

import java.util.Collections;
import java.util.List;
import ministream.window.Window;

/**
 * A pane as the oracle sees it, from its first event until it leaves memory. Every position is an
 * index in the scenario's input, whose length stands for "never".
 *
 * @param arrivals the events that join it, in order
 * @param dueAt the watermark that makes its window due, which may come before its first event
 * @param goneAt the element that takes it out of memory: a watermark, or for a session the event
 *     that makes it part of a larger one
 * @param parts the windows of the sessions that its first event merged into it, by start
 * @param eventsOfParts how many events those covered
 */
public record PaneLife(
    Literal key,
    Window window,
    List<Integer> arrivals,
    int dueAt,
    int goneAt,
    List<Window> parts,
    int eventsOfParts) {
  public PaneLife(Literal key, Window window, List<Integer> arrivals, int dueAt, int goneAt) {
    this(key, window, arrivals, dueAt, goneAt, List.of(), 0);
  }

  PaneLife mergedAt(int at) {
    return new PaneLife(key, window, arrivals, dueAt, at, parts, eventsOfParts);
  }

  public boolean isJoinedAt(int at) {
    return Collections.binarySearch(arrivals, at) >= 0;
  }

  public boolean isInMemoryAfter(int at) {
    return arrivals.get(0) <= at && at < goneAt;
  }

  /** How many events it covers once the element at this index has had its effect. */
  public int eventsAfter(int at) {
    int found = Collections.binarySearch(arrivals, at);
    int own = found >= 0 ? found + 1 : -found - 1;
    return own == 0 ? 0 : eventsOfParts + own;
  }
}
