package ministream.grader.explore.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import ministream.grader.explore.timeline.Picture.Band;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.PaneLife;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Times;
import ministream.window.Window;

/**
 * Chooses the bands of an excerpt. A fixed window has one from the top of the picture, and a
 * session from the event that gives it its bounds.
 */
record Bands(Scenario scenario, Times times, Excerpt excerpt, Wording words) {
  /** The bands in order of start. The panes come from the oracle, and the firings from the run. */
  List<Band> of(List<PaneLife> panes, List<Emitted> fired) {
    Layout layout = scenario.job().layout();
    if (layout.kind() == Layout.Kind.SESSIONS) {
      return panes.stream()
          .filter(this::changesInTheExcerpt)
          .map(this::ofSession)
          .sorted(Comparator.comparing(Band::window))
          .toList();
    }
    SortedSet<Window> windows = new TreeSet<>();
    for (int at : excerpt.shown()) {
      if (at < scenario.input().size() && scenario.input().get(at) instanceof Step.Arrival event) {
        windows.addAll(layout.windowsHolding(event.timestamp()));
      }
    }
    fired.stream()
        .filter(emitted -> excerpt.shows(emitted.at()) && emitted.start() < emitted.end())
        .forEach(emitted -> windows.add(new Window(emitted.start(), emitted.end())));
    return windows.stream().map(this::ofFixed).toList();
  }

  private boolean changesInTheExcerpt(PaneLife pane) {
    return pane.arrivals().stream().anyMatch(excerpt::shows)
        || excerpt.shows(pane.dueAt())
        || excerpt.shows(pane.goneAt());
  }

  private Band ofFixed(Window window) {
    int due = excerpt.rowOf(times.dueAt(window.end()));
    return new Band(
        window, Optional.empty(), false, -1, due, excerpt.rowOf(times.expiresAt(window.end())));
  }

  private Band ofSession(PaneLife pane) {
    int opened = pane.arrivals().get(0);
    return new Band(
        pane.window(),
        Optional.of(words.key(pane.key().text())),
        !pane.parts().isEmpty(),
        excerpt.rowOf(opened),
        excerpt.rowOf(Math.min(pane.goneAt(), Math.max(opened, pane.dueAt()))),
        excerpt.rowOf(pane.goneAt()));
  }
}
