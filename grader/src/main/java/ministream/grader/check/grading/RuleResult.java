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
 */
public record RuleResult(String name, boolean essential, boolean earned) {
  static List<RuleResult> of(Exercise exercise, Predicate<Rule> earned) {
    return exercise.rules().stream()
        .map(rule -> new RuleResult(rule.name(), rule.essential(), earned.test(rule)))
        .toList();
  }
}
