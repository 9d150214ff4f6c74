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
import ministream.tests.report.Unwritten;

/** What a child has said of one exercise's tests. A planned test that never reported has failed. */
final class TestLog {
  private final Exercise exercise;

  /** By their names, as a result lists them. */
  private final Map<String, String> passed = new LinkedHashMap<>();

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
      String why = test.whySkipped();
      passed.put(test.test(), test.test() + (why.isEmpty() ? "" : ExerciseResult.SKIPPED + why));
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
    return failures.isEmpty()
        ? ExerciseResult.passed(exercise, passed.values(), printed)
        : failed(verdictOf(failures.get(0).failure()));
  }

  ExerciseResult resultAfter(ChildStopped stopped) {
    String test = firstSilent().orElse("before its first test");
    failures.add(new Testing.Failed(test, stopped.failure(), stopped.printed()));
    boolean crashed = stopped.reason() == ChildStopped.Reason.OUT_OF_MEMORY;
    return failures.size() > 1 ? result() : failed(crashed ? Verdict.CRASHED : Verdict.TIMEOUT);
  }

  private ExerciseResult failed(Verdict verdict) {
    List<RuleResult> rules = RuleResult.of(exercise, this::isEarned, this::isBroken);
    return ExerciseResult.failed(exercise, verdict, passed.values(), failures.get(0), rules);
  }

  /** The first planned test that has not reported. */
  private Optional<String> firstSilent() {
    return planned.keySet().stream()
        .filter(test -> !passed.containsKey(test))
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
            .allMatch(passed::containsKey);
  }

  private Verdict verdictOf(Failure failure) {
    if (failure instanceof Unwritten todo
        && ExerciseIds.ORDER.compare(todo.exercise(), exercise.id()) <= 0) {
      return todo.exercise().equals(exercise.id()) ? Verdict.NOT_STARTED : Verdict.WAITING;
    }
    return Verdict.FAILED;
  }
}
