package ministream.grader.check.grading;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.course.Exercise;
import ministream.grader.course.Rule;
import ministream.grader.jvm.parent.ChildStopped;
import ministream.grader.jvm.protocol.Testing;
import ministream.tests.report.ExerciseIds;
import ministream.tests.report.Failure;
import ministream.tests.report.Mismatch;
import ministream.tests.report.Unwritten;

/** Collects the reports on one exercise's tests, and makes its result from them. */
final class TestLog {
  final Exercise exercise;

  /** The id of each planned test's rule, by the test's name. */
  final Map<String, String> planned = new LinkedHashMap<>();

  /** For each test that did not fail, why it was skipped, or an empty text if it passed. */
  final Map<String, String> held = new LinkedHashMap<>();

  private final Set<String> failed = new HashSet<>();
  private Verdict verdict = Verdict.PASSED;

  // These are about the first failure.
  private String failedTest = "";
  private String message = "";
  private Optional<Failure> failure = Optional.empty();
  private String printed = "";

  TestLog(Exercise exercise) {
    this.exercise = exercise;
  }

  /** The log of an exercise whose tests were not run. */
  static TestLog unrun(Exercise exercise, Verdict verdict, String why) {
    TestLog log = new TestLog(exercise);
    log.verdict = verdict;
    log.message = why;
    return log;
  }

  void note(Object report) {
    if (report instanceof Testing.Planned plan) {
      planned.putAll(plan.rulesByTest());
    } else if (report instanceof Testing.Passed test) {
      held.put(test.test(), test.whySkipped());
      printed = printed.isEmpty() && failed.isEmpty() ? test.printed() : printed;
    } else if (report instanceof Testing.Failed test) {
      fail(test.test(), verdictOf(test.failure()), test.failure(), test.printed());
    }
  }

  /** The child has sent all its reports. A planned test without one has failed. */
  TestLog finished() {
    if (planned.isEmpty()) {
      throw new IllegalStateException("the course has no tests for exercise " + exercise.id());
    }
    Failure silence = new Failure.Other("it was skipped, or never reported", "");
    firstSilent()
        .filter(any -> failed.isEmpty())
        .ifPresent(test -> fail(test, Verdict.FAILED, silence, printed));
    return this;
  }

  TestLog stopped(ChildStopped stop) {
    fail(
        firstSilent().orElse("before its first test"),
        stop.reason() == ChildStopped.Reason.OUT_OF_MEMORY ? Verdict.CRASHED : Verdict.TIMEOUT,
        stop.report().failure(),
        stop.report().printed());
    return this;
  }

  /** A private test is a rule of its own. If it fails, the result shows only its name. */
  void notePrivate(String test, Verdict outcome) {
    planned.put(test, test);
    if (outcome == Verdict.PASSED) {
      held.put(test, "");
    } else {
      String why = outcome.label() + ". Its source and its input are not shown.";
      fail(test, outcome, new Failure.Other(why, ""), "");
    }
  }

  private void fail(String test, Verdict outcome, Failure cause, String output) {
    if (failed.isEmpty()) {
      verdict = outcome;
      failedTest = test;
      message = cause.explain(exercise.id(), test);
      failure = Optional.of(cause);
      printed = output;
    }
    failed.add(test);
  }

  private Optional<String> firstSilent() {
    return planned.keySet().stream()
        .filter(test -> !held.containsKey(test) && !failed.contains(test))
        .findFirst();
  }

  private Verdict verdictOf(Failure cause) {
    if (cause instanceof Unwritten todo
        && ExerciseIds.ORDER.compare(todo.exercise(), exercise.id()) <= 0) {
      return todo.exercise().equals(exercise.id()) ? Verdict.NOT_STARTED : Verdict.WAITING;
    }
    return Verdict.FAILED;
  }

  Verdict verdict() {
    return verdict;
  }

  boolean isSilentPass() {
    return verdict == Verdict.PASSED && printed.isEmpty();
  }

  boolean isEarned(Rule rule) {
    return planned.containsValue(rule.id()) && testsOf(rule).allMatch(held::containsKey);
  }

  private Stream<String> testsOf(Rule rule) {
    return planned.keySet().stream().filter(test -> planned.get(test).equals(rule.id()));
  }

  /** The result as a learner sees it, with all of its points or none. */
  ExerciseResult result() {
    int score = verdict == Verdict.PASSED ? exercise.points() : 0;
    return result(score, exercise.points(), exercise.rules());
  }

  ExerciseResult result(int score, int points, List<Rule> shown) {
    Map<String, String> skipped = new LinkedHashMap<>(held);
    skipped.values().removeIf(String::isEmpty);
    return new ExerciseResult(
        exercise.id(),
        exercise.title(),
        verdict,
        score,
        points,
        held.keySet().stream().filter(test -> !skipped.containsKey(test)).toList(),
        skipped,
        failedTest,
        message,
        failure.map(Failure::scenario).orElse(""),
        printed,
        "",
        failure.orElse(null) instanceof Mismatch table ? table : null,
        shown.stream().map(this::resultOf).toList());
  }

  private RuleResult resultOf(Rule rule) {
    boolean unchecked = !isEarned(rule) && testsOf(rule).noneMatch(failed::contains);
    return new RuleResult(rule.name(), rule.essential(), isEarned(rule), unchecked, rule.weight());
  }
}
