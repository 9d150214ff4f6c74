package ministream.grader.explore.timeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ministream.grader.explore.replay.Replayed;
import ministream.grader.explore.timeline.Narrator.Account;
import ministream.grader.explore.timeline.Narrator.OpenPane;
import ministream.grader.explore.timeline.Picture.Band;
import ministream.grader.explore.timeline.Picture.Row;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Times;
import ministream.window.EmissionType;
import ministream.window.Window;

/** The part of a run that is shown, as a picture and as a frame for each of its rows. */
final class Timeline {
  static final int MOST_ROWS = 200;
  private static final int ROWS_BEFORE_THE_FOCUS = 60;
  private static final int MOST_BANDS = 200;
  private static final int MOST_PANES = 24;

  private final Scenario scenario;
  private final Wording words;
  private final Outcome outcome;
  private final List<List<String>> expected;
  private final List<List<String>> actual;
  private final int length;

  /** The indexes of the steps that can have a row. One past the last step is the input's end. */
  private final List<Integer> steps;

  /** Those that do have one. */
  private final List<Integer> shown;

  private final OptionalInt firstDifference;
  private final int focus;
  private final List<Row> rows = new ArrayList<>();
  private final List<Frame> frames = new ArrayList<>();
  private final SortedSet<Window> windows = new TreeSet<>();

  /** All that the page says about a row. */
  record Frame(
      String heading,
      List<String> sentences,
      List<String> expected,
      List<String> actual,
      List<OpenPane> panes,
      long paneCount) {}

  Timeline(Subject subject) {
    Replayed run = subject.run();
    this.scenario = run.scenario();
    this.words = subject.wording();
    this.outcome = run.actual();
    this.length = scenario.input().size();
    this.expected = run.expected().rows(length, words::emissionInFull);
    this.actual = outcome.rows(length, words::emissionInFull);
    this.steps = IntStream.rangeClosed(0, length).filter(this::deservesARow).boxed().toList();
    this.firstDifference = IntStream.rangeClosed(0, length).filter(this::differsAt).findFirst();
    this.focus =
        firstDifference.orElseGet(() -> outcome.late().isEmpty() ? 0 : outcome.late().get(0).at());
    int focusRow = Math.max(0, steps.indexOf(focus));
    boolean nearTheStart = focusRow < MOST_ROWS - ROWS_BEFORE_THE_FOCUS;
    int from =
        nearTheStart
            ? 0
            : Math.max(0, Math.min(focusRow - ROWS_BEFORE_THE_FOCUS, steps.size() - MOST_ROWS));
    this.shown = steps.subList(from, Math.min(steps.size(), from + MOST_ROWS));
    narrate();
  }

  private boolean differsAt(int at) {
    return !expected.get(at).equals(actual.get(at));
  }

  private boolean deservesARow(int at) {
    if (at == length) {
      return length == 0 || differsAt(at) || !outcome.pending().isEmpty() || outcome.retained() > 0;
    }
    boolean idle = expected.get(at).isEmpty() && actual.get(at).isEmpty();
    return !idle || words.showsIdleTicks() || !(scenario.input().get(at) instanceof Step.TickAt);
  }

  private void narrate() {
    Map<Integer, List<Emitted>> firings =
        outcome.fired().stream().collect(Collectors.groupingBy(Emitted::at));
    Narrator narrator = new Narrator(scenario.job(), words);
    int next = 0;
    for (int at : shown) {
      scenario.input().subList(next, at).forEach(narrator::pass);
      next = at + 1;
      add(at, firings.getOrDefault(at, List.of()), narrator);
    }
  }

  private void add(int at, List<Emitted> fired, Narrator narrator) {
    boolean end = at == length;
    Account account =
        end
            ? new Account(
                Optional.empty(),
                String.join(", ", actual.get(at)),
                List.of("The end of the input fires nothing: only a watermark does."))
            : narrator.tell(scenario.input().get(at));
    String number = end ? "" : words.number(at);
    String input = end ? "end of input" : words.step(scenario.input().get(at));
    rows.add(
        new Row(
            number,
            input,
            account.dot(),
            narrator.watermark(),
            account.remark(),
            fired,
            differsAt(at)));
    account
        .dot()
        .ifPresent(dot -> windows.addAll(scenario.job().layout().windowsHolding(dot.time())));
    fired.stream()
        .filter(emitted -> emitted.start() < emitted.end())
        .forEach(emitted -> windows.add(new Window(emitted.start(), emitted.end())));

    List<String> sentences = new ArrayList<>(account.sentences());
    if (fired.stream().anyMatch(emitted -> emitted.type() == EmissionType.EARLY)) {
      sentences.add(
          "early: the trigger "
              + words.trigger(scenario.job().trigger())
              + " holds, before the window is due.");
    }
    if (fired.stream().anyMatch(emitted -> emitted.type() == EmissionType.RETRACTION)) {
      sentences.add("retraction: a pane withdraws its last result before it sends the next.");
    }
    outcome.stop().stream()
        .filter(stop -> stop.at() == at)
        .forEach(stop -> sentences.add("The engine threw " + stop.cause()));
    String heading = number.isEmpty() ? input : words.numberTitle() + " " + number + ": " + input;
    frames.add(
        new Frame(
            heading,
            sentences,
            expected.get(at),
            actual.get(at),
            narrator.openPanes(MOST_PANES),
            narrator.paneCount()));
  }

  Picture picture() {
    Times times = new Times(scenario);
    List<Band> bands =
        windows.stream()
            .limit(MOST_BANDS)
            .map(
                window ->
                    new Band(
                        window,
                        rowOf(times.dueAt(window.end())),
                        rowOf(times.expiresAt(window.end()))))
            .toList();
    return new Picture(scenario.name(), words.settings(scenario.job()), words, rows, bands);
  }

  private int rowOf(int watermarkAt) {
    if (watermarkAt == length || watermarkAt > shown.get(shown.size() - 1)) {
      return shown.size();
    }
    return Math.max(-1, Collections.binarySearch(shown, watermarkAt));
  }

  List<Frame> frames() {
    return frames;
  }

  /** The row to open at: the first difference, or else the first late event. */
  int focusRow() {
    return Math.max(0, shown.indexOf(focus));
  }

  /** Says what is left out, if anything is. */
  String part() {
    String bands =
        windows.size() > MOST_BANDS
            ? " Of the %s windows, the first %s have a band.".formatted(windows.size(), MOST_BANDS)
            : "";
    if (shown.size() == steps.size()) {
      return bands.strip();
    }
    int first = steps.indexOf(shown.get(0)) + 1;
    List<String> numbers =
        rows.stream().map(Row::number).filter(number -> !number.isEmpty()).toList();
    return "Only a part is drawn: steps %s to %s of %s%s%s.%s"
        .formatted(
            first,
            first + shown.size() - 1,
            steps.size(),
            numbers.isEmpty()
                ? ""
                : " (%s %s to %s %s)"
                    .formatted(
                        words.numberTitle(),
                        numbers.get(0),
                        words.numberTitle(),
                        numbers.get(numbers.size() - 1)),
            first == 1
                ? ""
                : ", around the first "
                    + (firstDifference.isPresent() ? "difference" : "late event"),
            bands);
  }
}
