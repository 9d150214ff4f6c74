package ministream.grader.learn.practice;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.Stage;
import ministream.grader.course.Track;
import ministream.grader.io.Terminal;
import ministream.grader.io.Terminal.Colour;
import ministream.grader.learn.workspace.Contents;
import ministream.grader.learn.workspace.Workspace;
import ministream.tests.report.ExerciseIds;
import ministream.tests.report.ReplayLine;

/** Shows an attempt: a line an exercise, the first failure in full, and the next step. */
public final class AttemptReport {
  private final Attempt attempt;
  private final Workspace workspace;
  private final Terminal terminal;
  private final Map<Stage, String> starterTexts = new HashMap<>();

  public AttemptReport(Attempt attempt, Terminal terminal) {
    this.attempt = attempt;
    this.workspace = attempt.workspace();
    this.terminal = terminal;
  }

  /** For {@code de test}. */
  public void showInFull() throws IOException {
    showExercises();
    if (attempt.firstProblem().isPresent()) {
      showProblem(attempt.firstProblem().get());
    } else if (attempt.firstFailure().isPresent()) {
      showFailure(attempt.firstFailure().get());
    } else {
      showLastPrinted();
    }
    terminal.print("\n" + nextStep());
  }

  /** For {@code de status}. */
  public void showProgress() throws IOException {
    showExercises();
    terminal.print("");
    for (StageResult stage : attempt.result().stages()) {
      terminal.print(
          "%-20s %s of %s exercises, %s/%s points%s"
              .formatted(
                  stage.module(),
                  stage.exercises().stream().filter(ExerciseResult::passed).count(),
                  stage.exercises().size(),
                  stage.score(),
                  stage.maxScore(),
                  workspace.state().supplied().contains(stage.module())
                      ? " (supplied solved)"
                      : ""));
    }
    attempt.firstProblem().ifPresent(this::showProblem);
    terminal.print(
        "\n"
            + (attempt.passed()
                ? nextStep()
                : "Next: " + workspace.command("test") + " shows what to do."));
  }

  void showExercises() throws IOException {
    if (workspace.isHalfChanged()) {
      terminal.warn(
          "A change to this workspace was cut short. To finish it: " + workspace.command("update"));
    } else if (!workspace.state().course().equals(workspace.course().id())) {
      terminal.warn(
          "The course has changed. For its new tests and lessons: " + workspace.command("update"));
    }
    for (ExerciseResult exercise : attempt.result().countedExercises()) {
      List<String> todos = exercise.passed() ? List.of() : attempt.todos(exercise);
      boolean untouched = isUntouched(exercise);
      boolean unfinished = exercise.verdict() == Verdict.NOT_STARTED;
      String state =
          untouched ? "not started" : unfinished ? "unfinished" : exercise.verdict().label();
      String place = (untouched || unfinished) && !todos.isEmpty() ? "  " + todos.get(0) : "";
      terminal.print(
          "%-4s %-11s  %s%s".formatted(exercise.id(), state, exercise.title(), place),
          exercise.passed() ? Colour.GREEN : untouched || unfinished ? Colour.YELLOW : Colour.RED);
      exercise.skips().ifPresent(skips -> terminal.print("     " + skips));
    }
  }

  /**
   * Whether every TODO that the exercise began with is still there. From scratch some have none,
   * and those count as untouched while they wait for an earlier one.
   */
  private boolean isUntouched(ExerciseResult outcome) throws IOException {
    if (outcome.passed()) {
      return false;
    }
    int given = givenTodos(outcome);
    return given == 0
        ? outcome.verdict() == Verdict.WAITING
        : attempt.todos(outcome).size() >= given;
  }

  private int givenTodos(ExerciseResult outcome) throws IOException {
    Stage stage = workspace.course().stageOf(attempt.exercise(outcome));
    if (!starterTexts.containsKey(stage)) {
      starterTexts.put(stage, String.join("", workspace.starters(stage).values()));
    }
    return Fences.todosIn(starterTexts.get(stage), outcome.id());
  }

  void showProblem(StageResult stage) {
    String heading =
        switch (stage.status()) {
          case COMPILE_ERROR -> " does not build:";
          case RULE_VIOLATION -> " breaks a rule, so it is not run:";
          default -> " was not run:";
        };
    terminal.print("\n" + stage.module() + heading, Colour.RED);
    // The compiler names a file by where the course puts it, and the learner may have it elsewhere.
    Stage built = workspace.course().stage(stage.module());
    String problem = stage.problem();
    for (String path : attempt.code().sources(built).keySet()) {
      problem = problem.replace(built.placeOf(path), workspace.placeOf(built, path));
    }
    terminal.print(problem);
    if (stage.status() == Status.RULE_VIOLATION) {
      terminal.print(
          "\nA program of your own can go in "
              + workspace.shown(Contents.PLAYGROUND)
              + ", which has no rules. Run it with: "
              + workspace.command("play"));
    }
  }

  private void showFailure(ExerciseResult failure) throws IOException {
    if (!isToBeWritten(failure)) {
      terminal.print("\n" + failure.failure());
    }
    if (!failure.scenario().isEmpty()) {
      Path shownRoot = Path.of(workspace.shown(""));
      terminal.print(
          "\n  "
              + ReplayLine.save(
                  workspace.root(), failure.id(), failure.scenario(), Terminal.de(), shownRoot));
    }
    showPrinted(failure, Integer.MAX_VALUE, terminal);
  }

  void showLastPrinted() {
    attempt.result().countedExercises().stream()
        .filter(exercise -> !exercise.printed().isEmpty())
        .reduce((earlier, later) -> later)
        .ifPresent(exercise -> showPrinted(exercise, Integer.MAX_VALUE, terminal));
  }

  static void showPrinted(ExerciseResult exercise, int mostLines, Terminal terminal) {
    List<String> lines = exercise.printed().stripTrailing().lines().toList();
    if (!lines.isEmpty()) {
      terminal.print("\nYour code printed, in a test of " + exercise.id() + ":");
      lines.stream().limit(mostLines).forEach(line -> terminal.print("  " + line));
    }
    if (lines.size() > mostLines) {
      terminal.print("  (" + Terminal.de() + " test shows more)");
    }
  }

  private boolean isToBeWritten(ExerciseResult failure) {
    return failure.verdict() == Verdict.NOT_STARTED && !attempt.todos(failure).isEmpty();
  }

  private String nextStep() throws IOException {
    if (attempt.firstProblem().isPresent()) {
      return "Next: mend that, and run " + workspace.command("test") + " again.";
    }
    return attempt.firstFailure().isPresent()
        ? stepAfter(attempt.firstFailure().get())
        : stepAfterPass();
  }

  private String stepAfter(ExerciseResult failure) throws IOException {
    Exercise exercise = attempt.exercise(failure);
    if (failure.verdict() == Verdict.WAITING) {
      return "Next: finish that exercise first. " + workspace.command("test") + " shows them all.";
    }
    String step =
        isToBeWritten(failure)
            ? "write exercise %s, %s, at\n  %s"
                .formatted(
                    exercise.id(), exercise.title(), String.join("\n  ", attempt.todos(failure)))
            : "%s exercise %s, %s."
                .formatted(
                    givenTodos(failure) == 0 ? "write or mend" : "mend",
                    exercise.id(),
                    exercise.title());
    return "Next: %s\nLesson: %s".formatted(step, workspace.lessonOf(exercise))
        + (workspace.versionOf(exercise).hints().isEmpty()
            ? ""
            : "\nHint: " + workspace.command("hint " + exercise.id()));
  }

  String stepAfterPass() {
    Stage stage = workspace.stage();
    Course course = workspace.course();
    List<ExerciseResult> tested = attempt.result().countedExercises();
    String number = ExerciseIds.numberOf(tested.get(0).id());
    if (tested.stream().allMatch(exercise -> ExerciseIds.names(number, exercise.id()))) {
      return "That passes. Next: " + workspace.command("test") + " tries them all.";
    }
    String done = "Stage " + stage.number() + " is done. ";
    if (!course.hasSolutions()) {
      return done + "To hand it in: " + workspace.command("zip");
    }
    if (!stage.equals(course.lastStage())) {
      return done + "Next: " + workspace.command("start " + (stage.number() + 1));
    }
    return done
        + course.trackNames().stream()
            .filter(track -> !workspace.state().tracks().contains(track))
            .filter(track -> track.equals(Track.TRIGGERS) || !workspace.state().fromScratch())
            .findFirst()
            .map(
                track ->
                    "For "
                        + track
                        + ": "
                        + workspace.command("start " + stage.number() + " --with " + track))
            .orElse("Run a whole job on your engine: " + workspace.command("play Capstone"));
  }
}
