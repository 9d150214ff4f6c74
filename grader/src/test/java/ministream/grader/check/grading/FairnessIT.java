package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What one stage's mistakes cost the others, and what the options change. */
class FairnessIT {
  private static Result grade(Project project, String idPattern, String... stages)
      throws IOException {
    Settings settings = Grading.settings(Marking.DEFAULT, stages);
    return Grading.of(project, settings, exercise -> exercise.id().matches(idPattern));
  }

  private static Project lateClock() {
    return Project.reference().replace("EventTimeClock", "time <= watermark", "time < watermark");
  }

  private static String failureWith(Project project, long seed) throws IOException {
    Settings settings =
        new Settings(
            List.of(Project.course().lastStage()),
            Set.of(),
            false,
            seed,
            200,
            Settings.DEFAULT_TIMEOUT,
            Marking.DEFAULT);
    return Grading.exercise(Grading.ofStageFour(project, settings, "4.4"), "4.4").failure();
  }

  @Test
  void aMissingEarlierStageIsSuppliedAndEarnsNothing() throws IOException {
    Result result = grade(Project.reference().without(2), "2.*|4.3", "2", "4");

    assertThat(result.scoreText()).isEqualTo("14/29");
    assertThat(result.stages().get(1).problem()).contains("supplied from the reference");
  }

  @Test
  void aBugCostsNoLaterStageAndWhetherItsStageCountsChangesOnlyTheSum() throws IOException {
    Result both = grade(lateClock(), "3.1|4.3", "3", "4");
    Result last = grade(lateClock(), "3.1|4.3", "4");

    assertThat(Grading.lost(both)).containsExactly("3.1 failed").isEqualTo(Grading.lost(last));
    assertThat(Grading.exercise(both, "4.3").remark())
        .isEqualTo("judged with 3.1 taken from the reference");
    assertThat(both.scoreText()).isEqualTo("14/19");
    assertThat(last.scoreText()).isEqualTo("14/14");
    assertThat(last.status()).isEqualTo(Status.PASSED);
  }

  @Test
  void aBugOutsideTheFencesOfALostExerciseCostsNoLaterOne() throws IOException {
    Project project =
        Project.reference()
            .replace(
                "EventTimeClock",
                "hasReached(long time) {",
                "hasReached(long time) { if (current().equals(OptionalLong.of(time))) return false;");

    assertThat(Grading.lost(grade(project, "3.1|4.3", "3", "4"))).containsExactly("3.1 failed");
  }

  @Test
  void aStageAfterTheChosenOnesIsNotBuilt() throws IOException {
    Result result = grade(Project.reference().write("4.1", "TumblingWindows", "oops"), "3.*", "3");

    assertThat(result.status()).isEqualTo(Status.PASSED);
    assertThat(result.scoreText()).isEqualTo("25/25");
    assertThat(result.notes()).isEmpty();
  }

  @Test
  void isolationHidesEvenAnUntestedBugAndKeepsTheLearnersExtraClasses() throws IOException {
    Project project =
        lateClock()
            .add(
                3,
                "ministream/watermark/Own.java",
                "package ministream.watermark; public class Own {}")
            .add(
                4,
                "ministream/window/UsesOwn.java",
                "package ministream.window; class UsesOwn extends ministream.watermark.Own {}");
    Settings plain = Grading.settings(Marking.DEFAULT, "4");
    Settings isolated =
        new Settings(
            plain.counted(), Set.of(), true, 1, plain.rounds(), plain.timeout(), plain.marking());

    Result alone = Grading.of(project, isolated, exercise -> exercise.id().equals("4.3"));

    assertThat(alone.scoreText()).isEqualTo("14/14");
    assertThat(alone.notes()).isEmpty();
    assertThat(Grading.exercise(grade(project, "4.3", "4"), "4.3").failure())
        .contains("4.3 passes with the reference's code for 3.1");
  }

  @Test
  void withTheIsolateFlagALaterStageNeedsNoReplacement(@TempDir Path folder) throws IOException {
    Path work =
        Project.reference()
            .write("1.1", "LazySource", "return false;")
            .without(3)
            .without(4)
            .writeTo(folder);

    assertThat(Ran.de("grade", work, "--stages", "2", "--isolate", "--rounds", "5").exited(0).out())
        .contains("passed, 15/15")
        .doesNotContain("taken from the reference");
  }

  @Test
  void theSeedChoosesTheStreamsAndTheSameSeedRepeatsThem() throws IOException {
    Project onlyTheOracleSees =
        Project.reference()
            .replace(
                "WindowOperator",
                "!clock.hasExpired(window)",
                "!clock.hasExpired(window) && window.start() != -13");

    String first = failureWith(onlyTheOracleSees, 7);

    assertThat(first).contains("shrunk from", "<- first difference").doesNotContain("seed");
    assertThat(failureWith(onlyTheOracleSees, 7)).isEqualTo(first);
    assertThat(failureWith(onlyTheOracleSees, 8)).isNotEqualTo(first);
  }
}
