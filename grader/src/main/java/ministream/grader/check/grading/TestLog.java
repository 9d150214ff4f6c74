package ministream.grader.check.grading;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ministream.grader.course.Exercise;
import ministream.grader.course.Rule;
import ministream.grader.jvm.parent.ChildStopped;
import ministream.grader.jvm.protocol.Testing;
import ministream.tests.report.ExerciseIds;
import ministream.tests.report.Failure;
import ministream.tests.report.Mismatch;
import ministream.tests.report.Unwritten;

/** Collects a child JVM's reports on one exercise. A planned test with no report has failed. */
final class TestLog {
  private final Exercise exercise;

  private final List<String> passed = new ArrayList<>();
  private final Map<String, String> skipped = new LinkedHashMap<>();
  private Map<String, String> planned = Map.of();
  private String printed = "";
  private final List<Testing.Failed> failures = new ArrayList<>();

  TestLog(Exercise exercise) {
    this.exercise = exercise;
  }

  void note(Object message) {
    if (message instanceof Testing.Planned plan) {
      planned = plan.rulesByTest();
    } else if (message instanceof Testing.Passed test) {
      if (test.whySkipped().isEmpty()) {
        passed.add(test.test());
      } else {
        skipped.put(test.test(), test.whySkipped());
      }
      printed = printed.isEmpty() ? test.printed() : printed;
    } else if (message instanceof Testing.Failed test) {
      failures.add(test);
    }
  }

  ExerciseResult result() {
    if (planned.isEmpty()) {
      throw new IllegalStateException("the course has no tests for exercise " + exercise.id());
    }
    if (failures.isEmpty()) {
      Failure silence = new Failure.Other("it was skipped, or never reported", "");
      firstSilent().ifPresent(test -> failures.add(new Testing.Failed(test, silence, printed)));
    }
    return resultOf(failures.isEmpty() ? Verdict.PASSED : verdictOf(failures.get(0).failure()));
  }

  ExerciseResult resultAfter(ChildStopped stopped) {
    String test = firstSilent().orElse("before its first test");
    failures.add(new Testing.Failed(test, stopped.report().failure(), stopped.report().printed()));
    boolean crashed = stopped.reason() == ChildStopped.Reason.OUT_OF_MEMORY;
    return failures.size() > 1 ? result() : resultOf(crashed ? Verdict.CRASHED : Verdict.TIMEOUT);
  }

  ExerciseResult resultOf(Verdict verdict) {
    boolean passes = verdict == Verdict.PASSED;
    Testing.Failed first =
        failures.isEmpty()
            ? new Testing.Failed("", new Failure.Other("", ""), printed)
            : failures.get(0);
    return new ExerciseResult(
        exercise.id(),
        exercise.title(),
        verdict,
        passes ? exercise.points() : 0,
        exercise.points(),
        passed,
        skipped,
        first.test(),
        failures.isEmpty() ? "" : first.failure().explain(exercise.id(), first.test()),
        first.failure().scenario(),
        first.printed(),
        "",
        first.failure() instanceof Mismatch table ? table : null,
        exercise.rules().stream()
            .map(rule -> RuleResult.of(rule, passes || isEarned(rule), isBroken(rule)))
            .toList());
  }

  private boolean holds(String test) {
    return passed.contains(test) || skipped.containsKey(test);
  }

  /** The first planned test that has not reported. */
  private Optional<String> firstSilent() {
    return planned.keySet().stream()
        .filter(test -> !holds(test))
        .filter(test -> failures.stream().noneMatch(failure -> failure.test().equals(test)))
        .findFirst();
  }

  private boolean isBroken(Rule rule) {
    return failures.stream().anyMatch(failure -> rule.id().equals(planned.get(failure.test())));
  }

  private boolean isEarned(Rule rule) {
    return planned.containsValue(rule.id())
        && planned.keySet().stream()
            .filter(test -> planned.get(test).equals(rule.id()))
            .allMatch(this::holds);
  }

  private Verdict verdictOf(Failure failure) {
    if (failure instanceof Unwritten todo
        && ExerciseIds.ORDER.compare(todo.exercise(), exercise.id()) <= 0) {
      return todo.exercise().equals(exercise.id()) ? Verdict.NOT_STARTED : Verdict.WAITING;
    }
    return Verdict.FAILED;
  }
}
