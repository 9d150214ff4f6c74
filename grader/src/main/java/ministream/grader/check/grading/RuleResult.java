package ministream.grader.check.grading;

/**
 * How an exercise did on one of its rules for partial credit.
 *
 * @param essential whether the exercise earns at most half without it
 * @param earned whether all of its tests passed
 * @param unchecked whether it is not earned only because some of its tests never ran
 * @param weight its part of the exercise, or 0 in the results of the third release
 */
public record RuleResult(
    String name, boolean essential, boolean earned, boolean unchecked, int weight) {}
