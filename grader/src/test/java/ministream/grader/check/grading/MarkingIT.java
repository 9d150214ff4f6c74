package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ministream.grader.course.Rule;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.jvm.protocol.Testing;
import ministream.tests.report.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

        @Test
        @Tag("1.1")
        void anEarlierStage() {
          assertThat(ministream.source.Element.tick(1)).isNotNull();
        }

        Window aHelperOfStageFour() {
          return new Window(0, 1);
        }
      }
      """;

  @TempDir Path folder;

  private static ExerciseResult graded(Project project, String id, Marking marking)
      throws IOException {
    return Grading.exercise(Grading.ofStageFour(project, Grading.settings(marking, "4"), id), id);
  }

  private static Marking partial(Map<String, Integer> points) {
    return new Marking(true, points, PrivateTests.NONE);
  }

  /** Right but for timestamps far before the offset. */
  private static Project truncating() {
    return Project.reference()
        .write(
            "4.1",
            "TumblingWindows",
            "return List.of(Window.around(timestamp, (timestamp - offset + 1000 * size) % size, size));");
  }

  @Test
  void aSlipEarnsMostOfThePointsAtAnyWeightAndOnlyWithPartialCredit() throws IOException {
    ExerciseResult result = graded(truncating(), "4.1", partial(Map.of("4.1", 100)));

    assertThat(result.score()).isBetween(60, 99);
    assertThat(result.rules()).anyMatch(rule -> !rule.earned());
    assertThat(result.rules()).filteredOn(RuleResult::essential).allMatch(RuleResult::earned);
    ExerciseResult plain = graded(truncating(), "4.1", Marking.DEFAULT);
    assertThat(plain.score()).isZero();
    assertThat(plain.rules()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return List.of();",
        "oops",
        "throw new UnsupportedOperationException(\"exercise 4.1 is not written yet\");"
      })
  void aConstantATypoOrABlankEarnsNoRule(String body) throws IOException {
    ExerciseResult result =
        graded(Project.reference().write("4.1", "TumblingWindows", body), "4.1", partial(Map.of()));

    assertThat(result.score()).isZero();
    assertThat(result.rules()).isNotEmpty().noneMatch(RuleResult::earned);
  }

  @Test
  void aPrivateTestIsOneMoreRuleButEarnsNothingAlone() {
    PrivateTests two =
        new PrivateTests(new TreeMap<>(), folder, Map.of("4.1", List.of("a.B#c()", "a.B#d()")));
    Marking marking = new Marking(true, Map.of("4.1", 1000), two);

    assertThat(scoreOf(marking, true, true, true)).isEqualTo(1000);
    assertThat(scoreOf(marking, true, false, true))
        .isStrictlyBetween(scoreOf(marking, true, false, false), 1000);
    assertThat(scoreOf(marking, true, false, false)).isGreaterThan(500);
    assertThat(scoreOf(marking, false, true, true)).isZero();
  }

  /** The score for 4.1, by whether the course's tests and the two private tests pass. */
  private static int scoreOf(Marking marking, boolean course, boolean c, boolean d) {
    TestLog log = new TestLog(Project.course().exercise("4.1"));
    for (Rule rule : log.exercise.rules()) {
      log.note(new Testing.Planned(Map.of(rule.name(), rule.id())));
      log.note(
          course
              ? new Testing.Passed(rule.name(), "", "")
              : new Testing.Failed(rule.name(), new Failure.Other("wrong", ""), ""));
    }
    log.notePrivate("private test: B.c", c ? Verdict.PASSED : Verdict.FAILED);
    log.notePrivate("private test: B.d", d ? Verdict.PASSED : Verdict.FAILED);
    return marking.scored(log).score();
  }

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
