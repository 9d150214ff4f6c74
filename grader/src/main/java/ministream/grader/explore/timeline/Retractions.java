package ministream.grader.explore.timeline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.PaneLife;
import ministream.tests.scenario.Step;

/** Names the cause of a retraction. */
final class Retractions {
  private final List<Step> input;
  private final Wording words;
  private final Map<Waiting, PaneLife> byName = new HashMap<>();
  private final Map<Integer, PaneLife> byFirstEvent = new HashMap<>();

  /** It needs all of the run's panes, because a merge can lie before the first row. */
  Retractions(List<Step> input, List<PaneLife> panes, Wording words) {
    this.input = input;
    this.words = words;
    for (PaneLife pane : panes) {
      byName.put(new Waiting(pane.key(), pane.window().start(), pane.window().end()), pane);
      byFirstEvent.put(pane.arrivals().get(0), pane);
    }
  }

  Note why(Emitted old) {
    Note own = words.about(old);
    PaneLife pane = byName.get(new Waiting(old.key(), old.start(), old.end()));
    String cause = pane == null ? "the oracle has no such pane" : causeOf(old, pane);
    String why = "retraction: result #%s of %s in %s is withdrawn: %s.";
    return own.saying(why.formatted(old.sequence(), own.key().orElseThrow(), own.text(), cause));
  }

  private String causeOf(Emitted old, PaneLife pane) {
    int gone = pane.goneAt();
    if (gone <= old.at() && input.get(gone) instanceof Step.Arrival) {
      return event(gone)
          + " merged that session into "
          + words.about(byFirstEvent.get(gone)).text();
    }
    if (old.at() > pane.dueAt()) {
      return "the straggler " + event(old.at()) + " joined the window after it was due";
    }
    return old.at() == pane.dueAt()
        ? "the window is due, and its ON_TIME result replaces the early one"
        : "more events have joined, and the trigger fires again";
  }

  private String event(int at) {
    return words.step(input.get(at)) + " (" + words.place(at) + ")";
  }
}
