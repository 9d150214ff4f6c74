package ministream.grader.explore.quiz;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.TriggerRule;
import ministream.window.EmissionType;
import ministream.window.StateMode;
import ministream.window.Window;

/**
 * Works through a scenario as someone would who holds some wrong beliefs. It knows nothing of the
 * quiz's forks, so it can check that a wrong choice really follows from the beliefs that it names.
 */
final class Believer {
  private static final long NO_WATERMARK = -1000;

  private final List<String> beliefs;
  private final Job job;
  private final List<Pane> panes = new ArrayList<>();
  private final List<Arrival> seen = new ArrayList<>();
  private final List<Emitted> fired = new ArrayList<>();
  private final List<Diverted> late = new ArrayList<>();
  private final Map<Literal, Long> watermarkOfKey = new HashMap<>();
  private long watermark = NO_WATERMARK;
  private long now;
  private int at;

  private static final class Pane {
    Literal key;
    Window window;
    List<Arrival> events = new ArrayList<>();
    List<Literal> lastResult = List.of();
    long newEvents;
    long since;
    boolean due;
  }

  private Believer(Job job, List<String> beliefs) {
    this.job = job;
    this.beliefs = beliefs;
  }

  static Outcome expects(Scenario scenario, List<String> beliefs) {
    return new Believer(scenario.job(), beliefs).run(scenario.input());
  }

  private boolean thinks(String id) {
    return beliefs.contains(id);
  }

  private long oneIf(String id) {
    return thinks(id) ? 1 : 0;
  }

  private Outcome run(List<Step> input) {
    for (at = 0; at < input.size(); at++) {
      if (input.get(at) instanceof Arrival event) {
        arrive(event);
      } else if (input.get(at) instanceof Step.TickAt tick) {
        now = tick.now();
        panes.forEach(this::askTheTrigger);
      } else if (input.get(at) instanceof Step.WatermarkAt mark) {
        advance(mark.time());
      }
    }
    if (thinks("end-of-input-fires-everything")) {
      advance(Long.MAX_VALUE);
    }
    List<Waiting> pending =
        panes.stream()
            .filter(pane -> !pane.due)
            .map(pane -> new Waiting(pane.key, pane.window.start(), pane.window.end()))
            .toList();
    return new Outcome(fired, late, List.of(), pending, panes.size(), List.of());
  }

  private long dueAt(Window window) {
    return window.end()
        + oneIf("fires-only-past-the-end")
        - oneIf("fires-at-end-minus-one")
        + oneIf("lateness-delays-the-firing") * job.allowedLateness()
        - oneIf("a-session-ends-at-its-last-event") * job.layout().size();
  }

  private long expiresAt(Window window) {
    long lateness = thinks("a-straggler-is-late") ? 0 : job.allowedLateness();
    long shift = oneIf("expires-only-past-its-time") - oneIf("expires-one-early");
    return thinks("a-fired-window-stays-for-ever")
        ? Long.MAX_VALUE
        : Math.max(dueAt(window), window.end() + lateness + shift);
  }

  private List<Window> windowsOf(long time) {
    Layout given = job.layout();
    boolean swapped = thinks("size-and-slide-are-swapped");
    long size = swapped ? given.slide() : given.size();
    long slide = swapped ? given.size() : given.slide();
    long offset = thinks("offset-is-added-to-the-time") ? -given.offset() : given.offset();
    offset = thinks("starts-at-the-first-event") ? seen.get(0).timestamp() : offset;
    if (thinks("remainder-for-negative-times")) {
      return List.of(new Window(time - time % size, time - time % size + size));
    }
    List<Window> windows = new ArrayList<>();
    long taken = time - oneIf("boundary-goes-to-the-earlier-window");
    for (long start = taken - size + 1 - oneIf("includes-its-end"); start <= taken; start++) {
      if ((start - offset) % slide == 0 && (start >= 0 || !thinks("no-window-starts-below-zero"))) {
        windows.add(new Window(start, start + size));
      }
    }
    return thinks("one-window-an-event") ? List.of(windows.get(windows.size() - 1)) : windows;
  }

  private void arrive(Arrival event) {
    seen.add(event);
    long time = event.timestamp();
    Literal key = thinks("keys-share-a-pane") ? Literal.of("a") : event.key();
    if (job.layout().kind() == Layout.Kind.SESSIONS) {
      join(mergedSession(key, time), event, watermark);
      return;
    }
    long mark =
        thinks("each-key-has-its-own-watermark")
            ? watermarkOfKey.getOrDefault(key, NO_WATERMARK)
            : watermark;
    List<Window> all = windowsOf(time);
    List<Window> live = all.stream().filter(window -> mark < expiresAt(window)).toList();
    if (live.isEmpty()
        || (thinks("behind-the-watermark-is-late") && time < mark)
        || (thinks("lateness-counts-from-the-event") && time + job.allowedLateness() < mark)
        || (thinks("one-expired-window-makes-it-late") && live.size() < all.size())) {
      late.add(new Diverted(at, event.value()));
      return;
    }
    for (Window window : thinks("an-expired-window-is-reopened") ? all : live) {
      join(paneOf(key, window), event, mark);
    }
  }

  private Pane paneOf(Literal key, Window window) {
    for (Pane pane : panes) {
      if (pane.key.equals(key) && pane.window.equals(window)) {
        return pane;
      }
    }
    Pane pane = new Pane();
    pane.key = key;
    pane.window = window;
    pane.since = thinks("every-counts-from-zero") ? 0 : now;
    if (thinks("a-result-carries-over")) {
      seen.stream()
          .filter(old -> old.key().equals(key) && old.timestamp() < window.start())
          .forEach(pane.events::add);
    }
    panes.add(pane);
    return pane;
  }

  private Pane mergedSession(Literal key, long time) {
    long gap = job.layout().size();
    long reach =
        oneIf("the-gap-counts-from-the-sessions-end") * gap - oneIf("touching-sessions-stay-apart");
    long back = thinks("sessions-grow-only-forwards") ? 0 : gap + reach;
    List<Pane> parts =
        panes.stream()
            .filter(pane -> pane.key.equals(key))
            .filter(pane -> time >= pane.window.start() - back && time <= pane.window.end() + reach)
            .limit(thinks("sessions-are-never-bridged") ? 1 : 2)
            .toList();
    panes.removeAll(parts);
    long start = parts.stream().mapToLong(part -> part.window.start()).reduce(time, Math::min);
    long end = parts.stream().mapToLong(part -> part.window.end()).reduce(time + gap, Math::max);
    Pane merged = paneOf(key, new Window(start, end));
    parts.forEach(part -> merged.events.addAll(part.events));
    return merged;
  }

  private void join(Pane pane, Arrival event, long mark) {
    pane.events.add(event);
    pane.newEvents++;
    if (dueAt(pane.window) <= mark) {
      boolean first = !pane.due && thinks("a-first-firing-is-on-time");
      pane.due = true;
      fire(pane, first ? EmissionType.ON_TIME : EmissionType.LATE);
    }
    askTheTrigger(pane);
  }

  private void askTheTrigger(Pane pane) {
    boolean spent = thinks("a-trigger-fires-once") && !pane.lastResult.isEmpty();
    if (!pane.due && !spent && pane.newEvents > 0 && holds(job.trigger(), pane)) {
      fire(pane, EmissionType.EARLY);
    }
  }

  private boolean holds(TriggerRule rule, Pane pane) {
    long more = oneIf("a-trigger-waits-for-more");
    if (rule instanceof TriggerRule.AfterCount count) {
      boolean ofAllKeys = thinks("count-takes-in-other-keys");
      return ofAllKeys
          ? seen.size() % count.events() == 0
          : pane.newEvents >= count.events() + more;
    }
    if (rule instanceof TriggerRule.AfterTime every) {
      return now - pane.since >= (thinks("every-fires-at-each-tick") ? 1 : every.interval() + more);
    }
    if (rule instanceof TriggerRule.Combined both) {
      boolean all =
          thinks("or-needs-both-parts") || (both.all() && !thinks("and-needs-only-one-part"));
      return both.parts().stream().filter(part -> holds(part, pane)).count() >= (all ? 2 : 1);
    }
    return false;
  }

  private void advance(long time) {
    watermark = thinks("a-watermark-can-move-back") ? time : Math.max(watermark, time);
    seen.forEach(event -> watermarkOfKey.put(event.key(), watermark));
    if (thinks("an-empty-window-fires")) {
      for (long empty = seen.get(0).timestamp(); empty < time; empty++) {
        paneOf(seen.get(0).key(), windowsOf(empty).get(0));
      }
    }
    if (!thinks("fires-in-order-of-arrival")) {
      panes.sort(Comparator.comparing(pane -> pane.key));
      panes.sort(
          Comparator.comparing(pane -> thinks("fires-key-by-key") ? 0 : pane.window.start()));
    }
    for (Pane pane : panes) {
      if (!pane.due && dueAt(pane.window) <= watermark) {
        pane.due = true;
        if (!thinks("a-trigger-replaces-the-on-time-firing")) {
          fire(pane, EmissionType.ON_TIME);
        }
      }
    }
    panes.removeIf(pane -> expiresAt(pane.window) <= watermark);
  }

  private StateMode mode() {
    if (thinks("discarding-keeps-the-values") || thinks("retracting-withdraws-nothing")) {
      return StateMode.ACCUMULATING;
    }
    if (thinks("accumulating-retracts")) {
      return StateMode.ACCUMULATING_AND_RETRACTING;
    }
    return thinks("each-firing-holds-only-what-is-new") ? StateMode.DISCARDING : job.mode();
  }

  private void fire(Pane pane, EmissionType type) {
    if (pane.events.isEmpty() && !thinks("an-empty-window-fires")) {
      return;
    }
    if (mode() == StateMode.ACCUMULATING_AND_RETRACTING && !pane.lastResult.isEmpty()) {
      emit(pane, EmissionType.RETRACTION);
    }
    if (thinks("values-are-sorted-by-time")) {
      pane.events.sort(Comparator.comparing(Arrival::timestamp));
    }
    pane.lastResult = pane.events.stream().map(Arrival::value).toList();
    emit(pane, type);
    pane.newEvents = 0;
    pane.since = thinks("a-trigger-is-never-reset") ? pane.since : now;
    if (mode() == StateMode.DISCARDING) {
      pane.events.clear();
    }
  }

  private void emit(Pane pane, EmissionType type) {
    Window window = pane.window;
    fired.add(
        new Emitted(at, pane.key, window.start(), window.end(), type, pane.lastResult, 1, false));
  }
}
