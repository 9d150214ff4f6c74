package ministream.grader.check.grading;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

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

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public int score() {
    return exercises.stream().mapToInt(ExerciseResult::score).sum();
  }

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public int maxScore() {
    return exercises.stream().mapToInt(ExerciseResult::points).sum();
  }
}
