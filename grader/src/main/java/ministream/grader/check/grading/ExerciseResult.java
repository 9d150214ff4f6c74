package ministream.grader.check.grading;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import ministream.grader.course.Exercise;
import ministream.grader.jvm.protocol.Testing;
import ministream.tests.report.Failure;
import ministream.tests.report.Mismatch;

/**
 * What came of one exercise. Its tests stop at the first that fails.
 *
 * @param points what it is worth
 * @param passedTests the names of the tests that passed, in order
 * @param failedTest the one that did not, or empty
 * @param failure what went wrong there, with any shrunk counterexample
 * @param scenario that counterexample as a line for {@code de replay}, or empty
 * @param printed the start of what the code printed, in the failed test if there is one
 * @param mismatch the table in the failure as data, or null if it has none or a very large one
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
    String printed,
    @JsonInclude(JsonInclude.Include.NON_NULL) Mismatch mismatch) {

  static ExerciseResult without(Exercise exercise, Verdict verdict, String why) {
    return new ExerciseResult(
        exercise.id(),
        exercise.title(),
        verdict,
        exercise.points(),
        List.of(),
        "",
        why,
        "",
        "",
        null);
  }

  static ExerciseResult passed(Exercise exercise, List<String> tests, String printed) {
    return new ExerciseResult(
        exercise.id(),
        exercise.title(),
        Verdict.PASSED,
        exercise.points(),
        List.copyOf(tests),
        "",
        "",
        "",
        printed,
        null);
  }

  static ExerciseResult failed(
      Exercise exercise, Verdict verdict, List<String> passedTests, Testing.Failed first) {
    Failure failure = first.failure();
    return new ExerciseResult(
        exercise.id(),
        exercise.title(),
        verdict,
        exercise.points(),
        List.copyOf(passedTests),
        first.test(),
        failure.explain(exercise.id(), first.test()),
        failure.scenario(),
        first.printed(),
        failure instanceof Mismatch mismatch ? mismatch : null);
  }

  public boolean passed() {
    return verdict == Verdict.PASSED;
  }

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public int score() {
    return passed() ? points : 0;
  }
}
