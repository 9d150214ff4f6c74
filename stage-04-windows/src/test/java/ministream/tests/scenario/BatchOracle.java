package ministream.tests.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.Step.Arrival;
import ministream.window.Window;

/**
 * Works out a scenario with the whole input in view: it groups the events into panes, tells each
 * pane's story alone, and sorts the stories together. It calls nothing that a learner writes.
 */
public final class BatchOracle {
  private static final Comparator<Waiting> BY_START_AND_KEY =
      Comparator.comparingLong(Waiting::start).thenComparing(Waiting::key);

  private BatchOracle() {}

  /**
   * What the rules make of a scenario.
   *
   * @throws ArithmeticException if an event lies in a window that does not fit a {@code long}
   */
  public static Outcome run(Scenario scenario) {
    Times times = new Times(scenario);
    SortedMap<Waiting, List<Integer>> panes = new TreeMap<>(BY_START_AND_KEY);
    List<Diverted> late = new ArrayList<>();
    List<Diverted> unassigned = new ArrayList<>();
    for (int at = 0; at < scenario.input().size(); at++) {
      if (scenario.input().get(at) instanceof Arrival event) {
        List<Window> windows = scenario.job().layout().windowsHolding(event.timestamp());
        boolean inTime = false;
        for (Window window : windows) {
          if (at < times.expiresAt(window.end())) {
            Waiting pane = new Waiting(event.key(), window.start(), window.end());
            panes.computeIfAbsent(pane, unused -> new ArrayList<>()).add(at);
            inTime = true;
          }
        }
        if (!inTime) {
          (windows.isEmpty() ? unassigned : late).add(new Diverted(at, event.value()));
        }
      }
    }

    List<Emitted> fired = new ArrayList<>();
    panes.forEach(
        (pane, arrivals) -> fired.addAll(new PaneStory(scenario, times, pane).tell(arrivals)));
    fired.sort(Comparator.comparingInt(Emitted::at)); // Stable, so still by start and key within.
    int never = scenario.input().size();
    List<Waiting> pending =
        panes.keySet().stream().filter(pane -> times.dueAt(pane.end()) == never).toList();
    long retained =
        panes.keySet().stream().filter(pane -> times.expiresAt(pane.end()) == never).count();
    return new Outcome(fired, late, unassigned, pending, (int) retained, List.of());
  }
}
