package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Fences;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.SecondSolution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One slip costs one exercise, and packaging costs nothing. */
class ChargedOnceIT {
  private static final String WINDOW = "ministream/window/";
  private static final String CLOCK = "System.nanoTime();";
  private static final Settings FOURTH = Grading.settings(Marking.DEFAULT, "4");

  private static Result grade(Submission submission) throws IOException {
    submission.modules().keySet().retainAll(Set.of(Project.course().lastStage().module()));
    return Grading.of(submission, FOURTH, exercise -> exercise.id().startsWith("4"));
  }

  private static Result stageFour(Project project) throws IOException {
    return Grading.ofStageFour(project, FOURTH, "4.*");
  }

  private static Result withPanes(Project project) throws IOException {
    return Grading.ofStageFour(project, FOURTH, "4.[34]");
  }

  private static Project unsorted() {
    return Project.reference()
        .replace("PaneStore", ".sort(firingOrder);", ".sort(firingOrder.reversed());");
  }

  private static long lineOf(Project project, String className, String text) {
    String source = project.files().get(project.pathOf(className));
    return source.substring(0, source.indexOf(text) + 1).lines().count();
  }

  @Test
  void anExerciseThatFailsOnlyThroughAnEarlierOneKeepsItsPoints() throws IOException {
    Result result =
        stageFour(
            SecondSolution.project()
                .replace("PaneStore", "ready.sort(firingOrder);", "Collections.reverse(ready);"));

    assertThat(Grading.lost(result)).containsExactly("4.3 failed");
    assertThat(result.scoreText()).isEqualTo("26/40");
    assertThat(Grading.exercise(result, "4.4").remark())
        .isEqualTo("judged with 4.3 taken from the reference");
  }

  @Test
  void itsOwnBugIsNotExcusedAndIsShownAtItsOwnLine() throws IOException {
    Project project =
        unsorted()
            .replace(
                "WindowOperator", "emitter.fire(pane, EmissionType.LATE);", "List.of().get(0);")
            .replace("WindowOperator", "return joined;", "\n\n\nreturn joined;");

    Result result = withPanes(project);

    assertThat(Grading.lost(result)).containsExactly("4.3 failed", "4.4 failed");
    assertThat(Grading.exercise(result, "4.4").failure())
        .contains(
            "WindowOperator.java:" + lineOf(project, "WindowOperator", "List.of().get(0)") + ")");
  }

  @Test
  void aSlipThatPassesItsOwnExerciseCostsTheFirstThatShowsItAndIsPointedTo() throws IOException {
    Project project =
        Project.reference()
            .replace(
                "WindowOperator",
                "join(panes.paneFor(key, window), value);",
                "panes.paneFor(key, window).add(value);");

    Settings withTriggers =
        new Settings(
            FOURTH.counted(), Set.of("triggers"), false, 1, 10, FOURTH.timeout(), FOURTH.marking());

    Result result = Grading.ofStageFour(project, withTriggers, "4.[3-6]");

    assertThat(Grading.lost(result)).containsExactly("4.4 failed");
    assertThat(Grading.exercise(result, "4.4").failure())
        .contains("4.4 passes with the reference's code for 4.3");
    assertThat(Grading.exercise(result, "4.6").remark())
        .isEqualTo("judged with 4.1 to 4.4 taken from the reference");
  }

  @Test
  void codeThatNeedsAHelperOfALostExerciseIsJudgedWithIt() throws IOException {
    Project project =
        Project.reference()
            .replace("PaneStore", "4.3 members\n", "4.3 members\nvoid tidy() {}\n")
            .replace(
                "WindowOperator",
                "emitter.fire(pane, EmissionType.LATE);",
                "panes.tidy(); emitter.fire(pane, EmissionType.LATE);")
            .replace(
                "PaneStore",
                "pane = newPane(key, window);",
                "pane = byKey.size() > 1000 ? null : newPane(key, window);");

    assertThat(Grading.lost(withPanes(project))).containsExactly("4.3 failed");
  }

  @Test
  void anUnwrittenExerciseCostsOnlyItself() throws IOException {
    Project project = Project.reference();
    project
        .files()
        .forEach((path, source) -> project.put(path, Fences.starter(source, "4.3"::equals)));

    assertThat(Grading.lost(withPanes(project))).containsExactly("4.3 not started");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      4.4 | WindowOperator  | emitter.fire(pane, EmissionType.LATE) | compile error
      4.3 | WindowClock     | if (window == null) { return false;   | compile error
      4.3 | WindowClock     | if (window == null) return false;     | compile error
      4.1 | TumblingWindows | return List.of(); } }                 | compile error
      4.3 | PaneStore       | private Date unused;                  | rule violation
      4.3 | PaneStore       | private void lambda$mine$0() {}       | rule violation
      """)
  void aFlawInAFenceCostsThatExercise(
      String exercise, String className, String body, String verdict) throws IOException {
    Project project =
        body.startsWith("private")
            ? Project.reference()
                .write(exercise, className)
                .replace(className, "4.3 members\n", "4.3 members\n" + body + "\n")
            : Project.reference().write(exercise, className, body);

    Result result =
        Grading.ofStageFour(project, FOURTH, exercise.equals("4.1") ? "4.[12]" : "4.[34]");

    assertThat(Grading.lost(result)).containsExactly(exercise + " " + verdict);
    assertThat(result.status().label()).isEqualTo(verdict.replace(' ', '-'));
    assertThat(Grading.exercise(result, exercise).failure()).contains(className + ".java:");
  }

  @Test
  void twoFlawsInOneFileAreBothShownAtTheirOwnLines() throws IOException {
    Project project =
        Project.reference()
            .write("4.3", "WindowOperator", "return true")
            .write("4.4", "WindowOperator", "oops();");

    Result result = stageFour(project);

    assertThat(result.scoreText()).isEqualTo("16/40");
    assertThat(Grading.exercise(result, "4.4").failure())
        .contains(
            "WindowOperator.java:" + lineOf(project, "WindowOperator", "oops()") + ": error: ");
  }

  @Test
  void aFlawOutsideAFenceCostsTheFilesExercises() throws IOException {
    Result result =
        stageFour(
            Project.reference()
                .replace(
                    "WindowClock",
                    "final class WindowClock {",
                    "final class WindowClock { void time() { " + CLOCK + " }")
                .replace(
                    "SlidingWindows", "of(long size, long slide) {", "of(long size, int slide) {"));

    assertThat(Grading.lost(result))
        .containsExactly("4.2 compile error", "4.3 rule violation", "4.4 rule violation");
    assertThat(result.status()).isEqualTo(Status.RULE_VIOLATION);
    assertThat(Grading.exercise(result, "4.2").failure()).contains("SlidingWindows.java");
  }

  @Test
  void aFlawInAFileOfTheLearnersOwnCostsTheExercisesThatUseIt() throws IOException {
    Result result =
        stageFour(
            SecondSolution.project()
                .replace("Grid", "return BigInteger", CLOCK + " return BigInteger"));

    assertThat(Grading.lost(result)).containsExactly("4.1 rule violation", "4.2 rule violation");
    assertThat(Grading.exercise(result, "4.2").failure()).contains("Grid.java:", "reads the clock");
  }

  @Test
  void aFenceThatTheReferenceDoesNotFitIsLeftEmpty() throws IOException {
    Project renamed =
        Project.reference()
            .replace("WindowOperator", "long timestamp, List<Window>", "long time, List<Window>")
            .write("4.4", "WindowOperator", "oops");

    Result result = withPanes(renamed);

    assertThat(Grading.lost(result)).containsExactly("4.4 compile error");
  }

  @Test
  void whatNothingThatCountsNeedsCostsNothingAndIsNoted() throws IOException {
    Project project = Project.reference();
    project
        .add(4, WINDOW + "PaneStore copy.java", project.files().get(project.pathOf("PaneStore")))
        .add(4, "Main.java", "class Main { void run() throws Exception { Thread.sleep(1); } }")
        .write("4.5", "Triggers", "oops")
        .write("3.3", "FinalWatermark", CLOCK)
        .replace("Require", "private Require() {}", "private Require() {");

    Result result = Grading.of(project, FOURTH, exercise -> exercise.id().startsWith("4"));

    assertThat(result.scoreText()).isEqualTo("40/40");
    assertThat(String.join("\n", result.notes()))
        .contains(
            "Main.java, PaneStore copy.java",
            "Triggers.java:",
            "FinalWatermark.java:",
            "Require.java:");
  }

  @Test
  void breakingAnExerciseThatIsNotAssignedDoesNotLendItsSolutionToAnother() throws IOException {
    Project project =
        Project.reference()
            .write("4.8", "SliceGrid", "oops")
            .write(
                "4.1",
                "TumblingWindows",
                "return List.of(new SliceGrid(size, size, offset).newestHolding(timestamp));");

    assertThat(Grading.lost(Grading.ofStageFour(project, FOURTH, "4.[12]")))
        .containsExactly("4.1 compile error");
  }

  static Stream<Arguments> waysToWriteTheOperator() {
    return Stream.of(
        argumentSet(
            "a star import",
            unsorted()
                .replace(
                    "WindowOperator",
                    "import java.util.Optional;",
                    "import java.util.concurrent.atomic.*;\nimport java.util.Optional;")
                .replace(
                    "WindowOperator",
                    "  private void fireOnTime(",
                    "  AtomicLong mine;\n  private void fireOnTime(")),
        argumentSet(
            "a lost fence",
            unsorted()
                .replace(
                    "WindowOperator", "return joined;\n    // <<< exercise 4.3", "return joined;")),
        argumentSet(
            "a helper on the store's own method",
            unsorted()
                .replace("PaneStore", "4.3 members\n", "4.3 members\nvoid tidy() {}\n")
                .replace(
                    "WindowOperator",
                    "  private void fireOnTime(",
                    "  void mine() { panes.tidy(); }\n  private void fireOnTime(")),
        argumentSet(
            "a renamed method",
            unsorted()
                .replace("PaneStore", "dropExpired", "drop")
                .replace("WindowOperator", "dropExpired", "drop")));
  }

  @ParameterizedTest
  @MethodSource("waysToWriteTheOperator")
  void aBugInThePanesCostsOnlyThemHoweverTheOperatorIsWritten(Project project) throws IOException {
    assertThat(Grading.lost(withPanes(project))).containsExactly("4.3 failed");
  }

  @Test
  void aRenamedFileIsPutBackAndACopyWithTypesInsideIsLeftOut() throws IOException {
    Submission submission = Project.reference().submission();
    Map<String, String> sources = submission.sources(Project.course().lastStage());
    sources.put(
        WINDOW + "TumblingWindows (1).java", sources.remove(WINDOW + "TumblingWindows.java"));
    sources.put(WINDOW + "Triggers 2.java", sources.get(WINDOW + "Triggers.java"));
    sources.put("PaneStore.java", sources.get(WINDOW + "PaneStore.java"));

    assertThat(grade(submission).scoreText()).isEqualTo("40/40");
  }

  @Test
  void looseFilesOfTheFirstReleaseKeepTheMembersThatWereAddedToThem(@TempDir Path folder)
      throws IOException {
    Map<String, String> released =
        HandIn.at(FirstRelease.solved(folder))
            .read(Project.course())
            .sources(Project.course().lastStage());
    SortedMap<String, String> edited = new TreeMap<>(released);
    edited
        .keySet()
        .removeIf(
            path ->
                !path.matches(
                    ".*/(\\w+ingWindows|WindowClock|WindowOperator|Pane|PaneStore).java"));
    edited.replaceAll(
        (path, source) ->
            source
                .replace("  K key() {", "  boolean seen;\n  K key() {")
                .replace("    return pane;", "    pane.seen = true;\n    return pane;"));

    Result result =
        grade(
            new Submission("loose", new TreeMap<>(Map.of("stage-04-windows", edited)), List.of()));

    assertThat(edited.values()).filteredOn(source -> source.contains("seen")).hasSize(2);
    assertThat(result.scoreText()).isEqualTo("40/40");
  }

  @Test
  void editedFilesAloneAreCompletedAndAMissingOneIsUnwritten() throws IOException {
    SortedMap<String, String> edited =
        new TreeMap<>(Project.reference().submission().sources(Project.course().lastStage()));
    edited
        .keySet()
        .removeIf(
            path ->
                !path.matches(".*/(TumblingWindows|WindowClock|WindowOperator|PaneStore).java"));

    Result result =
        grade(
            new Submission("loose", new TreeMap<>(Map.of("stage-04-windows", edited)), List.of()));

    assertThat(Grading.lost(result)).containsExactly("4.2 not started");
  }

  @Test
  void aRewrittenOperatorKeepsItsPointsBesideATypoAndIsNotExcusedItsOwnBug(@TempDir Path folder)
      throws IOException {
    Path classes = FirstRelease.rewritten(folder).resolve(FirstRelease.WINDOW);
    Path tumbling = classes.resolve("TumblingWindows.java");
    Files.writeString(tumbling, Files.readString(tumbling).replace("size));", "size))"));
    assertThat(Grading.lost(grade(HandIn.at(folder).read(Project.course()))))
        .containsExactly("4.1 compile error");

    Path operator = classes.resolve("WindowOperator.java");
    Files.writeString(
        operator,
        Files.readString(operator)
            .replace("ready.sort(plan.firingOrder());", "")
            .replace("side.late(value, timestamp)", "side.late(value, 0)"));
    assertThat(Grading.lost(grade(HandIn.at(folder).read(Project.course()))))
        .containsExactly("4.1 compile error", "4.3 failed", "4.4 failed");
  }
}
