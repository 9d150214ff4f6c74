package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.fixtures.HintedSolution;
import ministream.grader.fixtures.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What stage 4's tests say where the fault and the failing test belong to different exercises. */
class WindowFailuresIT {
  @TempDir Path folder;

  /** The first failure of each exercise, or "" where it passes. */
  private List<String> firstFailures(Project project, String... exercises) throws Exception {
    try (DirectRun run = new DirectRun(project, Files.createTempDirectory(folder, "classes"))) {
      List<String> failures = new ArrayList<>();
      for (String id : exercises) {
        failures.add(run.firstFailure(DirectRun.testsOf(Project.course().exercise(id))).orElse(""));
      }
      return failures;
    }
  }

  private static Project withOperator(String old, String replacement) {
    return HintedSolution.of("4.3").replace("WindowOperator", old, replacement);
  }

  @Test
  void goingRoundJoinPassesItsOwnExerciseAndIsNamedByTheNextTwo() throws Exception {
    Project project =
        withOperator(
            "join(panes.paneFor(key, window), value)", "panes.paneFor(key, window).add(value)");

    List<String> failures = firstFailures(project, "4.3", "4.4", "4.5");

    assertThat(failures.get(0)).isEmpty();
    assertThat(failures.subList(1, 3))
        .allSatisfy(
            failure ->
                assertThat(failure)
                    .contains("exercise 4.3", "addToPanes adds a value without calling join")
                    .doesNotContain("fireOnTime"));
  }

  @Test
  void goingRoundFireOnTimeIsNamedByTheTestsOfTriggers() throws Exception {
    Project project =
        withOperator("this::fireOnTime", "pane -> emitter.fire(pane, EmissionType.ON_TIME)");

    List<String> failures = firstFailures(project, "4.4", "4.5");

    assertThat(failures.get(0)).isEmpty();
    assertThat(failures.get(1))
        .contains("exercise 4.3", "fireOnTime")
        .doesNotContain("calling join");
  }

  @Test
  void aFaultOfLatenessItselfPointsNowhereElse() throws Exception {
    Project project =
        HintedSolution.of("4.4")
            .replace("WindowOperator", "emitter.fire(pane, EmissionType.LATE);", "");

    assertThat(firstFailures(project, "4.4").get(0))
        .contains("<- first difference")
        .doesNotContain("Look at");
  }

  @Test
  void aPaneThatWronglyReachesTheTodoOfLatenessFailsWithATable() throws Exception {
    Project project =
        withOperator("clock.hasExpired(window)", "windows.stream().allMatch(clock::hasExpired)")
            .solvedUpTo("4.3");

    assertThat(firstFailures(project, "4.3").get(0))
        .containsPattern("a@8 value 2 +\\(nothing\\) +threw")
        .contains("exercise 4.4 is not written yet", "so it needs none of that");
  }

  static List<Mistake> duePaneMistakes() {
    return new DuePaneMistakes().all();
  }

  @ParameterizedTest
  @MethodSource("duePaneMistakes")
  void withoutAPaneStoreAFaultWithDuePanesIsFoundByTheTestsOfLateness(Mistake mistake)
      throws Exception {
    Project project = mistake.project();
    String store = project.files().get(project.pathOf("PaneStore"));
    project
        .add(4, "ministream/window/Shelf.java", store.replace("PaneStore", "Shelf"))
        .replace("WindowOperator", "PaneStore", "Shelf");

    assertThat(firstFailures(project, "4.4").get(0)).isNotEmpty();
  }

  @Test
  void staticStateIsNamedByWhicheverTestItSpoils() throws Exception {
    Project project =
        HintedSolution.of("4.4")
            .replace("WindowClock", "(limit)", "(LIMITS.computeIfAbsent(window, absent -> limit))")
            .member("WindowClock", "static final Map<Window, Long> LIMITS = new HashMap<>();");

    assertThat(firstFailures(project, "4.4").get(0)).contains("WindowClock.LIMITS: it is static");
  }
}
