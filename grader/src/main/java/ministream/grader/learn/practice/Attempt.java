package ministream.grader.learn.practice;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.learn.workspace.Workspace;

/** One test run of a workspace, with the code that it ran. */
public record Attempt(Workspace workspace, Submission code, Result result) {
  public boolean passed() {
    return result.status() == Status.PASSED;
  }

  /** The first exercise that did not pass. */
  public Optional<ExerciseResult> firstFailure() {
    return result.countedExercises().stream().filter(exercise -> !exercise.passed()).findFirst();
  }

  /** The first stage that could not be run, unless an exercise before it has failed. */
  public Optional<StageResult> firstProblem() {
    return result.stages().stream()
        .filter(stage -> stage.status() != Status.PASSED)
        .findFirst()
        .filter(stage -> !stage.problem().isEmpty());
  }

  List<String> todos(ExerciseResult outcome) {
    return workspace.todos(code, exercise(outcome));
  }

  public Exercise exercise(ExerciseResult outcome) {
    return workspace.course().exercise(outcome.id());
  }

  /**
   * Whether every TODO that the exercise began with is still there. From scratch some have none,
   * and those count as untouched while they wait for an earlier one.
   */
  boolean isUntouched(ExerciseResult outcome) throws IOException {
    if (outcome.passed()) {
      return false;
    }
    long given = givenTodos(outcome);
    return given == 0 ? outcome.verdict() == Verdict.WAITING : todos(outcome).size() >= given;
  }

  long givenTodos(ExerciseResult outcome) throws IOException {
    return workspace.starters(workspace.course().stageOf(exercise(outcome))).values().stream()
        .flatMap(String::lines)
        .filter(line -> line.contains(Fences.todoMessage(outcome.id())))
        .count();
  }
}
