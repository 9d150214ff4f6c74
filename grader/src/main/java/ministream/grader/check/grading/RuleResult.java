package ministream.grader.check.grading;

/**
 * How an exercise did on one of its rules for partial credit.
 *
 * @param essential whether the exercise earns at most half without it
 * @param earned whether all of its tests passed
 */
public record RuleResult(String name, boolean essential, boolean earned) {}
