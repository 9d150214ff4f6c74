package ministream.grader.check.grading;

import static java.util.Comparator.naturalOrder;
import static java.util.function.BinaryOperator.maxBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;

/**
 * What came of one stage.
 *
 * @param counted whether its points are part of the score
 * @param problem why it was not run, or empty if it was
 */
public record StageResult(
    int number,
    String module,
    String title,
    boolean counted,
    Status status,
    String problem,
    List<ExerciseResult> exercises) {

  /** Picks the stage's own results. Its status is the worst among its build and its exercises. */
  static StageResult of(
      Stage stage,
      boolean counted,
      Status built,
      String problem,
      Map<Exercise, ExerciseResult> results) {
    List<ExerciseResult> own =
        stage.exercises().stream().filter(results::containsKey).map(results::get).toList();
    Status worst =
        own.stream().map(result -> result.verdict().status()).reduce(built, maxBy(naturalOrder()));
    return new StageResult(
        stage.number(), stage.module(), stage.title(), counted, worst, problem, own);
  }

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public int score() {
    return exercises.stream().mapToInt(ExerciseResult::score).sum();
  }

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public int maxScore() {
    return exercises.stream().mapToInt(ExerciseResult::points).sum();
  }
}
