package ministream.grader.explore.timeline;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
  private static final int MOST_FIRINGS = 6;

  final Replayed run;
  final Scenario scenario;
  private final Times times;
  private final Wording words;
  private final List<List<String>> expected;
  private final List<List<String>> stated;
  private final List<List<String>> actual;
  private final int length;
  private final Excerpt excerpt;
  private final Retractions retractions;
  private final List<Row> rows = new ArrayList<>();
  final List<Frame> frames = new ArrayList<>();
  private final List<Band> bands;

  public Timeline(Replayed run, Wording words) {
    this.run = run;
    this.scenario = run.scenario();
    this.times = new Times(scenario);
    this.words = words;
    this.length = scenario.input().size();
    this.expected = run.expected().rows(length, words::emissionInFull);
    this.actual = run.actual().rows(length, words::emissionInFull);
    this.stated = run.stated().rows(length, words::emissionInFull);
    int firstLate = run.actual().late().isEmpty() ? 0 : run.actual().late().get(0).at();
    this.excerpt =
        new Excerpt(
            IntStream.rangeClosed(0, length).filter(this::hasARow).boxed().toList(),
            IntStream.rangeClosed(0, length).filter(this::differsAt).findFirst().orElse(firstLate));
    List<PaneLife> all = BatchOracle.panes(scenario);
    this.retractions = new Retractions(scenario.input(), all, words);
    List<PaneLife> panes =
        all.stream()
            .filter(it -> it.arrivals().get(0) <= excerpt.last() && it.goneAt() >= excerpt.first())
            .toList();
    Map<Integer, List<Emitted>> firings =
        run.actual().fired().stream().collect(Collectors.groupingBy(Emitted::at));
    excerpt.shown().forEach(at -> add(at, firings.getOrDefault(at, List.of()), panes));
    this.bands = new Bands(scenario, times, excerpt, words).of(panes, run.actual().fired());
  }

  /** What should happen in a scenario. No engine runs. */
  public static Timeline byTheRules(Scenario scenario) {
    Outcome right = BatchOracle.run(scenario);
    return new Timeline(new Replayed(scenario, right, right), new Wording());
  }

  /** The picture's rows as text: each step, and below it what the step fires. */
  public String inWords() {
    StringJoiner text = new StringJoiner("\n");
    for (Row row : rows) {
      text.add(row.input() + row.remarks().stream().map(it -> ": " + it.text()).collect(joining()));
      row.firings().forEach(firing -> text.add("  " + words.emission(firing)));
    }
    return text.toString();
  }

  private boolean differsAt(int at) {
    return !expected.get(at).equals(actual.get(at));
  }

  private boolean hasARow(int at) {
    if (at == length) {
      boolean panesLeft = !run.actual().pending().isEmpty() || run.actual().retained() > 0;
      return length == 0 || differsAt(at) || panesLeft;
    }
    boolean idle = expected.get(at).isEmpty() && actual.get(at).isEmpty();
    return !idle || words.showsIdleTicks() || !(scenario.input().get(at) instanceof Step.TickAt);
  }

  private Account account(int at, Narrator narrator) {
    if (at == length) {
      String why = "The end of the input fires nothing: only a watermark does.";
      return new Account(Wording.counted(run.actual().pending().size(), "pane") + " pending", why);
    }
    Step step = scenario.input().get(at);
    if (step instanceof Step.Arrival event) {
      return narrator.ofEvent(event);
    }
    if (step instanceof Step.WatermarkAt mark) {
      return narrator.ofWatermark(times.dueAt(mark.time()) == at);
    }
    return step instanceof Step.Restart
        ? new Account("no change", "A snapshot is taken, and a new operator goes on from it.")
        : new Account("", "A tick moves processing time, and never the watermark.");
  }

  private void add(int at, List<Emitted> fired, List<PaneLife> panes) {
    boolean end = at == length;
    int step = Math.min(at, length - 1); // The end of the input changes no pane.
    Narrator narrator = new Narrator(scenario.job(), step, times.watermarkAfter(at), panes, words);
    Account account = account(at, narrator);
    String number = end ? "" : words.number(at);
    String input = end ? "end of input" : words.step(scenario.input().get(at));
    List<Note> remarks = remarks(at, account.remark(), fired);
    List<Emitted> drawn = fired.stream().limit(MOST_FIRINGS).toList();
    rows.add(
        new Row(number, input, account.dot(), narrator.watermark(), remarks, drawn, differsAt(at)));

    List<Note> sentences = new ArrayList<>(account.sentences());
    if (!end && !differsAt(at) && scenario.job().mode() == StateMode.DISCARDING) {
      sentences.addAll(narrator.whySilent(fired));
    }
    sentences.addAll(aboutOutputs(at, fired));
    int difference = Arrays.mismatch(expected.get(at).toArray(), actual.get(at).toArray());
    // A step's outputs start with its firings.
    List<Note> outputs = new ArrayList<>();
    fired.forEach(one -> outputs.add(words.about(one).saying(words.emissionInFull(one))));
    actual.get(at).stream().skip(fired.size()).map(Note::new).forEach(outputs::add);
    frames.add(
        new Frame(
            placeOf(at),
            number.isEmpty() ? input : placeOf(at) + ": " + input,
            sentences,
            differsAt(at),
            Frame.some(stated.get(at).stream().map(Note::new).toList(), difference),
            Frame.some(outputs, difference),
            narrator.inMemoryAfter(step).limit(Frame.MOST_LISTED).map(narrator::describe).toList(),
            narrator.inMemoryAfter(step).count()));
  }

  private List<Note> remarks(int at, Note first, List<Emitted> fired) {
    int retracted = ofType(EmissionType.RETRACTION, fired).size();
    String all = Wording.emissions(fired.size() - retracted, retracted);
    Note cut = new Note(fired.size() > MOST_FIRINGS ? MOST_FIRINGS + " of the " + all + ":" : "");
    Note differs = new Note(differsAt(at) ? "≠ the engine did not do as expected" : "");
    return Stream.of(first, differs, cut).filter(note -> !note.text().isEmpty()).toList();
  }

  private List<Note> aboutOutputs(int at, List<Emitted> fired) {
    List<Note> sentences = new ArrayList<>();
    List<Note> early = ofType(EmissionType.EARLY, fired).stream().map(words::about).toList();
    if (!early.isEmpty()) {
      String why = "early: the trigger %s holds, before the window is due.";
      sentences.add(Note.about(early, why.formatted(words.trigger(scenario.job().trigger()))));
    }
    List<Emitted> old =
        at < length && !differsAt(at) ? ofType(EmissionType.RETRACTION, fired) : List.of();
    sentences.addAll(Narrator.firstFew(old.size(), i -> retractions.why(old.get(i)), "retraction"));
    run.actual().stop().stream()
        .filter(stop -> stop.at() == at)
        .forEach(stop -> sentences.add(new Note("The engine threw " + stop.cause())));
    return sentences;
  }

  private static List<Emitted> ofType(EmissionType type, List<Emitted> fired) {
    return fired.stream().filter(emitted -> emitted.type() == type).toList();
  }

  private String placeOf(int at) {
    return at == length ? "end of input" : words.place(at);
  }

  Picture picture() {
    List<Band> drawn = bands.stream().limit(MOST_BANDS).toList();
    String title = scenario.name() + (part().isEmpty() ? "" : " (only a part)");
    return new Picture(title, words.settings(scenario.job()), words, rows, drawn);
  }

  String svg() {
    return new Drawing(picture()).draw();
  }

  /** The index of the last row. */
  int last() {
    return rows.size() - 1;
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
