package ministream.grader.teach.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;
import ministream.grader.fixtures.Rows;
import ministream.grader.teach.platform.Student;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          COMPILE_ERROR  | ''     | 4.1 was not run:~  a/B.java:7: error: x~  y     | compile error: B.java:7: error: x
          COMPILE_ERROR  | ''     | 4.1 was not run:~  B.java: a signature is gone  | compile error: B.java: a signature is gone
          RULE_VIOLATION | ''     | 4.1 was not run:~  a cycle                      | rule violation: a cycle
          TIMEOUT        | ''     | 4.1: the time limit passed before its turn      | timeout: the time limit passed before its turn
          NOT_STARTED    | ''     | 4.1: its tests need what this code lacks: f()   | is not started: its tests need what this code lacks: f()
          NOT_STARTED    | a test | 4.1 is not written yet                          | is not started
          FAILED         | a test | 4.1: a test~  at B.java:7                       | failed. It fails the test "a test"
          """)
  void aNoteNamesItsCause(Verdict verdict, String test, String failure, String note) {
    ExerciseResult lost =
        new ExerciseResult(
            "4.1",
            "",
            verdict,
            0,
            8,
            List.of(),
            Map.of(),
            test,
            failure.replace('~', '\n'),
            "",
            "",
            "",
            null,
            List.of());
    List<StageResult> stages =
        List.of(new StageResult(4, "", "", true, Status.FAILED, "", List.of(lost)));
    Result result =
        new Result(1, "", Status.FAILED, 0, 8, 0, 1, "", "", false, List.of(), stages, List.of());

    assertThat(new Row("", Student.UNKNOWN, result, false).note())
        .isEqualTo("Exercise 4.1 " + note + ".");
  }

  @Test
  void aNoteCountsTheOtherExercisesThatLostPoints() {
    assertThat(Rows.failing("al", "4.1", "4.3", "4.4").note())
        .startsWith("Exercise 4.1 ")
        .endsWith(". 2 more exercises lost points.");
  }
}
