package ministream.grader.learn.practice;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Verdict;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.Launcher;
import ministream.grader.course.Stage;
import ministream.grader.io.Terminal;
import ministream.grader.io.Terminal.Colour;
import ministream.grader.learn.workspace.Workspace;
import ministream.tests.report.ReplayLine;

/** Prints an attempt: a line for each exercise, and then what to look at next. */
public final class AttemptReport {
  private final Attempt attempt;
  private final Workspace workspace;
  private final Page page;
  private final Map<Stage, String> starters = new HashMap<>();

  public AttemptReport(Attempt attempt, Terminal terminal) {
    this.attempt = attempt;
    this.workspace = attempt.workspace();
    this.page = new Page(terminal);
  }

  /** For {@code de test}. */
  public void showInFull() throws IOException {
    Finding finding = Finding.of(attempt);
    finding.addDetailsTo(exercises().add("").add(finding.title(), finding.colour()));
    if (finding.failure().filter(failure -> !failure.scenario().isEmpty()).isPresent()) {
      ExerciseResult failure = finding.failure().get();
      Path shownRoot = Path.of(workspace.shown(""));
      String replay =
          ReplayLine.save(
              workspace.root(), failure.id(), failure.scenario(), Launcher.command(), shownRoot);
      page.add("").addCommand("  " + replay);
    }
    if (!finding.details().isEmpty() && !finding.places().isEmpty()) {
      page.add("");
    }
    finding.addPlacesTo(page, Integer.MAX_VALUE, workspace);
    if (finding.failure().isPresent()) {
      Exercise exercise = workspace.course().exercise(finding.failure().get().id());
      if (!workspace.versionOf(exercise).hints().isEmpty()) {
        page.addCommand("Hint: " + workspace.command("hint " + exercise.id()));
      }
    }
    page.print();
  }

  /** For {@code de status}. */
  public void showProgress() throws IOException {
    exercises().add("");
    for (StageResult stage : attempt.result().stages()) {
      page.add(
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
    Finding finding = Finding.of(attempt);
    if (finding.failure().isEmpty()) {
      finding.addDetailsTo(page.add("").add(finding.title(), finding.colour()));
    } else {
      page.add("").addCommand("Next: " + workspace.command("test") + " shows what to do.");
    }
    page.print();
  }

  /** The page, with a line for each exercise. */
  Page exercises() throws IOException {
    for (ExerciseResult result : attempt.exercises()) {
      Exercise exercise = workspace.course().exercise(result.id());
      List<String> todos = result.passed() ? List.of() : workspace.todos(attempt.code(), exercise);
      boolean untouched = !result.passed() && isUntouched(exercise, result, todos.size());
      boolean unwritten = untouched || result.verdict() == Verdict.NOT_STARTED;
      String state =
          untouched ? "not started" : unwritten ? "unfinished" : result.verdict().label();
      String line = "%-4s %-11s  %s".formatted(result.id(), state, result.title());
      Colour colour = result.passed() ? Colour.GREEN : unwritten ? Colour.YELLOW : Colour.RED;
      if (unwritten && !todos.isEmpty()) {
        page.addPath(line + "  ", todos.get(0), colour);
      } else {
        page.add(line, colour);
      }
      result.skips().ifPresent(skips -> page.add("     " + skips));
    }
    return page;
  }

  /**
   * Whether an exercise still has all the TODOs of its starter. From scratch, some exercises have
   * no TODO. Such an exercise is untouched while it waits for an earlier one.
   */
  private boolean isUntouched(Exercise exercise, ExerciseResult result, int todos)
      throws IOException {
    Stage stage = workspace.course().stageOf(exercise);
    if (!starters.containsKey(stage)) {
      starters.put(stage, String.join("", workspace.starters(stage).values()));
    }
    int given = Fences.todosIn(starters.get(stage), exercise.id());
    return given == 0 ? result.verdict() == Verdict.WAITING : todos >= given;
  }
}
