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
 * @param goneAt the element that takes it out of memory
 */
public record PaneLife(Literal key, Window window, List<Integer> arrivals, int dueAt, int goneAt) {
  public boolean isJoinedAt(int at) {
    return Collections.binarySearch(arrivals, at) >= 0;
  }

  public boolean isInMemoryAfter(int at) {
    return arrivals.get(0) <= at && at < goneAt;
  }

  /** How many events it covers once the element at this index has had its effect. */
  public int eventsAfter(int at) {
    int found = Collections.binarySearch(arrivals, at);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
