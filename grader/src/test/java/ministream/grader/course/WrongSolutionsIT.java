package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Mistake.Gravity;
import ministream.grader.fixtures.HintedSolution;
import ministream.grader.fixtures.Project;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/**
 * Proves that each wrong solution is caught by the test that names it and earns what it deserves,
 * and that each graded test catches something.
 *
 * <p>{@code -Dproof.only=4.3} takes the wrong solutions whose names start so: those of {@code 4},
 * of {@code 4.3}, or just one. {@code -Dproof.show} runs every test on each, and prints its points,
 * its failed tests and what a learner would read.
 */
class WrongSolutionsIT {
  private static final String ONLY = System.getProperty("proof.only", "");
  private static final boolean SHOW = System.getProperty("proof.show") != null;
  private static final String UNSHRUNK = "ministream.unshrunk";

  /** The tests that some wrong solution has failed so far. */
  private final Set<GradedTest> failedOnce = new HashSet<>();

  /** The wrong solutions of the exercise in hand. */
  private final List<DirectRun> runs = new ArrayList<>();

  /** Most wrong solutions differ from their exercise's hinted one in a single file. */
  private final Map<Exercise, DirectRun> hinted = new HashMap<>();

  @TempDir Path folder;

  @BeforeAll
  static void shrinkOnlyWhatIsShown() {
    System.setProperty(UNSHRUNK, String.valueOf(!SHOW));
  }

  @AfterAll
  static void shrinkAgain() {
    System.clearProperty(UNSHRUNK);
  }

  @TestFactory
  Stream<DynamicTest> eachExercise() {
    List<Mistake> mistakes = WrongSolutions.all();
    return Project.course().exercises().stream().flatMap(exercise -> proofsOf(exercise, mistakes));
  }

  private Stream<DynamicTest> proofsOf(Exercise exercise, List<Mistake> mistakes) {
    Stream<DynamicTest> each =
        mistakes.stream()
            .filter(mistake -> mistake.exercise().equals(exercise.id()))
            .filter(mistake -> mistake.toString().startsWith(ONLY))
            .map(mistake -> proof(mistake.toString(), () -> prove(exercise, mistake)));
    if (!exercise.id().startsWith(ONLY)) {
      return each;
    }
    return Stream.concat(
        each,
        Stream.of(
            proof(
                exercise.id() + " has no test that no wrong solution fails",
                () -> proveThatEachTestCanFail(exercise)),
            proof(
                exercise.id() + " gives nothing for constant bodies",
                () -> proveThatConstantsEarnNothing(exercise))));
  }

  private static DynamicTest proof(String name, Executable proof) {
    return dynamicTest(
        name, () -> Assertions.assertTimeoutPreemptively(Duration.ofSeconds(60), proof, name));
  }

  private static List<GradedTest> testsOf(Exercise exercise, Predicate<GradedTest> chosen) {
    return DirectRun.testsOf(exercise).stream().filter(chosen).toList();
  }

  private DirectRun compiled(Project project) throws IOException {
    return new DirectRun(project, Files.createTempDirectory(folder, "classes"));
  }

  private void prove(Exercise exercise, Mistake mistake) throws Exception {
    if (!hinted.containsKey(exercise)) {
      hinted.put(exercise, compiled(HintedSolution.of(exercise.id())));
    }
    DirectRun run =
        hinted.get(exercise).then(mistake.project(), Files.createTempDirectory(folder, "classes"));
    runs.add(run);
    Map<GradedTest, String> failures = new LinkedHashMap<>();
    for (GradedTest test : DirectRun.testsOf(exercise)) {
      if (SHOW || failures.isEmpty() || canChangeTheShare(exercise, test, failures.keySet())) {
        run.failureOf(test).ifPresent(message -> failures.put(test, message));
      }
    }
    assertThat(failures).as("the tests that %s fails", mistake).isNotEmpty();
    failedOnce.addAll(failures.keySet());
    if (SHOW) {
      show(exercise, mistake, failures);
    }

    assertThat(failures.keySet().iterator().next().name())
        .as("the test that catches %s", mistake)
        .contains(mistake.caughtBy());
    proveShare(exercise, mistake, failures.keySet());
    if (exercise.id().equals("4.4")) {
      assertThat(run.firstFailure(testsThatRunLaterCode())).as("4.3, for %s", mistake).isEmpty();
    }
  }

  /** These belong to 4.3 and run the code of 4.4, and they must not fail for its faults. */
  private static List<GradedTest> testsThatRunLaterCode() {
    List<GradedTest> tests =
        testsOf(
            Project.course().exercise("4.3"), test -> test.className().endsWith(".WhileDueTest"));
    assertThat(tests).isNotEmpty();
    return tests;
  }

  /**
   * Only the essential rules decide which side of half a share lies on, and one lost settles it.
   */
  private static boolean canChangeTheShare(
      Exercise exercise, GradedTest test, Set<GradedTest> failed) {
    return isEssential(exercise, test)
        && failed.stream().noneMatch(lost -> isEssential(exercise, lost));
  }

  private static boolean isEssential(Exercise exercise, GradedTest test) {
    return exercise.rules().stream()
        .anyMatch(rule -> rule.essential() && rule.id().equals(test.rule()));
  }

  /** A test that was not run counts against the claim that is being proved. */
  private static void proveShare(Exercise exercise, Mistake mistake, Set<GradedTest> failed) {
    int full = exercise.points();
    if (mistake.gravity() == Gravity.ESSENTIAL) {
      assertThat(pointsFor(exercise, failed, rule -> true))
          .as("the points for the essential mistake %s, which fails %s", mistake, failed)
          .isLessThanOrEqualTo(full / 2);
    } else {
      assertThat(100 * pointsFor(exercise, failed, Rule::essential) / full)
          .as("the percentage for the slight mistake %s, which fails %s", mistake, failed)
          .isBetween(60, 99);
    }
  }

  private static int pointsFor(Exercise exercise, Set<GradedTest> failed, Predicate<Rule> counted) {
    Set<String> lost = failed.stream().map(GradedTest::rule).collect(Collectors.toSet());
    return Rule.partialPoints(
        exercise.rules(), counted.and(rule -> !lost.contains(rule.id())), exercise.points());
  }

  /** Each test that has not failed yet is tried on the wrong solutions, until it fails for one. */
  private void proveThatEachTestCanFail(Exercise exercise) throws Exception {
    for (DirectRun run : runs) {
      try (run) {
        for (GradedTest test : testsOf(exercise, each -> !failedOnce.contains(each))) {
          run.failureOf(test).ifPresent(message -> failedOnce.add(test));
        }
      }
    }
    runs.clear();

    assertThat(testsOf(exercise, test -> !failedOnce.contains(test)))
        .as("the tests of %s that no wrong solution fails", exercise.id())
        .isEmpty();
  }

  private void proveThatConstantsEarnNothing(Exercise exercise) throws Exception {
    for (Project project : ConstantBodies.of(exercise.id())) {
      try (DirectRun run = compiled(project)) {
        for (Rule rule : exercise.rules()) {
          assertThat(run.firstFailure(testsOf(exercise, test -> test.rule().equals(rule.id()))))
              .as("what constant bodies fail of the rule %s of %s", rule.id(), exercise.id())
              .isPresent();
        }
      }
    }
  }

  private static void show(Exercise exercise, Mistake mistake, Map<GradedTest, String> failures) {
    StringBuilder text =
        new StringBuilder(
            "%n== %s: %s, %s of %s%n"
                .formatted(
                    mistake,
                    mistake.gravity(),
                    pointsFor(exercise, failures.keySet(), rule -> true),
                    exercise.points()));
    failures
        .keySet()
        .forEach(test -> text.append("- [%s] %s%n".formatted(test.rule(), test.name())));
    System.out.println(text.append(failures.values().iterator().next()));
  }
}
