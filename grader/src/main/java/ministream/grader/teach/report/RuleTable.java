package ministream.grader.teach.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.RuleResult;
import ministream.grader.check.grading.Verdict;

/** What each rule of an exercise earned under partial credit, and how that makes the score. */
record RuleTable(ExerciseResult exercise) {
  /**
   * One rule.
   *
   * @param points such as "0 of 2.8", or empty if the result does not have the rule's weight
   */
  record Line(RuleResult rule, String outcome, String points) {}

  /** Whether the exercise has rules, and its code was never run to check them. */
  public boolean isUnchecked() {
    return !exercise.rules().isEmpty()
        && exercise.rules().stream().noneMatch(RuleResult::earned)
        && (exercise.failedTest().isEmpty() || exercise.verdict() == Verdict.WAITING)
        && !exercise.passed();
  }

  /** Empty without partial credit, and for code that is unwritten or was never run. */
  public List<Line> lines() {
    return isUnchecked() || (exercise.verdict() == Verdict.NOT_STARTED && exercise.score() == 0)
        ? List.of()
        : exercise.rules().stream().map(this::lineOf).toList();
  }

  private Line lineOf(RuleResult rule) {
    String worth = pointsFor(Stream.of(rule)).toPlainString();
    return new Line(
        rule,
        rule.earned() ? "has" : rule.unchecked() ? "not checked" : "lacks",
        rule.weight() == 0 ? "" : (rule.earned() ? worth : "0") + " of " + worth);
  }

  /** The steps from the rules' points to the score, or empty if there is nothing to explain. */
  public String sum() {
    if (exercise.passed() || lines().stream().allMatch(line -> line.points().isEmpty())) {
      return "";
    }
    BigDecimal sum = pointsFor(exercise.rules().stream().filter(RuleResult::earned));
    int order = BigDecimal.valueOf(exercise.score()).compareTo(sum);
    boolean hasEssentials =
        exercise.rules().stream().filter(RuleResult::essential).allMatch(RuleResult::earned);
    String limit =
        hasEssentials
            ? " An exercise earns all its points only if it has every rule."
            : " Without an essential rule, an exercise earns at most half its points.";
    return "The rules that you have add up to %s.%s Your score is %s of %s.%s"
        .formatted(
            sum.toPlainString(),
            order > 0 ? " That is rounded up." : order < 0 ? limit : "",
            exercise.score(),
            exercise.points(),
            exercise.rules().stream().anyMatch(RuleResult::unchecked)
                ? " A rule is not checked if the tests had to be stopped before its turn."
                : "");
  }

  private BigDecimal pointsFor(Stream<RuleResult> rules) {
    long all = exercise.rules().stream().mapToLong(RuleResult::weight).sum();
    return BigDecimal.valueOf(exercise.points() * rules.mapToLong(RuleResult::weight).sum())
        .divide(BigDecimal.valueOf(Math.max(1, all)), 2, RoundingMode.HALF_UP)
        .stripTrailingZeros();
  }

  /** The rules and their sum as plain text. */
  String text() {
    Stream<String> rules =
        lines().stream()
            .map(
                line ->
                    "%s: %s%s%s"
                        .formatted(
                            line.outcome(),
                            line.rule().name(),
                            line.rule().essential() ? " (essential)" : "",
                            line.points().isEmpty() ? "" : ", " + line.points()));
    return Stream.concat(rules, Stream.of(sum())).collect(Collectors.joining("\n")).strip();
  }
}
