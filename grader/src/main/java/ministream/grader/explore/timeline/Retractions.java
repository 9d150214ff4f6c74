package ministream.grader.explore.timeline;

import java.util.List;
import java.util.stream.Stream;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.PaneLife;
import ministream.tests.scenario.Step;

/** Names the cause of a retraction. It needs all the panes, as a merge can lie far back. */
record Retractions(List<Step> input, List<PaneLife> panes, Wording words) {
  Note why(Emitted old) {
    Note own = words.about(old);
    String cause =
        panesOfTheKey(old)
            .filter(one -> one.window().start() == old.start() && one.window().end() == old.end())
            .findFirst()
            .map(pane -> causeOf(old, pane))
            .orElse("the oracle has no such pane");
    String why = "retraction: result #%s of %s in %s is withdrawn: %s.";
    return own.saying(why.formatted(old.sequence(), own.key().orElseThrow(), own.text(), cause));
  }

  private String causeOf(Emitted old, PaneLife pane) {
    int gone = pane.goneAt();
    if (gone <= old.at() && input.get(gone) instanceof Step.Arrival) {
      var larger = panesOfTheKey(old).filter(next -> next.isJoinedAt(gone)).findFirst();
      return event(gone) + " merged that session into " + words.about(larger.orElseThrow()).text();
    }
    if (old.at() > pane.dueAt()) {
      return "the straggler " + event(old.at()) + " joined the window after it was due";
    }
    return old.at() == pane.dueAt()
        ? "the window is due, and its ON_TIME result replaces the early one"
        : "more events have joined, and the trigger fires again";
  }

  private Stream<PaneLife> panesOfTheKey(Emitted old) {
    return panes.stream().filter(pane -> pane.key().equals(old.key()));
  }

  private String event(int at) {
    return words.step(input.get(at)) + " (" + words.place(at) + ")";
  }
}
