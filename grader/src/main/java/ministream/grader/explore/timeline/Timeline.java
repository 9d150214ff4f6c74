package ministream.grader.explore.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ministream.grader.explore.replay.Replayed;
import ministream.grader.explore.timeline.Narrator.Account;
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
import ministream.window.StateMode;

/** The part of a run that is shown, as a picture and as a frame for each of its rows. */
public final class Timeline {
  private static final int MOST_BANDS = 200;

  private final Replayed run;
  private final Scenario scenario;
  private final Times times;
  private final Wording words;
  private final Outcome outcome;
  private final List<List<String>> expected;
  private final List<List<String>> stated;
  private final List<List<String>> actual;
  private final int length;
  private final Excerpt excerpt;
  private final List<Row> rows = new ArrayList<>();
  private final List<Frame> frames = new ArrayList<>();
  private final List<Band> bands;

  public Timeline(Replayed run, Wording words) {
    this.run = run;
    this.scenario = run.scenario();
    this.times = new Times(scenario);
    this.words = words;
    this.outcome = run.actual();
    this.length = scenario.input().size();
    this.expected = run.expected().rows(length, words::emissionInFull);
    this.actual = outcome.rows(length, words::emissionInFull);
    this.stated = run.stated().rows(length, words::emissionInFull);
    int firstLate = outcome.late().isEmpty() ? 0 : outcome.late().get(0).at();
    this.excerpt =
        new Excerpt(
            IntStream.rangeClosed(0, length).filter(this::hasARow).boxed().toList(),
            IntStream.rangeClosed(0, length).filter(this::differsAt).findFirst().orElse(firstLate));
    int first = excerpt.first();
    int last = excerpt.last();
    List<PaneLife> panes =
        BatchOracle.panes(scenario).stream()
            .filter(pane -> pane.arrivals().get(0) <= last && pane.goneAt() >= first)
            .toList();
    narrate(panes);
    this.bands = new Bands(scenario, times, excerpt, words).of(panes, outcome.fired());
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

  private void narrate(List<PaneLife> panes) {
    Map<Integer, List<Emitted>> firings =
        outcome.fired().stream().collect(Collectors.groupingBy(Emitted::at));
    for (int at : excerpt.shown()) {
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
    if (step instanceof Step.Restart) {
      return new Account(
          "no change", "A snapshot is taken, and a new operator goes on from its bytes.");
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

    List<String> sentences = new ArrayList<>(account.sentences());
    if (!end && !differsAt(at) && scenario.job().mode() == StateMode.DISCARDING) {
      narrator.whySilent(fired).forEach(sentences::add);
    }
    sentences.addAll(aboutOutputs(at, fired));
    frames.add(
        new Frame(
            placeOf(at),
            number.isEmpty() ? input : placeOf(at) + ": " + input,
            sentences,
            stated.get(at),
            actual.get(at),
            Arrays.mismatch(expected.get(at).toArray(), actual.get(at).toArray()),
            narrator.inMemory().limit(Frame.MOST_LISTED).map(narrator::describe).toList(),
            narrator.inMemory().count()));
  }

  private List<String> aboutOutputs(int at, List<Emitted> fired) {
    List<String> sentences = new ArrayList<>();
    if (fired.stream().anyMatch(emitted -> emitted.type() == EmissionType.EARLY)) {
      String trigger = words.trigger(scenario.job().trigger());
      sentences.add("early: the trigger " + trigger + " holds, before the window is due.");
    }
    if (fired.stream().anyMatch(emitted -> emitted.type() == EmissionType.RETRACTION)) {
      sentences.add(
          "retraction: an earlier result is withdrawn before the one that replaces it is sent.");
    }
    outcome.stop().stream()
        .filter(stop -> stop.at() == at)
        .forEach(stop -> sentences.add("The engine threw " + stop.cause()));
    return sentences;
  }

  private String placeOf(int at) {
    return at == length ? "end of input" : words.place(at);
  }

  Picture picture() {
    List<Band> drawn = bands.stream().limit(MOST_BANDS).toList();
    return new Picture(scenario.name(), words.settings(scenario.job()), words, rows, drawn);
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
    return rows.size() - 1;
  }

  List<Frame> frames() {
    return frames;
  }

  /** The row to open at: the first difference, or else the first late event. */
  int focusRow() {
    return Math.max(0, excerpt.shown().indexOf(excerpt.focus()));
  }

  /** Says what is left out, if anything is. */
  String part() {
    String undrawn =
        bands.size() > MOST_BANDS
            ? " Of the %s windows, the first %s have a band.".formatted(bands.size(), MOST_BANDS)
            : "";
    List<Integer> steps = excerpt.steps();
    if (rows.size() == steps.size()) {
      return undrawn.strip();
    }
    String focus = differsAt(excerpt.focus()) ? "difference" : "late event";
    String around = excerpt.first() == steps.get(0) ? "" : ", around the first " + focus;
    return "Only a part is drawn: from %s to %s%s.%s"
        .formatted(placeOf(excerpt.first()), placeOf(excerpt.last()), around, undrawn);
  }
}
