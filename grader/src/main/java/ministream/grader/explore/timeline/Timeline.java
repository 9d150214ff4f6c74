package ministream.grader.explore.timeline;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static ministream.grader.explore.timeline.PictureLayout.MOST_FIRINGS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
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

/**
 * The steps of a run that one page shows. It has a picture, and for each row of the picture the
 * text that explains that row.
 */
public final class Timeline {
  private static final int MOST_BANDS = 200;

  /** Following needs every pane, output and sentence in the page. Beyond this it is turned off. */
  private static final int MOST_ITEMS = 40_000;

  final Replayed run;
  final Scenario scenario;
  final List<Frame> frames = new ArrayList<>();
  final boolean canFollow;
  private final Times times;
  private final Wording words;
  private final List<List<String>> expected;
  private final List<List<String>> stated;
  private final List<List<String>> actual;
  private final Map<Integer, List<Emitted>> firings;
  private final int length;
  private final int focus;
  private final List<Integer> steps;
  private final Excerpt excerpt;
  private final List<PaneLife> panes;
  private final Set<PaneLife> listed = new HashSet<>();
  private final Retractions retractions;
  private final List<Row> rows = new ArrayList<>();
  private final List<Band> bands;

  /** What the page says about one row. It has expected outputs only if the actual ones differ. */
  record Frame(
      String place,
      String heading,
      List<Listing> sentences,
      Optional<Listing> expected,
      Listing actual,
      long paneCount) {}

  /**
   * A line in the list of panes.
   *
   * @param life the rows at which the pane opens, falls due and is gone
   * @param events how many it has after the last row
   * @param joins the rows at which an event joins it
   */
  record OpenPane(Note window, List<Integer> life, long events, List<Integer> joins, String kept) {}

  public Timeline(Replayed run, Wording words) {
    this.run = run;
    this.scenario = run.scenario();
    this.times = new Times(scenario);
    this.words = words;
    this.length = scenario.input().size();
    this.expected = run.expected().rows(length, words::emissionInFull);
    this.actual = run.actual().rows(length, words::emissionInFull);
    this.stated = run.statedRows(words::emissionInFull);
    this.firings = run.actual().fired().stream().collect(groupingBy(Emitted::at));
    int firstLate = run.actual().late().isEmpty() ? 0 : run.actual().late().get(0).at();
    this.focus =
        IntStream.rangeClosed(0, length).filter(this::differsAt).findFirst().orElse(firstLate);
    this.steps = IntStream.rangeClosed(0, length).filter(this::hasARow).boxed().toList();
    this.excerpt = Excerpt.around(focus, steps, length);
    List<PaneLife> all = BatchOracle.panes(scenario);
    this.retractions = new Retractions(scenario.input(), all, words);
    this.panes =
        all.stream()
            .filter(it -> it.arrivals().get(0) <= excerpt.last() && it.goneAt() >= excerpt.first())
            .toList();
    long sentences = excerpt.shown().size() * scenario.job().layout().windowsPerEvent();
    long outputs = excerpt.shown().stream().mapToLong(at -> actual.get(at).size()).sum();
    this.canFollow = panes.size() + sentences + outputs <= MOST_ITEMS;
    excerpt.shown().forEach(this::add);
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

  private Narrator narrator(int at) {
    int step = Math.min(at, length - 1); // The end of the input changes no pane.
    return new Narrator(scenario.job(), step, times.watermarkAfter(at), panes, words);
  }

  private void add(int at) {
    Narrator narrator = narrator(at);
    Account account = account(at, narrator);
    List<Emitted> fired = firings.getOrDefault(at, List.of());
    String number = at == length ? "" : words.number(at);
    String input = at == length ? "end of input" : words.step(scenario.input().get(at));
    List<Note> remarks = remarks(at, account.remark(), fired);
    rows.add(
        new Row(number, input, account.dot(), narrator.watermark(), remarks, fired, differsAt(at)));

    List<Listing> sentences = new ArrayList<>(List.of(account.sentences()));
    List<Note> early = ofType(EmissionType.EARLY, fired).stream().map(words::about).toList();
    if (!early.isEmpty()) {
      String why = "early: the trigger %s holds, before the window is due.";
      sentences.add(
          Listing.of(Note.about(early, why.formatted(words.trigger(scenario.job().trigger())))));
    }
    run.actual().stop().stream()
        .filter(stop -> stop.at() == at)
        .forEach(stop -> sentences.add(Listing.of(new Note("The engine threw " + stop.cause()))));
    if (at < length && !differsAt(at)) {
      sentences.add(narrator.whySilent(fired));
      List<Emitted> old = ofType(EmissionType.RETRACTION, fired);
      sentences.add(Listing.sentences("retraction", old.size(), i -> retractions.why(old.get(i))));
    }
    List<PaneLife> inMemory = narrator.inMemoryAfter(narrator.at()).toList();
    inMemory.stream().limit(Listing.MOST_LINES).forEach(listed::add);
    frames.add(
        new Frame(
            placeOf(at),
            number.isEmpty() ? input : placeOf(at) + ": " + input,
            sentences,
            Optional.of(at).filter(this::differsAt).map(this::expectedOutputs),
            outputs(at, actual, fired),
            inMemory.size()));
  }

  private Listing expectedOutputs(int at) {
    List<Emitted> all = run.stated().fired();
    return outputs(at, stated, all.stream().filter(one -> one.at() == at).toList());
  }

  /** A step's outputs start with its firings. */
  private Listing outputs(int at, List<List<String>> texts, List<Emitted> fired) {
    List<Note> notes = new ArrayList<>();
    for (String text : texts.get(at)) {
      int index = notes.size();
      notes.add(index < fired.size() ? words.about(fired.get(index)).saying(text) : new Note(text));
    }
    int difference = Arrays.mismatch(expected.get(at).toArray(), actual.get(at).toArray());
    return Listing.outputs(notes, Math.min(difference, notes.size()));
  }

  private List<Note> remarks(int at, Note first, List<Emitted> fired) {
    int retracted = ofType(EmissionType.RETRACTION, fired).size();
    String all = Wording.emissions(fired.size() - retracted, retracted);
    Note cut = new Note(fired.size() > MOST_FIRINGS ? MOST_FIRINGS + " of the " + all + ":" : "");
    Note differs = new Note(differsAt(at) ? "≠ the engine did not do as expected" : "");
    return Stream.of(first, differs, cut).filter(note -> !note.text().isEmpty()).toList();
  }

  /** The page's script lists those of the panes that are in memory at the current step. */
  List<OpenPane> openPanes() {
    return panes.stream().filter(it -> canFollow || listed.contains(it)).map(this::open).toList();
  }

  private OpenPane open(PaneLife pane) {
    return new OpenPane(
        words.about(pane),
        Stream.of(pane.arrivals().get(0), pane.dueAt(), pane.goneAt()).map(excerpt::rowOf).toList(),
        pane.eventsAfter(excerpt.last()),
        pane.arrivals().stream().filter(excerpt::shows).map(excerpt::rowOf).toList(),
        narrator(focus).keptUntil(pane.window()));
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

  /** The picture for the page, with the hidden firings that following needs. */
  String svg() {
    return new Drawing(picture(), canFollow).draw();
  }

  /** The index of the last row. */
  int last() {
    return rows.size() - 1;
  }

  /** The row to open at: the first difference, or else the first late event. */
  int focusRow() {
    return Math.max(0, excerpt.shown().indexOf(focus));
  }

  /** Says what is left out, if anything is. */
  String part() {
    String undrawn =
        bands.size() > MOST_BANDS
            ? " Of the %s windows, the first %s have a band.".formatted(bands.size(), MOST_BANDS)
            : "";
    if (rows.size() == steps.size()) {
      return undrawn.strip();
    }
    String what = differsAt(focus) ? "difference" : "late event";
    String around = excerpt.first() == steps.get(0) ? "" : ", around the first " + what;
    return "Only a part is drawn: from %s to %s%s.%s"
        .formatted(placeOf(excerpt.first()), placeOf(excerpt.last()), around, undrawn);
  }
}
