package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import ministream.grader.course.Stage;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.SecondSolution;
import org.junit.jupiter.api.Test;

class FairnessIT {
  private static final String WRONG_HASH = "return 0;";

  private static Result grade(Project project, boolean isolate, long seed, String... stages)
      throws IOException {
    List<Stage> counted = Arrays.stream(stages).map(Project.course()::stage).toList();
    return Grading.of(
        project,
        new Settings(counted, Set.of(), isolate, seed, 200, Settings.DEFAULT_TIMEOUT),
        exercise -> true);
  }

  @Test
  void aCompileErrorLeavesTheEarlierStagesScoredAndBlocksTheLaterOnes() throws IOException {
    Result result =
        grade(
            Project.reference().write("3.3", "FinalWatermark", "oops"),
            false,
            1,
            "1",
            "2",
            "3",
            "4");

    assertThat(result.status()).isEqualTo(Status.COMPILE_ERROR);
    assertThat(result.scoreText()).isEqualTo("35/100");
    assertThat(result.stages().get(2).problem())
        .containsPattern("FinalWatermark.java:\\d+: error: ");
    assertThat(result.stages().get(3).problem()).startsWith("blocked by stage-03-watermarks");
  }

  @Test
  void aMissingEarlierStageIsSuppliedAndEarnsNothing() throws IOException {
    Result result = grade(Project.reference().without(2), false, 1, "1", "2", "3", "4");

    assertThat(result.scoreText()).isEqualTo("85/100");
    assertThat(result.stages().get(1).problem()).contains("supplied from the reference");
  }

  @Test
  void onlyTheChosenStagesCountThoughEarlierOnesRun() throws IOException {
    Result result =
        grade(
            Project.reference()
                .write("2.1", "StableHash", WRONG_HASH)
                .write("4.1", "TumblingWindows", "oops"),
            false,
            1,
            "3");

    assertThat(result.status()).isEqualTo(Status.PASSED);
    assertThat(result.scoreText()).isEqualTo("25/25");
    assertThat(Grading.lost(result)).containsExactly("2.1 failed");
  }

  @Test
  void isolationChargesABugOnceAndKeepsTheLearnersExtraClasses() throws IOException {
    Project project =
        Project.reference()
            .replace("EventTimeClock", "time <= watermark", "time < watermark")
            .add(
                3,
                "ministream/watermark/Own.java",
                "package ministream.watermark; public class Own {}")
            .add(
                4,
                "ministream/window/UsesOwn.java",
                "package ministream.window; class UsesOwn extends ministream.watermark.Own {}");

    assertThat(grade(project, false, 1, "4").score()).isLessThan(40);
    assertThat(grade(project, true, 1, "4").score()).isEqualTo(40);
    assertThat(grade(project.write("3.3", "FinalWatermark", "oops"), true, 1, "3", "4").scoreText())
        .isEqualTo("40/65");
  }

  @Test
  void theSeedChoosesTheStreamsAndTheSameSeedRepeatsThem() throws IOException {
    Project onlyTheOracleSees =
        SecondSolution.project()
            .replace(
                "WindowOperator",
                "!clock.hasExpired(each)",
                "!clock.hasExpired(each) && each.start() != -13");

    String first = Grading.exercise(grade(onlyTheOracleSees, false, 7, "4"), "4.4").failure();

    assertThat(first).contains("shrunk from", "seed 7", "<- first difference").hasLineCount(6);
    assertThat(Grading.exercise(grade(onlyTheOracleSees, false, 7, "4"), "4.4").failure())
        .isEqualTo(first);
    assertThat(
            Grading.exercise(grade(onlyTheOracleSees, false, 8, "4"), "4.4")
                .failure()
                .replace("seed 8", "seed 7"))
        .isNotEqualTo(first);
  }
}
