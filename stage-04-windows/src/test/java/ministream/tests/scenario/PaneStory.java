package ministream.tests.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.Step.Arrival;
import ministream.window.EmissionType;
import ministream.window.StateMode;

/** The oracle's account of one pane: when it fires, and with what. */
final class PaneStory {
  private final Scenario scenario;
  private final Times times;
  private final Waiting pane;
  private final List<Emitted> emissions = new ArrayList<>();
  private final List<Literal> values = new ArrayList<>();
  private int valuesFired;
  private int firings;

  PaneStory(Scenario scenario, Times times, Waiting pane) {
    this.scenario = scenario;
    this.times = times;
    this.pane = pane;
  }

  /** The pane's emissions, given the indexes of the events that join it. */
  List<Emitted> tell(List<Integer> arrivals) {
    int first = arrivals.get(0);
    int due = times.dueAt(pane.end());
    SortedSet<Integer> moments = new TreeSet<>(arrivals);
    moments.addAll(times.ticksBetween(first, due));
    if (first < due && due < scenario.input().size()) {
      moments.add(due);
    }
    int countingFrom = first;
    for (int at : moments) {
      if (scenario.input().get(at) instanceof Arrival event) {
        values.add(event.value());
      }
      int fresh = values.size() - valuesFired;
      if (at >= due) {
        fire(at, at == due ? EmissionType.ON_TIME : EmissionType.LATE);
      } else if (fresh > 0
          && scenario.job().trigger().holds(fresh, times.elapsed(countingFrom, at))) {
        fire(at, EmissionType.EARLY);
        countingFrom = at;
      }
    }
    return emissions;
  }

  private void fire(int at, EmissionType type) {
    StateMode mode = scenario.job().mode();
    List<Literal> covered =
        List.copyOf(values.subList(mode == StateMode.DISCARDING ? valuesFired : 0, values.size()));
    if (covered.isEmpty()) {
      return;
    }
    if (mode == StateMode.ACCUMULATING_AND_RETRACTING && firings > 0) {
      emit(at, EmissionType.RETRACTION, List.copyOf(values.subList(0, valuesFired)), false);
    }
    firings++;
    valuesFired = values.size();
    emit(at, type, covered, at >= times.expiresAt(pane.end()));
  }

  private void emit(int at, EmissionType type, List<Literal> covered, boolean isFinal) {
    emissions.add(
        new Emitted(at, pane.key(), pane.start(), pane.end(), type, covered, firings, isFinal));
  }
}
