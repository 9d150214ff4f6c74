package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.Fences.Fence;
import ministream.grader.course.JavaSource;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Partial credit, weights and private tests. */
class MarkingIT {
  private static final Pattern RETURN_TYPE =
      Pattern.compile("(\\w+)(?:<[^(]*>)? \\w+\\([^)]*\\) \\{\\s*\\z");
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

  private final Course course = Project.course();
  @TempDir Path folder;

  private ExerciseResult withPartialCredit(
      Project project, String id, Map<String, List<String>> credited) throws IOException {
    Settings settings =
        new Settings(
            List.of(course.stageOf(course.exercise(id))),
            Set.copyOf(course.trackNames()),
            false,
            1,
            20,
            Duration.ofSeconds(60),
            new Marking(false, credited, Map.of(), PrivateTests.NONE));
    Result result = Grading.of(project, settings, exercise -> exercise.id().equals(id));
    assertThat(result.stages()).extracting(StageResult::problem).containsOnly("");
    return Grading.exercise(result, id);
  }

  /** The reference, with one exercise's methods doing nothing but return a constant. */
  private static Project trivial(String exercise, boolean truth) {
    Project project = Project.reference();
    project
        .files()
        .forEach(
            (path, source) -> {
              StringBuilder text = new StringBuilder(source);
              Fences.in(source, exercise).stream()
                  .filter(fence -> !fence.members())
                  .sorted(Comparator.comparingInt(fence -> -fence.from()))
                  .forEach(
                      fence ->
                          text.replace(
                              fence.from(), fence.to(), constantFor(source, fence, truth) + "\n"));
              project.put(path, text.toString());
            });
    return project;
  }

  private static String constantFor(String source, Fence fence, boolean truth) {
    String code = JavaSource.codeOf(source);
    Matcher method =
        RETURN_TYPE.matcher(code.substring(Math.max(0, fence.from() - 400), fence.from()));
    return switch (method.find() ? method.group(1) : "void") {
      case "void" -> "";
      case "boolean" -> "return " + truth + ";";
      case "int", "long" -> "return 0;";
      case "List" -> "return List.of();";
      case "Optional", "OptionalLong" -> "return " + method.group(1) + ".empty();";
      default -> "return null;";
    };
  }

  @Test
  void theCreditedTestsAreThoseThatNoTrivialBodyPasses() throws IOException {
    Map<String, List<String>> credited = Map.of("runs all tests", List.of());
    List<String> lines = new ArrayList<>();
    for (Exercise exercise : course.exercises()) {
      List<String> tests =
          new ArrayList<>(
              withPartialCredit(Project.reference(), exercise.id(), credited).passedTests());
      Project no = trivial(exercise.id(), false);
      Project yes = trivial(exercise.id(), true);
      // A source of stage 1 that always says yes never ends.
      for (Project project :
          yes.files().equals(no.files()) || exercise.id().equals("1.1")
              ? List.of(no)
              : List.of(no, yes)) {
        ExerciseResult result = withPartialCredit(project, exercise.id(), credited);
        assertThat(result.verdict()).as(result.failure()).isEqualTo(Verdict.FAILED);
        tests.removeAll(result.passedTests());
      }
      assertThat(tests).as(exercise.id()).isNotEmpty();
      tests.forEach(test -> lines.add(exercise.id() + " " + test));
    }

    assertThat(Files.write(Path.of("target/credited-tests.txt"), lines))
        .as("if tests have changed, copy grader/target/credited-tests.txt to grader/src/main")
        .hasSameTextualContentAs(course.file("credited-tests.txt"));
  }

  @Test
  void nearlyRightCodeEarnsMostOfItsPointsAndABlankOrAConstantNone() throws IOException {
    Map<String, List<String>> credited = Marking.creditedTestsOf(course);
    Project overflows =
        Project.reference()
            .write(
                "4.1",
                "TumblingWindows",
                "return List.of(Window.around(timestamp, Math.floorMod(timestamp - offset, size), size));");

    assertThat(withPartialCredit(overflows, "4.1", credited).score()).isBetween(5, 7);
    assertThat(withPartialCredit(Project.reference(), "4.1", credited).score()).isEqualTo(8);
    assertThat(withPartialCredit(trivial("4.1", false), "4.1", credited).score()).isZero();
    assertThat(withPartialCredit(Project.reference().solvedUpTo("3.4"), "4.1", credited).score())
        .isZero();
    assertThat(withPartialCredit(overflows, "4.1", Map.of()).score()).isZero();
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
                "--out",
                out)
            .exited(1);

    assertThat(ran.out()).contains("failed, 18/38", "private test: SecretTest.twoWindows");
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
