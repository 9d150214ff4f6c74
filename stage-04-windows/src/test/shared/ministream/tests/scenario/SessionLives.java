package ministream.tests.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import ministream.tests.scenario.Step.Arrival;
import ministream.window.Window;

/** The oracle's sessions: which panes there are, and which become part of which. */
final class SessionLives {
  private final Times times;
  private final List<PaneLife> panes = new ArrayList<>();

  /** For each key, the indexes in {@code panes} of the sessions that are not merged, by start. */
  private final Map<Literal, NavigableMap<Long, Integer>> unmerged = new HashMap<>();

  private SessionLives(Times times) {
    this.times = times;
  }

  /** Every pane, in the order that they open. */
  static List<PaneLife> of(Scenario scenario, Times times) {
    SessionLives lives = new SessionLives(times);
    for (int at = 0; at < scenario.input().size(); at++) {
      if (scenario.input().get(at) instanceof Arrival event) {
        lives.take(
            at, event.key(), scenario.job().layout().windowsHolding(event.timestamp()).get(0));
      }
    }
    return lives.panes;
  }

  private void take(int at, Literal key, Window claim) {
    NavigableMap<Long, Integer> ofKey = unmerged.computeIfAbsent(key, unused -> new TreeMap<>());
    List<Integer> touched =
        ofKey.headMap(claim.end(), true).descendingMap().values().stream()
            .takeWhile(index -> panes.get(index).window().end() >= claim.start())
            .toList();
    List<Integer> parts = new ArrayList<>();
    Window span = claim;
    for (int index : touched) {
      Window window = panes.get(index).window();
      ofKey.remove(window.start());
      if (panes.get(index).goneAt() > at) {
        parts.add(0, index);
        span =
            new Window(Math.min(span.start(), window.start()), Math.max(span.end(), window.end()));
      }
    }
    if (parts.size() == 1 && panes.get(parts.get(0)).window().equals(span)) {
      panes.get(parts.get(0)).arrivals().add(at);
      ofKey.put(span.start(), parts.get(0));
    } else if (at < times.expiresAt(span.end())) {
      ofKey.put(span.start(), panes.size());
      open(at, key, span, parts);
    }
  }

  private void open(int at, Literal key, Window window, List<Integer> parts) {
    List<PaneLife> merged = parts.stream().map(panes::get).toList();
    parts.forEach(index -> panes.set(index, panes.get(index).mergedAt(at)));
    panes.add(
        new PaneLife(
            key,
            window,
            new ArrayList<>(List.of(at)),
            times.dueAt(window.end()),
            times.expiresAt(window.end()),
            merged.stream().map(PaneLife::window).toList(),
            merged.stream().mapToInt(part -> part.eventsAfter(at)).sum()));
  }
}
