package ministream.grader.check.grading;

import java.util.List;
import java.util.function.Predicate;
import ministream.grader.course.Exercise;
import ministream.grader.course.Rule;

/**
 * How an exercise did on one of its rules for partial credit.
 *
 * @param essential whether the exercise earns at most half without it
 * @param earned whether all of its tests passed
 * @param unchecked whether it is not earned only because some of its tests never ran
 * @param weight its part of the exercise, or 0 in the results of the third release
 */
public record RuleResult(
    String name, boolean essential, boolean earned, boolean unchecked, int weight) {
  /**
   * The results of all an exercise's rules.
   *
   * @param broken whether a test of a rule has failed
   */
  static List<RuleResult> of(Exercise exercise, Predicate<Rule> earned, Predicate<Rule> broken) {
    return exercise.rules().stream()
        .map(rule -> of(rule, earned.test(rule), broken.test(rule)))
        .toList();
  }

  static RuleResult of(Rule rule, boolean earned, boolean broken) {
    return new RuleResult(rule.name(), rule.essential(), earned, !earned && !broken, rule.weight());
  }
}
