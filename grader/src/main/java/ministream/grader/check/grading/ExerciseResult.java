package ministream.grader.check.grading;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import ministream.tests.report.Mismatch;

/**
 * What came of one exercise.
 *
 * @param score what it earns
 * @param points what it is worth
 * @param passedTests the names of the tests that passed, in order
 * @param skippedTests why each skipped test was skipped, by its name. A skip costs nothing.
 * @param failedTest the first that did not, or empty
 * @param failure what went wrong there, with any shrunk counterexample
 * @param scenario that counterexample as a line for {@code de replay}, or empty
 * @param printed the start of what the code printed, in the failed test if there is one
 * @param remark what else was done to judge it, or empty
 * @param mismatch the table in the failure as data, or null if it has none or a very large one
 * @param rules its rules in the manifest's order, or empty if there is no partial credit
 */
public record ExerciseResult(
    String id,
    String title,
    Verdict verdict,
    int score,
    int points,
    List<String> passedTests,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> skippedTests,
    String failedTest,
    String failure,
    String scenario,
    String printed,
    String remark,
    @JsonInclude(JsonInclude.Include.NON_NULL) Mismatch mismatch,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<RuleResult> rules) {

  public ExerciseResult {
    // A stored results.json may lack these fields.
    skippedTests = Objects.requireNonNullElse(skippedTests, Map.of());
    remark = Objects.requireNonNullElse(remark, "");
    rules = Objects.requireNonNullElse(rules, List.of());
  }

  public boolean passed() {
    return verdict == Verdict.PASSED;
  }

  /** For an exercise that passed, how many of its tests were skipped and why. */
  public Optional<String> skips() {
    return skippedTests.values().stream()
        .filter(any -> passed())
        .findFirst()
        .map(why -> skippedTests.size() + " of its tests skipped: " + why);
  }

  ExerciseResult worded(String why, String note) {
    return new ExerciseResult(
        id,
        title,
        verdict,
        score,
        points,
        passedTests,
        skippedTests,
        failedTest,
        why,
        scenario,
        printed,
        note,
        mismatch,
        rules);
  }
}
