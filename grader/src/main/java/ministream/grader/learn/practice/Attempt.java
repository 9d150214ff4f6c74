package ministream.grader.learn.practice;

import java.util.List;
import java.util.Optional;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.submission.Submission;
import ministream.grader.learn.workspace.Workspace;

/** One test run of a workspace, with the code that it ran. */
public record Attempt(Workspace workspace, Submission code, Result result) {
  public boolean passed() {
    return result.status() == Status.PASSED;
  }

  List<ExerciseResult> exercises() {
    return result.countedExercises();
  }

  /** The first exercise that did not pass. */
  public Optional<ExerciseResult> firstFailure() {
    return exercises().stream().filter(exercise -> !exercise.passed()).findFirst();
  }

  /** The first stage that could not be run, unless an exercise before it has failed. */
  public Optional<StageResult> firstProblem() {
    return result.stages().stream()
        .filter(stage -> stage.status() != Status.PASSED)
        .findFirst()
        .filter(stage -> !stage.problem().isEmpty());
  }
}
