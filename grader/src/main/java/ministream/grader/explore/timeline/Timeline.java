package ministream.grader.explore.timeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ministream.grader.explore.replay.Replayed;
import ministream.grader.explore.timeline.Narrator.Account;
import ministream.grader.explore.timeline.Narrator.OpenPane;
import ministream.grader.explore.timeline.Picture.Band;
import ministream.grader.explore.timeline.Picture.Row;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.PaneLife;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Times;
import ministream.window.EmissionType;
import ministream.window.Window;

/** The part of a run that is shown, as a picture and as a frame for each of its rows. */
public final class Timeline {
  static final int MOST_ROWS = 200;
  private static final int ROWS_BEFORE_THE_FOCUS = 60;
  private static final int MOST_BANDS = 200;

  private final Replayed run;
  private final Scenario scenario;
  private final Times times;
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

  public Timeline(Replayed run, Wording words) {
    this.run = run;
    this.scenario = run.scenario();
    this.times = new Times(scenario);
    this.words = words;
    this.outcome = run.actual();
    this.length = scenario.input().size();
    this.expected = run.expected().rows(length, words::emissionInFull);
    this.actual = outcome.rows(length, words::emissionInFull);
    this.steps = IntStream.rangeClosed(0, length).filter(this::hasARow).boxed().toList();
    this.firstDifference = IntStream.rangeClosed(0, length).filter(this::differsAt).findFirst();
    this.focus =
        firstDifference.orElseGet(() -> outcome.late().isEmpty() ? 0 : outcome.late().get(0).at());
    int focusRow = Math.max(0, steps.indexOf(focus));
    int before = focusRow < MOST_ROWS - ROWS_BEFORE_THE_FOCUS ? focusRow : ROWS_BEFORE_THE_FOCUS;
    int from = Math.max(0, Math.min(focusRow - before, steps.size() - MOST_ROWS));
    this.shown = steps.subList(from, Math.min(steps.size(), from + MOST_ROWS));
    narrate();
  }

  private boolean differsAt(int at) {
    return !expected.get(at).equals(actual.get(at));
  }

  private boolean hasARow(int at) {
    if (at == length) {
      return length == 0 || differsAt(at) || !outcome.pending().isEmpty() || outcome.retained() > 0;
    }
    boolean idle = expected.get(at).isEmpty() && actual.get(at).isEmpty();
    return !idle || words.showsIdleTicks() || !(scenario.input().get(at) instanceof Step.TickAt);
  }

  private void narrate() {
    Map<Integer, List<Emitted>> firings =
        outcome.fired().stream().collect(Collectors.groupingBy(Emitted::at));
    List<PaneLife> panes =
        BatchOracle.panes(scenario).stream()
            .filter(
                pane ->
                    pane.arrivals().get(0) <= shown.get(last()) && pane.goneAt() >= shown.get(0))
            .toList();
    for (int at : shown) {
      int step = Math.min(at, length - 1); // The end of the input changes no pane.
      Narrator narrator =
          new Narrator(scenario.job(), step, times.watermarkAfter(at), panes, words);
      add(at, firings.getOrDefault(at, List.of()), narrator);
    }
  }

  private Account account(int at, Narrator narrator) {
    if (at == length) {
      String why = "The end of the input fires nothing: only a watermark does.";
      return new Account(String.join(", ", actual.get(at)), why);
    }
    Step step = scenario.input().get(at);
    if (step instanceof Step.Arrival event) {
      return narrator.ofEvent(event);
    }
    return step instanceof Step.WatermarkAt mark
        ? narrator.ofWatermark(times.dueAt(mark.time()) == at)
        : new Account("", "A tick moves processing time, and never the watermark.");
  }

  private void add(int at, List<Emitted> fired, Narrator narrator) {
    boolean end = at == length;
    Account account = account(at, narrator);
    String number = end ? "" : words.number(at);
    String input = end ? "end of input" : words.step(scenario.input().get(at));
    OptionalLong watermark = narrator.watermark();
    rows.add(
        new Row(number, input, account.dot(), watermark, account.remark(), fired, differsAt(at)));
    account
        .dot()
        .ifPresent(dot -> windows.addAll(scenario.job().layout().windowsHolding(dot.time())));
    fired.stream()
        .filter(emitted -> emitted.start() < emitted.end())
        .forEach(emitted -> windows.add(new Window(emitted.start(), emitted.end())));

    List<String> sentences = new ArrayList<>(account.sentences());
    if (fired.stream().anyMatch(emitted -> emitted.type() == EmissionType.EARLY)) {
      String trigger = words.trigger(scenario.job().trigger());
      sentences.add("early: the trigger " + trigger + " holds, before the window is due.");
    }
    if (fired.stream().anyMatch(emitted -> emitted.type() == EmissionType.RETRACTION)) {
      sentences.add("retraction: a pane withdraws its last result before it sends the next.");
    }
    outcome.stop().stream()
        .filter(stop -> stop.at() == at)
        .forEach(stop -> sentences.add("The engine threw " + stop.cause()));
    String heading = number.isEmpty() ? input : words.numberTitle() + " " + number + ": " + input;
    List<OpenPane> panes =
        narrator.inMemory().limit(Frame.MOST_LISTED).map(narrator::describe).toList();
    long count = narrator.inMemory().count();
    frames.add(new Frame(heading, sentences, expected.get(at), actual.get(at), panes, count));
  }

  Picture picture() {
    List<Band> bands = windows.stream().limit(MOST_BANDS).map(this::band).toList();
    return new Picture(scenario.name(), words.settings(scenario.job()), words, rows, bands);
  }

  private Band band(Window window) {
    return new Band(window, rowOf(times.dueAt(window.end())), rowOf(times.expiresAt(window.end())));
  }

  private int rowOf(int watermarkAt) {
    if (watermarkAt == length || watermarkAt > shown.get(last())) {
      return shown.size();
    }
    return Math.max(-1, Collections.binarySearch(shown, watermarkAt));
  }

  String name() {
    return scenario.name();
  }

  boolean failed() {
    return !run.agrees();
  }

  String svg() {
    return Drawing.of(picture());
  }

  /** The index of the last row. */
  int last() {
    return shown.size() - 1;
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
    String around = firstDifference.isPresent() ? "difference" : "late event";
    return "Only a part is drawn: steps %s to %s of %s%s.%s"
        .formatted(
            first,
            first + last(),
            steps.size(),
            first == 1 ? "" : ", around the first " + around,
            bands);
  }
}
