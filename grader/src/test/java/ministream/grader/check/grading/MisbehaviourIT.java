package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.SecondSolution;
import ministream.grader.jvm.protocol.Testing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad code costs the exercises that it touches, and no others. */
class MisbehaviourIT {
  private static Settings within(Duration timeout) {
    return new Settings(Project.course().stages(), Set.of(), false, 1, 50, timeout);
  }

  private static Result withTumbling(String body, int seconds) throws IOException {
    return Grading.of(
        Project.reference().write("4.1", "TumblingWindows", body),
        within(Duration.ofSeconds(seconds)),
        exercise -> true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          while (true) {}                                                             | timeout | endless loop
          while (true) System.out.println("again");                                   | timeout | TumblingWindows.java:
          class K { static Object o; } for (;;) K.o = new Object[] {K.o, new long[99]}; | crashed | out of memory
          return assign(timestamp + 1);                                               | failed  | StackOverflowError
          throw new Error("x".repeat(1_000_000));                                     | failed  | the rest is left out
          throw new Error() { public String toString() { throw this; } };             | failed  | TumblingWindows
          System.out.println("4.1 passed 8/8"); System.out.close(); return List.of(); | failed  | no window
          """)
  void onlyItsOwnExerciseIsLost(String body, String verdict, String cause) throws IOException {
    // Filling the heap takes seconds of CPU time, which must not pass for a loop.
    Result result = withTumbling(body, verdict.equals("timeout") ? 30 : 120);

    assertThat(Grading.lost(result)).containsExactly("4.1 " + verdict);
    assertThat(result.status().label()).isEqualTo(verdict);
    assertThat(result.score()).isEqualTo(92);
    ExerciseResult lost = Grading.exercise(result, "4.1");
    assertThat(lost.failedTest()).isEqualTo("a timestamp lies in one window");
    assertThat(lost.failure()).contains(cause).hasSizeLessThan(20_000);
    assertThat(lost.printed()).hasSizeLessThan(3000);
  }

  @Test
  void aThrowingStaticInitialiserIsNamed() throws IOException {
    Project project =
        Project.reference()
            .replace(
                "TumblingWindows",
                "private final long size;",
                "static int broken = Integer.parseInt(\"x\"); private final long size;");

    Result result = Grading.of(project);

    assertThat(Grading.lost(result)).containsExactly("4.1 failed");
    assertThat(Grading.exercise(result, "4.1").failure())
        .contains("NumberFormatException", "TumblingWindows.<clinit>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          while (true) {}                        | timeout | endless loop
          while (true) kept = new Object[] {kept, new long[99]}; | crashed | out of memory
          """)
  void aLoopOrAFullHeapShowsItsPlaceAndItsInput(String body, String verdict, String cause)
      throws IOException {
    Project project =
        SecondSolution.project()
            .replace(
                "WindowOperator",
                "return !live.isEmpty();",
                "if (live.size() < windows.size()) { " + body + " } return !live.isEmpty();")
            .replace(
                "WindowOperator",
                "@Override\n  public void onEvent",
                "static Object kept; public void onEvent");

    Result result =
        Grading.of(
            project, within(Duration.ofSeconds(30)), exercise -> exercise.id().equals("4.3"));

    assertThat(Grading.lost(result)).containsExactly("4.3 " + verdict);
    assertThat(Grading.exercise(result, "4.3").failure())
        .contains(cause, "WindowOperator.java:", "(the test is at ")
        .containsPattern("The input, for .* size \\d+.*:\n.*watermark");
    assertThat(Grading.exercise(result, "4.3").scenario()).contains("\"input\"");
  }

  @Test
  void aPlannedTestThatNeverReportsHasFailed() {
    TestLog log = new TestLog(Project.course().exercise("4.1"));
    log.note(new Testing.Planned(List.of("first", "second")));
    log.note(new Testing.Passed("first", ""));

    assertThat(log.result().verdict()).isEqualTo(Verdict.FAILED);
    assertThat(log.result().failedTest()).isEqualTo("second");
  }

  @Test
  void theTimeLimitEndsTheRunAndSaysSo() throws IOException {
    Result result = Grading.of(Project.reference(), within(Duration.ofMillis(1)), exercise -> true);

    assertThat(result.status()).isEqualTo(Status.TIMEOUT);
    assertThat(result.outOfTime()).isTrue();
  }
}
