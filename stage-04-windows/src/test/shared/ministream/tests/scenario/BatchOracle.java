package ministream.tests.scenario;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
      Comparator.comparingLong(Waiting::start)
          .thenComparing(Waiting::key)
          .thenComparingLong(Waiting::end);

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
    List<PaneLife> panes = panes(scenario, times);
    Map<Waiting, PaneStory> stories = stories(scenario, times, panes);
    for (PaneLife pane : panes) {
      Waiting id = idOf(pane.key(), pane.window());
      fired.addAll(stories.get(id).emissions());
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
    return panes(scenario, new Times(scenario));
  }

  private static List<PaneLife> panes(Scenario scenario, Times times) {
    SortedMap<Waiting, PaneLife> panes = new TreeMap<>(BY_START_AND_KEY);
    if (scenario.job().layout().kind() == Layout.Kind.SESSIONS) {
      SessionLives.of(scenario, times)
          .forEach(pane -> panes.put(idOf(pane.key(), pane.window()), pane));
      return List.copyOf(panes.values());
    }
    for (int at = 0; at < scenario.input().size(); at++) {
      if (scenario.input().get(at) instanceof Arrival event) {
        for (Window window : scenario.job().layout().windowsHolding(event.timestamp())) {
          int expiry = times.expiresAt(window.end());
          if (at < expiry) {
            PaneLife opened =
                new PaneLife(
                    event.key(), window, new ArrayList<>(), times.dueAt(window.end()), expiry);
            panes.computeIfAbsent(idOf(event.key(), window), unused -> opened).arrivals().add(at);
          }
        }
      }
    }
    return List.copyOf(panes.values());
  }

  /** Worked out in the order that the panes open, since a session goes on from its parts. */
  private static Map<Waiting, PaneStory> stories(
      Scenario scenario, Times times, List<PaneLife> panes) {
    Map<Waiting, PaneStory> stories = new HashMap<>();
    for (PaneLife pane :
        panes.stream().sorted(Comparator.comparing(it -> it.arrivals().get(0))).toList()) {
      List<PaneStory> parts =
          pane.parts().stream().map(part -> stories.get(idOf(pane.key(), part))).toList();
      stories.put(idOf(pane.key(), pane.window()), new PaneStory(scenario, times, pane, parts));
    }
    return stories;
  }

  private static Waiting idOf(Literal key, Window window) {
    return new Waiting(key, window.start(), window.end());
  }
}
