package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.fixtures.Project;
import ministream.grader.jvm.child.CourseTestMethod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules that partial credit is given for. */
class RulesTest {
  private static final Course COURSE = Project.course();

  static List<String> exercises() {
    return COURSE.exercises().stream().map(Exercise::id).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "'', 10, 0",
    "edge, 10, 1",
    "main, 10, 5",
    "main other, 10, 7",
    "main other, 14, 10",
    "main edge order, 10, 5",
    "main edge order, 5, 2",
    "main other order, 10, 9",
    "main other order, 5, 4",
    "main other edge order, 10, 9",
    "main other edge order, 1, 0",
    "main other, 0, 0",
    "main other, 2000000000, 1400000000"
  })
  void pointsGoByWeightWithAtMostHalfWithoutAnEssentialRuleAndNeverAll(
      String earned, int full, int points) {
    List<Rule> rules =
        List.of(
            new Rule("main", "", 5, true),
            new Rule("other", "", 2, true),
            new Rule("edge", "", 1, false),
            new Rule("order", "", 2, false));
    Set<String> ids = Set.of(earned.split(" "));

    assertThat(Rule.partialPoints(rules, rule -> ids.contains(rule.id()), full)).isEqualTo(points);
  }

  @ParameterizedTest
  @MethodSource("exercises")
  void anExerciseHasThreeToSixRulesAndTheEssentialOnesWeighSixtyPercent(String id) {
    List<Rule> rules = COURSE.exercise(id).rules();

    assertThat(rules).hasSizeBetween(3, 6).allMatch(rule -> rule.weight() > 0);
    assertThat(rules).map(Rule::id).doesNotHaveDuplicates();
    assertThat(rules).map(Rule::name).doesNotHaveDuplicates();
    assertThat(100 * weightOf(rules.stream().filter(Rule::essential).toList()) / weightOf(rules))
        .as("the essential rules' percentage, which a solution with only slight faults keeps")
        .isBetween(60, 99);
  }

  private static int weightOf(List<Rule> rules) {
    return rules.stream().mapToInt(Rule::weight).sum();
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("exercises")
  void everyGradedTestHasARuleOfItsExerciseAndEveryRuleATest(String id) {
    Exercise exercise = COURSE.exercise(id);
    List<String> rules = exercise.rules().stream().map(Rule::id).toList();
    List<GradedTest> tests = DirectRun.testsOf(exercise);

    assertThat(tests)
        .filteredOn(test -> !rules.contains(test.rule()))
        .as("tests whose @Rule is none of %s", rules)
        .isEmpty();
    assertThat(tests).map(GradedTest::rule).as("the rules that have a test").containsAll(rules);
  }

  /** de calls the methods itself, so JUnit must have nothing to add to them. */
  @ParameterizedTest
  @MethodSource("exercises")
  void deRunsTheTestsThatJUnitFindsInItsOrderAndByItsNames(String id) throws Exception {
    List<String> called = new ArrayList<>();
    for (String name : COURSE.exercise(id).tests()) {
      Class<?> type = DirectRun.UNCHANGED.loadClass(name);
      CourseTestMethod.in(type).forEach(test -> called.add(test.name() + ": " + test.rule()));
      assertThat(type.getSuperclass()).isEqualTo(Object.class);
      assertThat(
              Stream.of(type.getDeclaredFields(), type.getDeclaredMethods())
                  .<AnnotatedElement>flatMap(Stream::of)
                  .flatMap(member -> Stream.of(member.getAnnotations())))
          .map(mark -> mark.annotationType().getSimpleName())
          .as("the annotations in %s", name)
          .isSubsetOf("Test", "Rule", "SafeVarargs");
    }

    assertThat(DirectRun.testsOf(COURSE.exercise(id)))
        .map(test -> test.name() + ": " + test.rule())
        .isEqualTo(called);
  }

  @Test
  void thePageOfRulesIsCurrent() throws IOException {
    Path page = Path.of("../docs/rules.md");
    if (System.getProperty("rules.write") != null) {
      Files.writeString(page, page());
    }

    assertThat(page)
        .as("write it anew with -Drules.write, as its first line says")
        .hasContent(page());
  }

  private static String page() {
    StringBuilder page =
        new StringBuilder(
            """
            <!-- Generated from the manifests: mvn -pl grader test -Dtest=RulesTest -Drules.write -->
            # The rules of each exercise

            `de grade --partial` gives credit for these rules. A rule is earned if all its tests pass. An
            exercise that does not pass gets the earned rules' share of its points, by weight and rounded
            up, but never all of them. Without one of its **essential** rules it gets at most half. With
            all of those it gets at least 60%, at the points shown here. [Scores](scores.md) has the rest.
            """);
    for (Exercise exercise : COURSE.exercises()) {
      page.append(
          "\n## "
              + exercise.id()
              + " "
              + exercise.title()
              + " ("
              + exercise.points()
              + " points)\n");
      page.append("\n| rule | weight | |\n|---|---|---|\n");
      for (Rule rule : exercise.rules()) {
        String kind = rule.essential() ? " essential " : " ";
        page.append("| " + rule.name() + " | " + rule.weight() + " |" + kind + "|\n");
      }
    }
    return page.toString();
  }
}
