package ministream.grader.check.grading;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.course.Exercise;
import ministream.grader.jvm.protocol.Testing;
import ministream.tests.report.Failure;
import ministream.tests.report.Mismatch;

/**
 * What came of one exercise.
 *
 * @param score what it earns
 * @param points what it is worth
 * @param passedTests the names of the tests that passed, in order, and of those that were skipped,
 *     with the reason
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
    String failedTest,
    String failure,
    String scenario,
    String printed,
    String remark,
    @JsonInclude(JsonInclude.Include.NON_NULL) Mismatch mismatch,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<RuleResult> rules) {

  /** Between a skipped test's name and the reason. */
  static final String SKIPPED = ", skipped: ";

  public ExerciseResult {
    // A file may lack these.
    remark = Objects.requireNonNullElse(remark, "");
    rules = Objects.requireNonNullElse(rules, List.of());
  }

  static ExerciseResult without(Exercise exercise, Verdict verdict, String why) {
    return of(exercise, verdict, List.of(), "").worded(why, "");
  }

  static ExerciseResult passed(Exercise exercise, Collection<String> tests, String printed) {
    return of(exercise, Verdict.PASSED, tests, printed);
  }

  static ExerciseResult failed(
      Exercise exercise,
      Verdict verdict,
      Collection<String> passedTests,
      Testing.Failed first,
      List<RuleResult> rules) {
    Failure failure = first.failure();
    return new ExerciseResult(
        exercise.id(),
        exercise.title(),
        verdict,
        0,
        exercise.points(),
        List.copyOf(passedTests),
        first.test(),
        failure.explain(exercise.id(), first.test()),
        failure.scenario(),
        first.printed(),
        "",
        failure instanceof Mismatch mismatch ? mismatch : null,
        rules);
  }

  private static ExerciseResult of(
      Exercise exercise, Verdict verdict, Collection<String> passed, String printed) {
    return new ExerciseResult(
        exercise.id(),
        exercise.title(),
        verdict,
        verdict == Verdict.PASSED ? exercise.points() : 0,
        exercise.points(),
        List.copyOf(passed),
        "",
        "",
        "",
        printed,
        "",
        null,
        RuleResult.of(exercise, rule -> verdict == Verdict.PASSED, rule -> false));
  }

  public boolean passed() {
    return verdict == Verdict.PASSED;
  }

  /** If it passed without some of its tests, how many and why. */
  public Optional<String> skips() {
    List<String> skipped = passedTests.stream().filter(test -> test.contains(SKIPPED)).toList();
    return skipped.stream()
        .filter(any -> passed())
        .findFirst()
        .map(first -> skipped.size() + " of its tests skipped: " + first.split(SKIPPED, 2)[1]);
  }

  ExerciseResult withScore(int earned, int worth, List<RuleResult> shown) {
    return copy(earned, worth, passedTests, failure, remark, shown);
  }

  ExerciseResult worded(String failure, String remark) {
    return copy(score, points, passedTests, failure, remark, rules);
  }

  /** The same after one more test, of which only the name is told. */
  ExerciseResult after(String test, Verdict outcome) {
    if (outcome == Verdict.PASSED) {
      List<String> tests = Stream.concat(passedTests.stream(), Stream.of(test)).toList();
      return copy(score, points, tests, failure, remark, rules);
    }
    String why =
        "%s: %s\n  %s. Its source and its input are not shown."
            .formatted(id, test, outcome.label());
    return passed()
        ? new ExerciseResult(
            id, title, outcome, 0, points, passedTests, test, why, "", "", remark, null, rules)
        : this;
  }

  private ExerciseResult copy(
      int earned, int worth, List<String> passed, String why, String note, List<RuleResult> shown) {
    return new ExerciseResult(
        id,
        title,
        verdict,
        earned,
        worth,
        passed,
        failedTest,
        why,
        scenario,
        printed,
        note,
        mismatch,
        shown);
  }
}
