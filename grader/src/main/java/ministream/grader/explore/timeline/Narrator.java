package ministream.grader.explore.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import ministream.grader.explore.timeline.Picture.Dot;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Step;
import ministream.window.Window;

/** Follows the input step by step, and says what the rules make of each. It runs no stage code. */
final class Narrator {
  private static final int MOST_SENTENCES = 5;
  private static final int MOST_WINDOWS_NAMED = 2;

  private final Wording words;
  private final NavigableMap<Window, SortedMap<Literal, Long>> panes = new TreeMap<>();
  private Rules rules;
  private long paneCount;

  /** What the rules make of a step. */
  record Account(Optional<Dot> dot, String remark, List<String> sentences) {}

  /** A pane that is in memory. */
  record OpenPane(String key, String window, long events, String state) {}

  Narrator(Job job, Wording words) {
    this.words = words;
    this.rules = new Rules(job, OptionalLong.empty(), words);
  }

  /** Takes a step that is not drawn. */
  void pass(Step step) {
    if (step instanceof Step.Arrival event) {
      for (Window window : windowsOf(event)) {
        if (!rules.hasExpired(window.end())) {
          long events =
              panes
                  .computeIfAbsent(window, unused -> new TreeMap<>())
                  .merge(event.key(), 1L, Long::sum);
          paneCount += events == 1 ? 1 : 0;
        }
      }
    } else if (step instanceof Step.WatermarkAt mark && !rules.isDue(mark.time())) {
      rules = after(mark);
      while (!panes.isEmpty() && rules.hasExpired(panes.firstKey().end())) {
        paneCount -= panes.pollFirstEntry().getValue().size();
      }
    }
  }

  /** Takes a step, and explains it. */
  Account tell(Step step) {
    Account account;
    if (step instanceof Step.Arrival event) {
      account = ofEvent(event);
    } else if (step instanceof Step.WatermarkAt mark) {
      account = ofWatermark(mark);
    } else {
      account =
          new Account(
              Optional.empty(),
              "",
              List.of("A tick moves processing time, and never the watermark."));
    }
    pass(step);
    return account;
  }

  private Account ofEvent(Step.Arrival event) {
    List<Window> windows = windowsOf(event);
    Mark verdict = rules.verdictOn(windows);
    Optional<Dot> dot = Optional.of(new Dot(event.timestamp(), event.key().text(), verdict));
    if (verdict == Mark.UNASSIGNED) {
      return new Account(
          dot,
          "unassigned",
          List.of(
              "unassigned: " + words.time(event.timestamp()) + " lies in a gap between windows."));
    }
    if (verdict == Mark.LATE) {
      return new Account(
          dot, "late: to the side output", List.of(rules.whyLate(windows.get(windows.size() - 1))));
    }
    List<Window> joined =
        windows.stream().filter(window -> !rules.hasExpired(window.end())).toList();
    String names =
        joined.size() > MOST_WINDOWS_NAMED
            ? joined.size() + " windows"
            : joined.stream().map(rules::nameOf).collect(Collectors.joining(" and "));
    List<String> sentences = new ArrayList<>();
    windows.stream().limit(MOST_SENTENCES).map(rules::whyJoins).forEach(sentences::add);
    return new Account(
        dot,
        (joined.size() < windows.size() ? "joins only " : "joins ") + names,
        andMore(sentences, windows.size()));
  }

  private Account ofWatermark(Step.WatermarkAt mark) {
    if (rules.isDue(mark.time())) {
      return new Account(
          Optional.empty(),
          "ignored",
          List.of("ignored: it does not advance " + rules.now() + "."));
    }
    Rules next = after(mark);
    List<Window> changed =
        panes.keySet().stream()
            .takeWhile(window -> next.isDue(window.end()))
            .filter(window -> !rules.isDue(window.end()) || next.hasExpired(window.end()))
            .toList();
    if (changed.isEmpty()) {
      return new Account(
          Optional.empty(),
          "",
          List.of("Event time moves to " + next.now() + ". No pane falls due or expires."));
    }
    List<String> sentences = new ArrayList<>();
    changed.stream()
        .limit(MOST_SENTENCES)
        .map(window -> next.whyCloses(window, rules.isDue(window.end())))
        .forEach(sentences::add);
    List<Window> expiring = changed.stream().filter(window -> rules.isDue(window.end())).toList();
    String remark =
        switch (expiring.size()) {
          case 0 -> "";
          case 1 -> rules.nameOf(expiring.get(0)) + " expires";
          default -> expiring.size() + " windows expire";
        };
    return new Account(Optional.empty(), remark, andMore(sentences, changed.size()));
  }

  private static List<String> andMore(List<String> sentences, int windows) {
    if (windows > sentences.size()) {
      sentences.add("(" + windows + " windows in all.)");
    }
    return sentences;
  }

  private Rules after(Step.WatermarkAt mark) {
    return new Rules(rules.job(), OptionalLong.of(mark.time()), words);
  }

  private List<Window> windowsOf(Step.Arrival event) {
    return rules.job().layout().windowsHolding(event.timestamp());
  }

  OptionalLong watermark() {
    return rules.watermark();
  }

  long paneCount() {
    return paneCount;
  }

  /** The first so many, by start and key. */
  List<OpenPane> openPanes(int most) {
    return panes.entrySet().stream()
        .flatMap(
            window ->
                window.getValue().entrySet().stream().map(pane -> openPane(window.getKey(), pane)))
        .limit(most)
        .toList();
  }

  private OpenPane openPane(Window window, Map.Entry<Literal, Long> pane) {
    return new OpenPane(
        Wording.key(pane.getKey()),
        rules.nameOf(window),
        pane.getValue(),
        rules.stateOf(window.end()));
  }
}
