package ministream.tests.scenario;

import java.util.ArrayList;
import java.util.List;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Step.Arrival;
import ministream.window.EmissionType;
import ministream.window.StateMode;

/** The oracle's account of one pane: when it fires, and with what. */
final class PaneStory {
  private final Scenario scenario;
  private final Times times;
  private final PaneLife pane;
  private final List<Emitted> emissions = new ArrayList<>();
  private List<Literal> values = new ArrayList<>();
  private List<Emitted> standing = new ArrayList<>();
  private int newEvents;
  private int countingFrom;
  private int firings;

  /** Works out the whole account. The parts are those of the sessions that merged into this one. */
  PaneStory(Scenario scenario, Times times, PaneLife pane, List<PaneStory> parts) {
    this.scenario = scenario;
    this.times = times;
    this.pane = pane;
    this.countingFrom = pane.arrivals().get(0);
    parts.forEach(this::takeOver);

    List<Integer> arrivals = pane.arrivals();
    for (int i = 0; i < arrivals.size(); i++) {
      int at = arrivals.get(i);
      int next = i + 1 < arrivals.size() ? arrivals.get(i + 1) : pane.goneAt();
      values.add(((Arrival) scenario.input().get(at)).value());
      newEvents++;
      if (at > pane.dueAt()) {
        fire(at, EmissionType.LATE);
        continue;
      }
      fireEarlyBetween(at, Math.min(next, pane.dueAt()));
      if (pane.dueAt() <= next && pane.dueAt() < scenario.input().size()) {
        fire(pane.dueAt(), EmissionType.ON_TIME);
      }
    }
  }

  List<Emitted> emissions() {
    return emissions;
  }

  private void takeOver(PaneStory part) {
    values = joined(values, part.values);
    standing = joined(standing, part.standing);
    newEvents += part.newEvents;
    countingFrom = Math.min(countingFrom, part.countingFrom);
  }

  /** Reuses a list, so that a long session is not copied at each of its events. */
  private static <T> List<T> joined(List<T> first, List<T> second) {
    if (first.isEmpty()) {
      return second;
    }
    first.addAll(second);
    return first;
  }

  /**
   * Fires at the first element from an event on at which the trigger holds, if there is one before
   * the limit. Without another event, a trigger that holds goes on holding, so halving finds it.
   */
  private void fireEarlyBetween(int event, int limit) {
    if (!holdsAt(limit - 1)) {
      return;
    }
    int from = event;
    for (int to = limit - 1; from < to; ) {
      int middle = (from + to) >>> 1;
      if (holdsAt(middle)) {
        to = middle;
      } else {
        from = middle + 1;
      }
    }
    fire(from, EmissionType.EARLY);
  }

  private boolean holdsAt(int at) {
    return scenario.job().trigger().holds(newEvents, times.elapsed(countingFrom, at));
  }

  private void fire(int at, EmissionType type) {
    if (values.isEmpty()) {
      return;
    }
    Job job = scenario.job();
    for (Emitted old : standing) {
      emissions.add(
          new Emitted(
              at,
              old.key(),
              old.start(),
              old.end(),
              EmissionType.RETRACTION,
              old.values(),
              old.sequence(),
              false));
    }
    standing.clear();
    Emitted emitted =
        new Emitted(
            at,
            pane.key(),
            pane.window().start(),
            pane.window().end(),
            type,
            job.asListed(values),
            ++firings,
            at >= times.expiresAt(pane.window().end()));
    emissions.add(emitted);
    newEvents = 0;
    countingFrom = at;
    if (job.mode() == StateMode.DISCARDING) {
      values.clear();
    } else if (job.mode() == StateMode.ACCUMULATING_AND_RETRACTING) {
      standing.add(emitted);
    }
  }
}
