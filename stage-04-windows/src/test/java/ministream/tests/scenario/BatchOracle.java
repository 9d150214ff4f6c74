package ministream.tests.scenario;

import java.util.ArrayList;
import java.util.BitSet;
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
 * Works out a scenario with the whole input in view: it groups the events into panes, works out
 * each pane's emissions alone, and sorts them together. It calls nothing that a learner writes.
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
    int never = scenario.input().size();
    List<Emitted> fired = new ArrayList<>();
    List<Waiting> pending = new ArrayList<>();
    int retained = 0;
    BitSet joined = new BitSet();
    for (PaneLife pane : panes(scenario)) {
      Waiting id = new Waiting(pane.key(), pane.window().start(), pane.window().end());
      fired.addAll(new PaneStory(scenario, times, id).tell(pane.arrivals()));
      pane.arrivals().forEach(joined::set);
      if (pane.goneAt() == never) {
        retained++;
        if (pane.dueAt() == never) {
          pending.add(id);
        }
      }
    }
    fired.sort(Comparator.comparingInt(Emitted::at)); // Stable, so still by start and key within.

    List<Diverted> late = new ArrayList<>();
    List<Diverted> unassigned = new ArrayList<>();
    for (int at = 0; at < never; at++) {
      if (!joined.get(at) && scenario.input().get(at) instanceof Arrival event) {
        boolean inAGap = scenario.job().layout().windowsHolding(event.timestamp()).isEmpty();
        (inAGap ? unassigned : late).add(new Diverted(at, event.value()));
      }
    }
    return new Outcome(fired, late, unassigned, pending, retained, List.of());
  }

  /** Every pane that the scenario opens, by start and key. Timelines are drawn from them. */
  public static List<PaneLife> panes(Scenario scenario) {
    Times times = new Times(scenario);
    SortedMap<Waiting, PaneLife> panes = new TreeMap<>(BY_START_AND_KEY);
    for (int at = 0; at < scenario.input().size(); at++) {
      if (scenario.input().get(at) instanceof Arrival event) {
        for (Window window : scenario.job().layout().windowsHolding(event.timestamp())) {
          int expiry = times.expiresAt(window.end());
          if (at < expiry) {
            PaneLife opened =
                new PaneLife(
                    event.key(), window, new ArrayList<>(), times.dueAt(window.end()), expiry);
            panes
                .computeIfAbsent(
                    new Waiting(event.key(), window.start(), window.end()), unused -> opened)
                .arrivals()
                .add(at);
          }
        }
      }
    }
    return List.copyOf(panes.values());
  }
}
