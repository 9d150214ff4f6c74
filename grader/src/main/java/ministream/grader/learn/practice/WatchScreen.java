package ministream.grader.learn.practice;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Verdict;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Keyboard;
import ministream.grader.io.Terminal;
import ministream.grader.io.Terminal.Colour;
import ministream.grader.learn.workspace.LastWritten;
import ministream.grader.learn.workspace.Workspace;

/**
 * Watching on a terminal: one screen that is drawn again. The progress, the place to open and the
 * keys come last, so that they stay in sight under a failure of any length.
 */
public final class WatchScreen implements Watch.View {
  private static final char CTRL_D = 4;
  private static final String STILL_TESTING = "Press it again when the verdict on this save is in.";
  private static final int MOST_PRINTED_LINES = 8;

  private final Workspace workspace;
  private final Terminal terminal;
  private final Keyboard keyboard;
  private final Function<List<String>, String> de;
  private final Focus focus;
  private Optional<Attempt> attempt = Optional.empty();
  private Optional<ExerciseResult> failure = Optional.empty();
  private Optional<String> refusal = Optional.empty();
  private Optional<String> warning = Optional.empty();
  private boolean testing;
  private boolean failedEarly;
  private boolean listing;
  private String hinted = "";
  private int hintLevel;
  private String note = "";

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
    this.focus = new Focus(workspace);
  }

  @Override
  public synchronized List<Exercise> begin(Submission code) throws IOException {
    focus.follow(code);
    testing = true;
    failedEarly = false;
    listing = false;
    note = "";
    draw();
    return focus.edited();
  }

  @Override
  public synchronized void progress(ExerciseResult result) throws IOException {
    if (!failedEarly && focus.isEditedFailure(result)) {
      failedEarly = true;
      turnTo(Optional.of(result));
    }
  }

  @Override
  public synchronized void show(Attempt whole) throws IOException {
    attempt = Optional.of(whole);
    warning = new LastWritten(workspace).warning();
    testing = false;
    turnTo(failedEarly ? failure : whole.firstFailure().filter(first -> problem().isEmpty()));
  }

  @Override
  public synchronized void refuse(String why) throws IOException {
    refusal = Optional.of(why);
    testing = false;
    draw();
  }

  /** A hint stays through saves and compile errors, until another exercise fails. */
  private void turnTo(Optional<ExerciseResult> next) throws IOException {
    failure = next;
    refusal = Optional.empty();
    note = note.equals(STILL_TESTING) ? "" : note;
    if (next.isPresent() && !next.get().id().equals(hinted)) {
      hinted = next.get().id();
      hintLevel = 0;
    }
    draw();
  }

  private Optional<StageResult> problem() {
    return attempt.flatMap(Attempt::firstProblem);
  }

  @Override
  public synchronized boolean attend() throws IOException {
    for (char key : keyboard.pressed().toCharArray()) {
      if (key == 'q' || key == CTRL_D) {
        return false;
      }
      if ("htl".indexOf(key) >= 0) {
        listing = key == 'l' && !listing;
        note = key == 'h' ? nextHint() : key == 't' ? timeline() : "";
      }
      if ("htl".indexOf(key) >= 0 || key == Keyboard.REDRAW) {
        draw();
      }
    }
    return !terminal.out().checkError();
  }

  private String nextHint() {
    hintLevel += failure.isPresent() ? 1 : 0;
    if (failure.isPresent()) {
      return "";
    }
    if (testing) {
      return STILL_TESTING;
    }
    return problem().isPresent()
        ? "Mend that first. Hints come back once the code runs."
        : "There is no failing exercise to give a hint for.";
  }

  private String timeline() throws IOException {
    if (testing && !failedEarly) {
      return STILL_TESTING;
    }
    if (failure.filter(shown -> !shown.scenario().isEmpty()).isEmpty()) {
      return "Only a failure with a table of events has a timeline.";
    }
    if (failure.get().verdict().isRunaway()) {
      return "A run that had to be stopped has no timeline.";
    }
    note = "Drawing the timeline...";
    draw();
    String file = workspace.shown("target/" + failure.get().id());
    AtomicFile.write(Path.of(file + ".jsonl"), failure.get().scenario() + "\n");
    String root = workspace.root().toString();
    return de.apply(
        List.of("replay", file + ".jsonl", "--dir", root, "--check", "--html", file + ".html"));
  }

  private void draw() throws IOException {
    terminal.clear();
    if (refusal.isPresent()) {
      terminal.print(refusal.get(), Colour.RED);
    } else if (listing && attempt.isPresent()) {
      report().showExercises();
    } else if (failure.isPresent()) {
      drawFailure(failure.get());
    } else if (problem().isPresent()) {
      report().showProblem(problem().get());
    } else if (attempt.isPresent()) {
      report().showLastPrinted();
      terminal.print("\n" + report().stepAfterPass(), Colour.GREEN);
    }
    warning.ifPresent(text -> terminal.print("\n" + text, Colour.YELLOW));
    terminal.print(note.isEmpty() ? "" : "\n" + note + "\n");
    drawProgress();
    drawPlaces();
    terminal.print(
        (testing ? "Testing... " : "Watching.  ")
            + "h: hint  t: timeline  l: list  q: quit"
            + (keyboard.needsEnter() ? "  (then Enter)" : ""));
  }

  private AttemptReport report() {
    return new AttemptReport(attempt.orElseThrow(), terminal);
  }

  private void drawFailure(ExerciseResult shown) throws IOException {
    if (shown.verdict() == Verdict.NOT_STARTED && focus.hasTodo(shown)) {
      terminal.print("Write exercise %s, %s.".formatted(shown.id(), shown.title()), Colour.YELLOW);
    } else {
      terminal.print(shown.failure());
    }
    AttemptReport.showPrinted(shown, MOST_PRINTED_LINES, terminal);
    if (hintLevel > 0) {
      Exercise exercise = workspace.versionOf(workspace.course().exercise(shown.id()));
      terminal.print("\n" + Hints.text(exercise, Math.min(hintLevel, exercise.hints().size())));
    }
    attempt
        .flatMap(Attempt::firstFailure)
        .filter(first -> !testing && !first.id().equals(shown.id()))
        .ifPresent(
            first ->
                terminal.print(
                    "\n" + first.id() + " comes before it, and does not pass either.",
                    Colour.YELLOW));
  }

  private void drawProgress() {
    if (attempt.isPresent()) {
      List<ExerciseResult> all = attempt.get().result().countedExercises();
      StringBuilder bar = new StringBuilder();
      all.forEach(exercise -> bar.append(exercise.passed() ? '#' : '-'));
      long passed = all.stream().filter(ExerciseResult::passed).count();
      terminal.print(
          "Passed [%s] %s of %s".formatted(bar, passed, all.size()),
          passed == all.size() ? Colour.GREEN : Colour.YELLOW);
    }
  }

  private void drawPlaces() throws IOException {
    List<String> places =
        failure.isPresent()
            ? focus.placesOf(failure.get())
            : problem().flatMap(stage -> focus.placeIn(stage.problem())).stream().toList();
    for (int at = 0; at < places.size(); at++) {
      terminal.print((at == 0 ? "Open   " : "  or   ") + places.get(at));
    }
    if (failure.isPresent()) {
      Exercise exercise = workspace.course().exercise(failure.get().id());
      terminal.print("Lesson " + workspace.lessonOf(exercise));
    }
  }
}
