package ministream.grader.explore.timeline;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import ministream.grader.explore.timeline.Picture.Dot;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.PaneLife;
import ministream.tests.scenario.Step;
import ministream.window.Window;

/**
 * Puts into words what the oracle makes of one step. It decides nothing itself.
 *
 * @param at the step's index in the input
 * @param watermark the watermark after the step
 * @param panes the oracle's panes by start and key, at least those that are in memory at this step
 */
record Narrator(Job job, int at, OptionalLong watermark, List<PaneLife> panes, Wording words) {
  private static final int MOST_WINDOWS_NAMED = 2;

  /** Explains a step. The remark goes into the picture, and the sentences go beside it. */
  record Account(Optional<Dot> dot, Note remark, Listing sentences) {
    Account(String remark, String sentence) {
      this(Optional.empty(), new Note(remark), Listing.of(new Note(sentence)));
    }

    Account(Dot dot, Note remark, Note... sentences) {
      this(Optional.of(dot), remark, Listing.of(sentences));
    }
  }

  Account ofEvent(Step.Arrival event) {
    List<Window> windows = job.layout().windowsHolding(event.timestamp());
    List<PaneLife> joined = panes.stream().filter(pane -> pane.isJoinedAt(at)).toList();
    Dot dot = new Dot(event.timestamp(), event.key().text(), markOf(windows, joined));
    Note own = words.about(dot);
    if (windows.isEmpty()) {
      String why = "unassigned: %s lies in a gap between windows.".formatted(own.text());
      return new Account(dot, own.saying("unassigned"), own.saying(why));
    }
    if (joined.isEmpty()) {
      Window last = windows.get(windows.size() - 1);
      String why = "late: %s. The window %s has expired, so the event goes to the side output.";
      Note sentence = own.saying(why.formatted(expiry(last), name(last)));
      return new Account(dot, own.saying("late: to the side output"), sentence);
    }
    if (job.layout().kind() == Layout.Kind.SESSIONS && joined.get(0).arrivals().get(0) == at) {
      return ofNewSession(dot, windows.get(0), joined.get(0));
    }
    int missed = windows.size() - joined.size();
    IntFunction<Note> why =
        i -> i < missed ? whyMissed(own, windows.get(i)) : whyJoined(joined.get(i - missed));
    String names =
        joined.size() > MOST_WINDOWS_NAMED
            ? joined.size() + " windows"
            : joined.stream().map(pane -> name(pane.window())).collect(joining(" and "));
    Note remark = own.saying((missed > 0 ? "joins only " : "joins ") + names);
    return new Account(Optional.of(dot), remark, Listing.sentences("window", windows.size(), why));
  }

  private Mark markOf(List<Window> windows, List<PaneLife> joined) {
    if (joined.isEmpty()) {
      return windows.isEmpty() ? Mark.UNASSIGNED : Mark.LATE;
    }
    return joined.stream().allMatch(this::isDue) ? Mark.WITHIN_LATENESS : Mark.IN_TIME;
  }

  private Account ofNewSession(Dot dot, Window claim, PaneLife session) {
    Note own = words.about(session);
    String parts = session.parts().stream().map(this::name).collect(joining(" and "));
    String remark =
        switch (session.parts().size()) {
          case 0 -> "opens ";
          case 1 -> "extends " + parts + " to ";
          default -> "merges " + parts + " into ";
        };
    String why =
        parts.isEmpty()
            ? "new session: the event claims %s, which meets no session of its key."
            : "merge: the event claims %s, which overlaps or touches %s. Together they become a new pane.";
    Note sentence = own.saying(why.formatted(name(claim), parts));
    return new Account(dot, own.saying(remark + own.text()), sentence, whyJoined(session));
  }

  private Note whyMissed(Note event, Window window) {
    Note own = words.about(event.key(), window.start(), window.end());
    return own.saying("not in %s, which has expired: %s.".formatted(own.text(), expiry(window)));
  }

  private Note whyJoined(PaneLife pane) {
    Note own = words.about(pane);
    String end = end(pane.window());
    if (isDue(pane)) {
      return own.saying(
          "within the allowed lateness: %s <= %s < %s. The event joins %s, which fires at once."
              .formatted(end, now(), endPlusLateness(pane.window()), own.text()));
    }
    String why = watermark.isEmpty() ? "there is no watermark yet" : now() + " < " + end;
    return own.saying("in time: %s. The event joins %s.".formatted(why, own.text()));
  }

  Account ofWatermark(boolean advances) {
    if (!advances) {
      return new Account("ignored", "ignored: it does not advance " + now() + ".");
    }
    List<PaneLife> changed =
        inMemoryAfter(at - 1).filter(pane -> pane.dueAt() == at || pane.goneAt() == at).toList();
    if (changed.isEmpty()) {
      return new Account("", "Event time moves to " + now() + ". No pane falls due or expires.");
    }
    List<PaneLife> expiring = changed.stream().filter(pane -> pane.dueAt() < at).toList();
    List<Window> expired = expiring.stream().map(PaneLife::window).distinct().toList();
    String remark =
        switch (expired.size()) {
          case 0 -> "";
          case 1 -> name(expired.get(0)) + " expires";
          default -> expired.size() + " windows expire";
        };
    var groups =
        List.copyOf(
            changed.stream()
                .collect(groupingBy(PaneLife::window, TreeMap::new, toList()))
                .values());
    Listing why = Listing.sentences("window", groups.size(), i -> whyClosed(groups.get(i)));
    return new Account(Optional.empty(), about(expiring, remark), why);
  }

  private Note whyClosed(List<PaneLife> ofOneWindow) {
    PaneLife pane = ofOneWindow.get(0);
    Window window = pane.window();
    String fate = pane.goneAt() == at ? "dropped" : keptUntil(window);
    return about(
        ofOneWindow,
        pane.dueAt() < at
            ? "expired: %s. The panes of %s are dropped.".formatted(expiry(window), name(window))
            : "due: %s <= %s. The window %s closes, and its panes are %s."
                .formatted(end(window), now(), name(window), fate));
  }

  /** Says why a discarding pane that falls due at this step emits nothing. */
  Listing whySilent(List<Emitted> fired) {
    Set<Note> firing = Set.copyOf(fired.stream().map(words::about).toList());
    Stream<Note> due = inMemoryAfter(at - 1).filter(pane -> pane.dueAt() == at).map(words::about);
    String why =
        "no output: the pane of %s in %s has had no event since it fired early. Discarding"
            + " released its values then, and an emission is never empty.";
    List<Note> silent =
        due.filter(pane -> !firing.contains(pane))
            .map(pane -> pane.saying(why.formatted(pane.key().orElseThrow(), pane.text())))
            .toList();
    return Listing.sentences("silent pane", silent.size(), silent::get);
  }

  Stream<PaneLife> inMemoryAfter(int step) {
    return panes.stream().filter(pane -> pane.isInMemoryAfter(step));
  }

  private Note about(List<PaneLife> some, String text) {
    return Note.about(some.stream().map(words::about).toList(), text);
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

  String keptUntil(Window window) {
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
