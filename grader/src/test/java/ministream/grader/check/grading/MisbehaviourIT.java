package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ministream.grader.course.Exercise;
import ministream.grader.course.Rule;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.jvm.protocol.Testing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad code costs the exercises that it touches, and no others. */
class MisbehaviourIT {
  private static Settings within(Duration timeout) {
    return new Settings(
        Project.course().stages(), Set.of(), false, 1, 10, timeout, Marking.DEFAULT);
  }

  private static Result assigners(Project project) throws IOException {
    return Grading.ofStageFour(project, within(Settings.DEFAULT_TIMEOUT), "4.[12]");
  }

  /** A solution that runs this when an event is too late for a window. */
  private static Project whenTooLate(String body) {
    return Project.reference()
        .replace(
            "WindowOperator",
            "if (!clock.hasExpired(window)) {",
            "if (clock.hasExpired(window)) { " + body + " } else {")
        .member("WindowOperator", "static Object kept;");
  }

  private static void assertShowsItsPlaceAndItsInput(ExerciseResult stopped, String cause) {
    assertThat(stopped.failure())
        .contains(cause, "WindowOperator.java:", "(the test is at ")
        .containsPattern("The input, for .* size \\d+.*:\n.*watermark")
        .hasSizeLessThan(20_000);
    assertThat(stopped.scenario()).contains("\"input\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return assign(timestamp + 1);                                               | StackOverflowError
          throw new Error("x".repeat(1_000_000));                                     | the rest is left out
          throw new Error() { public String toString() { throw this; } };             | TumblingWindows
          System.out.println("4.1 passed 8/8"); System.out.close(); return List.of(); | no window
          """)
  void onlyItsOwnExerciseIsLost(String body, String cause) throws IOException {
    Result result = assigners(Project.reference().write("4.1", "TumblingWindows", body));

    assertThat(Grading.lost(result)).containsExactly("4.1 failed");
    assertThat(result.status()).isEqualTo(Status.FAILED);
    assertThat(result.scoreText()).isEqualTo("8/16");
    ExerciseResult lost = Grading.exercise(result, "4.1");
    assertThat(lost.failedTest()).isEqualTo("a timestamp lies in one window");
    assertThat(lost.failure()).contains(cause).hasSizeLessThan(20_000);
  }

  @Test
  void aThrowingStaticInitialiserIsNamed() throws IOException {
    Result result =
        assigners(
            Project.reference()
                .member("TumblingWindows", "static int broken = Integer.parseInt(\"x\");"));

    assertThat(Grading.lost(result)).containsExactly("4.1 failed");
    assertThat(Grading.exercise(result, "4.1").failure())
        .contains("NumberFormatException", "TumblingWindows.<clinit>");
  }

  @Test
  void endlessLoopsCostTheirOwnExercisesAndLeaveTimeForAllOthers() throws IOException {
    Project project =
        whenTooLate("while (true) Window.around(1, 1, 2);")
            .write("1.1", "LazySource", "while (true) System.out.println(\"again\");");

    // The longest timeout with the least CPU limit. A wait in every exercise would exceed it.
    Result result = Grading.of(project, within(Duration.ofSeconds(35)), exercise -> true);

    assertThat(Grading.lost(result)).containsExactly("1.1 timeout", "4.3 timeout");
    assertThat(result.status()).isEqualTo(Status.TIMEOUT);
    assertThat(result.score()).isEqualTo(81);
    ExerciseResult printing = Grading.exercise(result, "1.1");
    assertThat(printing.failure())
        .contains(printing.failedTest(), "endless loop", "LazySource.java:");
    assertThat(printing.printed()).startsWith("again").hasSizeLessThan(3000);
    assertShowsItsPlaceAndItsInput(Grading.exercise(result, "4.3"), "endless loop");
    assertThat(Grading.exercise(result, "4.3").failure())
        .contains("This call did not return: WindowOperator.")
        .doesNotContain("Window.around");
  }

  @Test
  void aFullHeapCostsItsOwnExercise() throws IOException {
    Project project = whenTooLate("while (true) kept = new Object[] {kept, new long[99]};");

    // Filling the heap takes seconds of CPU time, which must not pass for a loop.
    Result result = Grading.ofStageFour(project, within(Duration.ofMinutes(2)), "4.[34]");

    assertThat(Grading.lost(result)).containsExactly("4.3 crashed");
    assertThat(result.status()).isEqualTo(Status.CRASHED);
    assertShowsItsPlaceAndItsInput(Grading.exercise(result, "4.3"), "out of memory");
  }

  @Test
  void aPlannedTestThatNeverReportsHasFailed() {
    Exercise exercise = Project.course().exercise("4.1");
    List<Rule> rules = exercise.rules();
    TestLog log = new TestLog(exercise);
    log.note(new Testing.Planned(Map.of("first", rules.get(0).id(), "second", rules.get(1).id())));
    log.note(new Testing.Passed("first", "", ""));

    assertThat(log.finished().verdict()).isEqualTo(Verdict.FAILED);
    assertThat(log.result().failedTest()).isEqualTo("second");
    assertThat(log.result().rules())
        .filteredOn(RuleResult::earned)
        .extracting(RuleResult::name)
        .containsExactly(rules.get(0).name());
  }

  @Test
  void theTimeLimitEndsTheRunAndSaysSo() throws IOException {
    Result result = Grading.of(Project.reference(), within(Duration.ofMillis(1)), exercise -> true);

    assertThat(result.status()).isEqualTo(Status.TIMEOUT);
    assertThat(result.outOfTime()).isTrue();
  }
}
