package ministream.grader.check.grading;

import java.util.LinkedHashMap;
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
  private Optional<Testing.Failed> failed = Optional.empty();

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
    } else if (message instanceof Testing.Failed test && failed.isEmpty()) {
      failed = Optional.of(test);
    }
  }

  ExerciseResult result() {
    if (planned.isEmpty()) {
      throw new IllegalStateException("the course has no tests for exercise " + exercise.id());
    }
    Failure silence = new Failure.Other("it was skipped, or never reported", "");
    return failed
        .or(() -> firstNotPassed().map(test -> new Testing.Failed(test, silence, printed)))
        .map(
            test ->
                ExerciseResult.failed(
                    exercise, verdictOf(test.failure()), passed.values(), test, this::isEarned))
        .orElseGet(() -> ExerciseResult.passed(exercise, passed.values(), printed));
  }

  ExerciseResult resultAfter(ChildStopped stopped) {
    Verdict verdict =
        switch (stopped.reason()) {
          case CPU_LIMIT, DEADLINE -> Verdict.TIMEOUT;
          case OUT_OF_MEMORY -> Verdict.CRASHED;
        };
    return failed.isPresent()
        ? result()
        : ExerciseResult.failed(
            exercise,
            verdict,
            passed.values(),
            new Testing.Failed(
                firstNotPassed().orElse("before its first test"),
                stopped.failure(),
                stopped.printed()),
            this::isEarned);
  }

  private Optional<String> firstNotPassed() {
    return planned.keySet().stream().filter(test -> !passed.containsKey(test)).findFirst();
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
