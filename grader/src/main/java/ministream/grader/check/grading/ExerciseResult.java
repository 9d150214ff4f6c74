package ministream.grader.check.grading;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import ministream.grader.course.Exercise;

/**
 * What came of one exercise. Its tests stop at the first that fails.
 *
 * @param points what it is worth
 * @param passedTests the names of the tests that passed, in order
 * @param failedTest the one that did not, or empty
 * @param failure what went wrong there, with any shrunk counterexample
 * @param scenario that counterexample as a line for {@code de replay}, or empty
 * @param printed the start of what the code printed, in the failed test if there is one
 */
public record ExerciseResult(
    String id,
    String title,
    Verdict verdict,
    int points,
    List<String> passedTests,
    String failedTest,
    String failure,
    String scenario,
    String printed) {

  static ExerciseResult without(Exercise exercise, Verdict verdict, String why) {
    return new ExerciseResult(
        exercise.id(), exercise.title(), verdict, exercise.points(), List.of(), "", why, "", "");
  }

  public boolean passed() {
    return verdict == Verdict.PASSED;
  }

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public int score() {
    return passed() ? points : 0;
  }
}
