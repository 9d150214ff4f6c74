package ministream.grader.check.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ministream.grader.course.Exercise;
import ministream.grader.jvm.parent.ChildStopped;
import ministream.grader.jvm.protocol.Testing;
import ministream.tests.report.ExerciseIds;

/** What a child has said of one exercise's tests. A planned test that never reported has failed. */
final class TestLog {
  private final Exercise exercise;
  private final List<String> passed = new ArrayList<>();
  private List<String> planned = List.of();
  private String running = "";
  private String printed = "";
  private Optional<Testing.Finished> failed = Optional.empty();

  TestLog(Exercise exercise) {
    this.exercise = exercise;
  }

  void note(Object message) {
    if (message instanceof Testing.Planned plan) {
      planned = plan.tests();
    } else if (message instanceof Testing.Started started) {
      running = started.test();
    } else if (message instanceof Testing.Finished finished && failed.isEmpty()) {
      if (finished.failure().isEmpty()) {
        passed.add(finished.test());
        printed = printed.isEmpty() ? finished.printed() : printed;
      } else {
        failed = Optional.of(finished);
      }
    }
  }

  ExerciseResult result() {
    if (failed.isPresent()) {
      Testing.Finished test = failed.get();
      return result(
          verdictOf(test),
          test.test(),
          test.failure(),
          test.entries().getOrDefault("scenario", ""),
          test.printed());
    }
    if (planned.isEmpty()) {
      throw new IllegalStateException("the course has no tests for exercise " + exercise.id());
    }
    return planned.stream()
        .filter(test -> !passed.contains(test))
        .findFirst()
        .map(
            silent ->
                result(
                    Verdict.FAILED, silent, heading(silent) + "  it never reported", "", printed))
        .orElseGet(() -> result(Verdict.PASSED, "", "", "", printed));
  }

  ExerciseResult resultAfter(ChildStopped stopped) {
    Verdict verdict =
        switch (stopped.reason()) {
          case CPU_LIMIT, DEADLINE -> Verdict.TIMEOUT;
          case OUT_OF_MEMORY, DEATH -> Verdict.CRASHED;
        };
    return failed.isPresent()
        ? result()
        : result(
            verdict,
            running,
            heading(running) + stopped.getMessage().indent(2).stripTrailing(),
            "",
            stopped.printed());
  }

  private String heading(String test) {
    return exercise.id() + ": " + (test.isEmpty() ? "before its first test" : test) + "\n";
  }

  private Verdict verdictOf(Testing.Finished test) {
    String unwritten = test.entries().get("unwritten");
    if (unwritten == null || ExerciseIds.ORDER.compare(unwritten, exercise.id()) > 0) {
      return Verdict.FAILED;
    }
    return unwritten.equals(exercise.id()) ? Verdict.NOT_STARTED : Verdict.WAITING;
  }

  private ExerciseResult result(
      Verdict verdict, String test, String failure, String scenario, String output) {
    return new ExerciseResult(
        exercise.id(),
        exercise.title(),
        verdict,
        exercise.points(),
        List.copyOf(passed),
        test,
        failure,
        scenario,
        output);
  }
}
