package ministream.grader.learn.practice;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Verdict;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Keyboard;
import ministream.grader.io.Terminal;
import ministream.grader.io.Terminal.Colour;
import ministream.grader.learn.workspace.Workspace;

/**
 * Watching on a terminal: one screen that is drawn again. The title stays at the top. The progress,
 * the places to open and the keys stay at the bottom. The details between them scroll.
 */
public final class WatchScreen implements Watch.View {
  /** A key such as an arrow sends an escape sequence. Any other key sends one character. */
  private static final Pattern KEY = Pattern.compile("(?s)\033[\\[O][\\d;]*.|.");

  private static final String STILL_TESTING = "Press it again when this save has been tested.";
  private static final List<Verdict> NOT_ITS_OWN_FAULT =
      List.of(Verdict.PASSED, Verdict.WAITING, Verdict.NOT_RUN);

  private final Terminal terminal;
  private final Keyboard keyboard;
  private final Function<List<String>, String> de;
  private final Viewport viewport = new Viewport();
  private Workspace workspace;
  private Optional<Sources> sources = Optional.empty();
  private List<Exercise> edited = List.of();
  private Optional<Attempt> attempt = Optional.empty();
  private Finding finding = Finding.ofMessage("", Colour.YELLOW);
  private List<String> warnings = List.of();
  private boolean testing;

  /** Whether the finding is about the latest save. It can be so before the run has ended. */
  private boolean current;

  private boolean listing;
  private volatile boolean editing;
  private Optional<Hint> hint = Optional.empty();
  private String note = "";
  private Optional<String> timeline = Optional.empty();

  /**
   * Takes over the terminal.
   *
   * @param de runs a command of de, and returns its last message
   */
  public WatchScreen(
      Workspace workspace,
      Terminal terminal,
      Keyboard keyboard,
      Function<List<String>, String> de) {
    this.workspace = workspace;
    this.terminal = terminal;
    this.keyboard = keyboard;
    this.de = de;
  }

  /** The edited exercises go first. An earlier one that failed last time goes before them. */
  @Override
  public synchronized List<Exercise> begin(Workspace now, Submission code) throws IOException {
    Sources saved = new Sources(now, code);
    List<Exercise> changed = sources.map(saved::editedSince).orElse(List.of());
    edited = !now.equals(workspace) ? List.of() : changed.isEmpty() ? edited : changed;
    workspace = now;
    sources = Optional.of(saved);
    testing = true;
    current = false;
    listing = false;
    note = "";
    timeline = Optional.empty();
    draw();
    return now.course().exercises().stream().filter(this::goesFirst).toList();
  }

  private boolean goesFirst(Exercise exercise) {
    return edited.contains(exercise)
        || finding.failure().map(this::exerciseOf).equals(Optional.of(exercise));
  }

  @Override
  public synchronized void progress(ExerciseResult result) throws IOException {
    if (!current
        && goesFirst(exerciseOf(result))
        && !NOT_ITS_OWN_FAULT.contains(result.verdict())) {
      turnTo(Finding.ofFailure(workspace, sources.orElseThrow().code(), result));
    }
  }

  @Override
  public synchronized void show(Attempt whole, List<String> given) throws IOException {
    attempt = Optional.of(whole);
    warnings = new ArrayList<>(given);
    Finding first = Finding.of(whole);
    if (first.failure().filter(shown -> !edited.contains(exerciseOf(shown))).isPresent()) {
      whole.exercises().stream()
          .filter(result -> edited.contains(exerciseOf(result)))
          .filter(result -> result.verdict() == Verdict.FAILED || result.verdict().isRunaway())
          .forEach(result -> warnings.add(result.id() + ", which you edited, fails too."));
    }
    testing = false;
    turnTo(first);
  }

  @Override
  public synchronized void refuse(String why) throws IOException {
    testing = false;
    turnTo(Finding.ofMessage(why, Colour.RED));
  }

  @Override
  public void leave() throws InterruptedException {
    keyboard.release();
    terminal.clear();
    terminal.print("Starting the newer de...");
  }

  private void turnTo(Finding next) throws IOException {
    if (!next.equals(finding)) {
      viewport.scrollTo(-1);
    }
    finding = next;
    current = true;
    note = note.equals(STILL_TESTING) ? "" : note;
    draw();
  }

  private Exercise exerciseOf(ExerciseResult result) {
    return workspace.course().exercise(result.id());
  }

  @Override
  public boolean attend() throws IOException, InterruptedException {
    for (String key : KEY.matcher(keyboard.pressed()).results().map(MatchResult::group).toList()) {
      if (key.equals("q") || key.equals("\004")) { // The second is Ctrl-D.
        return false;
      }
      if (key.matches("[e1-9]")) {
        edit(key.equals("e") ? 1 : Integer.parseInt(key));
      } else {
        answer(key);
      }
    }
    return !terminal.out().checkError();
  }

  private synchronized void answer(String key) throws IOException {
    switch (key) {
      case "h" -> nextHint();
      case "t" -> drawTimeline();
      case "l" -> {
        listing = !listing && attempt.isPresent();
        viewport.scrollTo(listing ? Integer.MAX_VALUE / 2 : -1);
      }
      case "k", "\033[A", "\033OA" -> viewport.scroll(-1);
      case "j", "\033[B", "\033OB" -> viewport.scroll(1);
      case "\033[5~" -> viewport.scrollPages(-1);
      case " ", "\033[6~" -> viewport.scrollPages(1);
      default -> {
        if (key.charAt(0) != Keyboard.REDRAW) {
          return;
        }
      }
    }
    draw();
  }

  private void nextHint() throws IOException {
    if (finding.failure().isEmpty()) {
      note =
          testing
              ? STILL_TESTING
              : finding.colour() == Colour.GREEN
                  ? "No exercise fails, so there is no hint to give."
                  : "Mend that first. Hints come back when the code runs.";
      return;
    }
    ExerciseResult failure = finding.failure().get();
    hint =
        Optional.of(Hint.next(workspace, exerciseOf(failure), finding.failure(), Optional.empty()));
    note = "";
    listing = false;
    viewport.scrollTo(finding.addDetailsTo(new Page(terminal)).rows().size());
  }

  private void drawTimeline() throws IOException {
    Optional<ExerciseResult> failure = finding.failure().filter(it -> !it.scenario().isEmpty());
    if (!current) {
      note = STILL_TESTING;
    } else if (failure.isEmpty()) {
      note = "Only a failure with a table of events has a timeline.";
    } else if (failure.get().verdict().isRunaway()) {
      note = "A run that had to be stopped has no timeline.";
    } else {
      note = "Drawing the timeline...";
      draw();
      String file = workspace.shown("target/" + failure.get().id());
      AtomicFile.write(Path.of(file + ".jsonl"), failure.get().scenario() + "\n");
      String root = workspace.root().toString();
      String page = file + ".html";
      note = de.apply(List.of("replay", file + ".jsonl", "--dir", root, "--check", "--html", page));
      timeline = Optional.of(page);
    }
  }

  /** It holds no lock while the editor runs, so that a test run can go on meanwhile. */
  private void edit(int number) throws IOException, InterruptedException {
    Optional<Editor> editor = Editor.of(System.getenv());
    Optional<Place> place = placeToOpen(number);
    String problem = "";
    if (place.isEmpty()) {
      problem = "There is no such line to open.";
    } else if (editor.isEmpty()) {
      problem = "No editor was found. Name one in the variable EDITOR, and start de again.";
    } else if (!open(editor.get(), place.get())) {
      problem = "The editor \"" + editor.get().command() + "\" ended with an error.";
    }
    synchronized (this) {
      note = problem;
      editing = false;
      draw();
    }
  }

  private synchronized Optional<Place> placeToOpen(int number) {
    editing = true;
    return finding.places().stream().skip(number - 1).findFirst().map(Place::of);
  }

  private boolean open(Editor editor, Place place) throws IOException, InterruptedException {
    ProcessBuilder process = editor.opening(place, workspace.root());
    if (!editor.hasWindow()) {
      return keyboard.lendTo(process) == 0;
    }
    Process window = process.redirectErrorStream(true).redirectOutput(Redirect.DISCARD).start();
    return !window.waitFor(200, TimeUnit.MILLISECONDS) || window.exitValue() == 0;
  }

  private void draw() throws IOException {
    if (editing) {
      return;
    }
    int height = keyboard.rows() - 1; // The cursor has the last row.
    List<String> top = new Page(terminal).add(finding.title(), finding.colour()).rows();
    List<String> bottom = footer(height).rows();
    int room = Math.max(1, height - top.size() - bottom.size() - 1);
    List<String> rows = new ArrayList<>(top);
    rows.addAll(viewport.inSight(body().rows(), room, terminal.width()));
    rows.add("");
    rows.addAll(bottom);
    while (rows.size() > Math.max(2, height)) { // In a tiny window, the title and the keys stay.
      rows.remove(1);
    }
    terminal.clear();
    rows.forEach(terminal.out()::println);
    terminal.out().flush();
  }

  private Page body() throws IOException {
    if (listing) {
      return new AttemptReport(attempt.orElseThrow(), terminal).exercises();
    }
    Page page = finding.addDetailsTo(new Page(terminal));
    if (hint.isPresent() && finding.failure().filter(hint.get()::fits).isPresent()) {
      page.add("\n" + hint.get().text(terminal.width()));
    }
    return page;
  }

  private Page footer(int height) throws IOException {
    Page page = new Page(terminal);
    warnings.forEach(warning -> page.add(warning, Colour.YELLOW));
    if (timeline.filter(note::contains).isPresent()) {
      page.addPath("The timeline is in ", timeline.get());
    } else if (!note.isEmpty()) {
      page.add(note);
    }
    if (attempt.isPresent()) {
      List<ExerciseResult> all = attempt.get().exercises();
      StringBuilder bar = new StringBuilder();
      all.forEach(exercise -> bar.append(exercise.passed() ? '#' : '-'));
      long passed = all.stream().filter(ExerciseResult::passed).count();
      page.add(
          "Passed [%s] %s of %s".formatted(bar, passed, all.size()),
          passed == all.size() ? Colour.GREEN : Colour.YELLOW);
    }
    finding.addPlacesTo(page, listing ? 0 : Math.max(1, height / 7), workspace);
    return page.add(
        (testing ? "Testing... " : "Watching.  ")
            + "h:hint e:edit t:timeline l:list q:quit"
            + (keyboard.needsEnter() ? " (then Enter)" : ""));
  }
}
