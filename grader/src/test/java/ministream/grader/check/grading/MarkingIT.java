package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Partial credit, weights and private tests. */
class MarkingIT {
  private static final String SECRET =
      """
      import static org.assertj.core.api.Assertions.assertThat;
      import ministream.window.*;
      import org.junit.jupiter.api.*;

      @Tag("4.1")
      class SecretTest {
        @Test
        void anOddTimestamp() {
          assertThat(TumblingWindows.of(10).assign(987_654)).containsExactly(new Window(987_650, 987_660));
        }

        @org.junit.jupiter.params.ParameterizedTest
        @org.junit.jupiter.params.provider.ValueSource(longs = {1, 987_654})
        @Tag("slow")
        @Tag("4.2")
        void twoWindows(long time) {
          assertThat(SlidingWindows.of(10, 5).assign(time)).hasSize(2);
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void aPrivateTestCostsItsExerciseAtItsWeightAndShowsOnlyItsName() throws IOException {
    Path tests = Files.createDirectories(folder.resolve("tests"));
    Files.writeString(tests.resolve("SecretTest.java"), SECRET);
    Path work =
        Project.reference()
            .without(1)
            .without(2)
            .without(3)
            .replace(
                "SlidingWindows",
                "long sinceNewest =",
                "if (timestamp == 987_654) { System.out.print(timestamp); return List.of(); } long sinceNewest =")
            .writeTo(folder.resolve("work"));
    Path out = folder.resolve("out");

    Ran ran =
        Ran.de(
                "grade",
                work,
                "--stages",
                "4",
                "--tests",
                tests,
                "--points",
                "4.2=20,4.3=0",
                "--rounds",
                "5",
                "--out",
                out)
            .exited(1);

    assertThat(ran.out()).contains("18/38", "private test: SecretTest.twoWindows");
    assertThat(
            ran.out()
                + Files.readString(out.resolve("work/results.json"))
                + Files.readString(out.resolve("work/feedback.html")))
        .doesNotContain("987654", "987_654", "hasSize");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      hasSize(2)   | hasSize(3)   | the reference does not pass
      @Tag("4.1")  | ''           | SecretTest#anOddTimestamp() has no exercise
      "4.1"        | "4.99"       | no exercise "4.99"
      assign(time) | assign()     | SecretTest.java:17: error
      """)
  void privateTestsThatCannotBeUsedAreRefused(String old, String replacement, String why)
      throws IOException {
    Files.writeString(folder.resolve("SecretTest.java"), SECRET.replace(old, replacement));

    assertThat(Ran.de("grade", "--tests", folder).exited(2).err()).contains(why);
  }

  @ParameterizedTest
  @CsvSource({
    "4.3,whole number",
    "4.3=-1,whole number",
    "4.3=1.5,whole number",
    "4.5=3,does not count",
    "9.1=3,no exercise"
  })
  void aWeightThatCannotBeUsedIsRefused(String weight, String why) {
    assertThat(Ran.de("grade", "--points", weight).exited(2).err()).contains(why);
  }
}
