package ministream.grader.explore.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.explore.timeline.Picture.Dot;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.PaneLife;
import ministream.tests.scenario.Step;
import ministream.window.Window;

/**
 * Puts into words what the oracle makes of one step. It decides nothing itself.
 *
 * @param at the step's index in the input
 * @param watermark the one in force after the step
 * @param panes the oracle's, by start and key: at least those that are in memory around the step
 */
record Narrator(Job job, int at, OptionalLong watermark, List<PaneLife> panes, Wording words) {
  private static final int MOST_SENTENCES = 5;
  private static final int MOST_WINDOWS_NAMED = 2;

  /** A step explained: a few words for the picture, and sentences for beside it. */
  record Account(Optional<Dot> dot, String remark, List<String> sentences) {
    Account(String remark, String sentence) {
      this(Optional.empty(), remark, List.of(sentence));
    }
  }

  /** A pane that is in memory. */
  record OpenPane(String key, String window, String span, long events, String state) {}

  Account ofEvent(Step.Arrival event) {
    List<Window> windows = job.layout().windowsHolding(event.timestamp());
    List<PaneLife> joined = panes.stream().filter(pane -> pane.isJoinedAt(at)).toList();
    if (windows.isEmpty()) {
      String why = "unassigned: %s lies in a gap between windows.";
      return about(
          event,
          Mark.UNASSIGNED,
          "unassigned",
          List.of(why.formatted(words.time(event.timestamp()))));
    }
    if (joined.isEmpty()) {
      Window last = windows.get(windows.size() - 1);
      String why = "late: %s. The window %s has expired, so the event goes to the side output.";
      return about(
          event,
          Mark.LATE,
          "late: to the side output",
          List.of(why.formatted(expiry(last), name(last))));
    }
    if (job.layout().kind() == Layout.Kind.SESSIONS && joined.get(0).arrivals().get(0) == at) {
      return ofNewSession(event, windows.get(0), joined.get(0));
    }
    Stream<String> missed =
        windows.stream()
            .limit(windows.size() - joined.size())
            .map(
                window ->
                    "not in %s, which has expired: %s.".formatted(name(window), expiry(window)));
    String names =
        joined.size() > MOST_WINDOWS_NAMED
            ? joined.size() + " windows"
            : joined.stream().map(pane -> name(pane.window())).collect(Collectors.joining(" and "));
    return about(
        event,
        joined.stream().allMatch(this::isDue) ? Mark.WITHIN_LATENESS : Mark.IN_TIME,
        (joined.size() < windows.size() ? "joins only " : "joins ") + names,
        firstFew(Stream.concat(missed, joined.stream().map(this::whyJoined)), windows.size()));
  }

  private Account ofNewSession(Step.Arrival event, Window claim, PaneLife session) {
    String name = name(session.window());
    String parts = session.parts().stream().map(this::name).collect(Collectors.joining(" and "));
    String remark =
        switch (session.parts().size()) {
          case 0 -> "opens " + name;
          case 1 -> "extends " + parts + " to " + name;
          default -> "merges " + parts + " into " + name;
        };
    String why =
        parts.isEmpty()
            ? "new session: the event claims %s, which meets no session of its key.".formatted(name)
            : "merge: the event claims %s, which overlaps or touches %s. Together they become a new pane."
                .formatted(name(claim), parts);
    Mark mark = isDue(session) ? Mark.WITHIN_LATENESS : Mark.IN_TIME;
    return about(event, mark, remark, List.of(why, whyJoined(session)));
  }

  private static Account about(Step.Arrival event, Mark mark, String remark, List<String> why) {
    return new Account(
        Optional.of(new Dot(event.timestamp(), event.key().text(), mark)), remark, why);
  }

  private String whyJoined(PaneLife pane) {
    Window window = pane.window();
    String end = end(window);
    if (isDue(pane)) {
      return "within the allowed lateness: %s <= %s < %s. The event joins %s, which fires at once."
          .formatted(end, now(), endPlusLateness(window), name(window));
    }
    String why = watermark.isEmpty() ? "there is no watermark yet" : now() + " < " + end;
    return "in time: %s. The event joins %s.".formatted(why, name(window));
  }

  Account ofWatermark(boolean advances) {
    if (!advances) {
      return new Account("ignored", "ignored: it does not advance " + now() + ".");
    }
    SortedMap<Window, PaneLife> changed = new TreeMap<>();
    panes.stream()
        .filter(pane -> pane.isInMemoryAfter(at - 1) && (pane.dueAt() == at || pane.goneAt() == at))
        .forEach(pane -> changed.put(pane.window(), pane));
    if (changed.isEmpty()) {
      return new Account("", "Event time moves to " + now() + ". No pane falls due or expires.");
    }
    List<PaneLife> expiring = changed.values().stream().filter(pane -> pane.dueAt() < at).toList();
    String remark =
        switch (expiring.size()) {
          case 0 -> "";
          case 1 -> name(expiring.get(0).window()) + " expires";
          default -> expiring.size() + " windows expire";
        };
    Stream<String> sentences = changed.values().stream().map(this::whyClosed);
    return new Account(Optional.empty(), remark, firstFew(sentences, changed.size()));
  }

  private String whyClosed(PaneLife pane) {
    Window window = pane.window();
    if (pane.dueAt() < at) {
      return "expired: %s. The panes of %s are dropped.".formatted(expiry(window), name(window));
    }
    String fate = pane.goneAt() == at ? "dropped" : keptUntil(window);
    return "due: %s <= %s. The window %s closes, and its panes are %s."
        .formatted(end(window), now(), name(window), fate);
  }

  private static List<String> firstFew(Stream<String> sentences, int windows) {
    Stream<String> count = Stream.of("(" + windows + " windows in all.)");
    return Stream.concat(
            sentences.limit(MOST_SENTENCES), count.filter(unused -> windows > MOST_SENTENCES))
        .toList();
  }

  /** Why panes that fall due here emit nothing, if there are any. */
  Stream<String> whySilent(List<Emitted> fired) {
    Set<Waiting> firing =
        fired.stream()
            .map(one -> new Waiting(one.key(), one.start(), one.end()))
            .collect(Collectors.toSet());
    return panes.stream()
        .filter(pane -> pane.isInMemoryAfter(at - 1) && pane.dueAt() == at)
        .filter(
            pane ->
                !firing.contains(
                    new Waiting(pane.key(), pane.window().start(), pane.window().end())))
        .limit(MOST_SENTENCES)
        .map(
            pane ->
                ("no output: the pane of %s in %s has had no event since it fired early. Discarding"
                        + " released its values then, and an emission is never empty.")
                    .formatted(words.key(pane.key().text()), name(pane.window())));
  }

  Stream<PaneLife> inMemory() {
    return panes.stream().filter(pane -> pane.isInMemoryAfter(at));
  }

  OpenPane describe(PaneLife pane) {
    String state = isDue(pane) ? "due, " + keptUntil(pane.window()) : "not yet due";
    String span = Svg.span(pane.window().start(), pane.window().end());
    return new OpenPane(
        words.key(pane.key().text()), name(pane.window()), span, pane.eventsAfter(at), state);
  }

  private boolean isDue(PaneLife pane) {
    return pane.dueAt() <= at;
  }

  private String name(Window window) {
    return words.window(window.start(), window.end());
  }

  private String now() {
    return words.watermark(watermark.orElseThrow());
  }

  private String keptUntil(Window window) {
    return "kept until " + words.watermark(job.expiryOf(window.end()));
  }

  private String expiry(Window window) {
    return endPlusLateness(window) + " <= " + now();
  }

  private String endPlusLateness(Window window) {
    return end(window) + " + allowed lateness " + words.span(job.allowedLateness());
  }

  private String end(Window window) {
    return "window end " + words.time(window.end());
  }
}
