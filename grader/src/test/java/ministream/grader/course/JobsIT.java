package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.fixtures.HintedSolution;
import ministream.grader.fixtures.JobDesigns;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;
import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The track {@code jobs}. */
class JobsIT {
  private static final String SEED = "ministream.seed";
  private static final int SEEDS = Integer.getInteger("jobs.seeds", 3);

  @TempDir Path folder;

  @AfterEach
  void forgetTheSeed() {
    System.clearProperty(SEED);
  }

  @Test
  void twoUnlikeDesignsPassWithOtherSeeds() throws Exception {
    List<GradedTest> tests = DirectRun.testsOf(Project.course().exercise("4.9"));
    for (Project project : List.of(JobDesigns.withoutLateness(), HintedSolution.of("4.9"))) {
      try (DirectRun run = new DirectRun(project, Files.createTempDirectory(folder, "classes"))) {
        for (int seed = 0; seed < SEEDS; seed++) {
          System.setProperty(SEED, String.valueOf(seed));
          assertThat(run.firstFailure(tests)).isEmpty();
        }
      }
    }
  }

  @Test
  void tooManyPanesAreCountedAtTheirMostAndTheMessageFitsATerminal() throws Exception {
    Project project =
        Project.reference().replace(JobDesigns.SERVICE, "ofMinutes(8)", "ofMinutes(40)");

    try (DirectRun run = new DirectRun(project, folder)) {
      String failure =
          run.firstFailure(DirectRun.testsOf(Project.course().exercise("4.9"))).orElseThrow();

      assertThat(failure).containsPattern("held 4[12]\\d panes");
      assertThat(failure.lines().skip(1)).allMatch(line -> line.length() <= 80);
    }
  }

  @Test
  void aJobMayUseEachClassOfThePublicApiAndNoOther() throws IOException {
    String api =
        Project.course()
            .text("api/stage-04-windows.txt")
            .lines()
            .filter(line -> line.matches("ministream\\S+"))
            .map(name -> name.replace('$', '.') + ".class")
            .collect(Collectors.joining(", ", "Object[] api = {", "};"));
    Project project =
        Project.reference()
            .add(
                4, "ministream/window/Mine.java", "package ministream.window; public class Mine {}")
            .replace("WindowClock", "final class WindowClock", "public final class WindowClock")
            .member(JobDesigns.SERVICE, api)
            .member(JobDesigns.RANKING, "ministream.window.Mine added;")
            .member(JobDesigns.MONITOR, "ministream.window.WindowClock madePublic;");

    new DirectRun(project, folder).close();

    assertThat(StageRules.violations(Layer.WINDOWS, folder))
        .allMatch(violation -> violation.contains("is not in the engine's public API"))
        .map(violation -> violation.replaceAll(":\\d+:|,.*", ""))
        .containsExactlyInAnyOrder(
            "ClickRanking.java uses ministream.window.Mine",
            "AccountMonitor.java uses ministream.window.WindowClock");
  }

  @Test
  void itsFilesComeOnlyWithTheTrackAndItsProgramsRunInAHandout() throws Exception {
    Path core = handout("core", "--advanced");
    Path jobs = handout("jobs", "--with=jobs");

    try (Stream<Path> files = Files.walk(core)) {
      assertThat(files.map(core::relativize).map(Path::toString))
          .anyMatch(path -> path.endsWith("Capstone.java"))
          .noneMatch(path -> path.contains("jobs") || path.contains("JOBS"));
    }
    assertThat(jobs.resolve("stage-04-windows/JOBS.md")).exists();
    Project.reference().writeTo(jobs);
    assertThat(Ran.in(jobs, "sh", "de", "play", "WatchMonitor").exited(0).out()).contains("ALERT");
  }

  private Path handout(String name, String tracks) throws IOException {
    Path zip = folder.resolve(name + ".zip");
    Ran.de("handout", "04", tracks, "--out", zip).exited(0);
    return Zip.unpack(zip, folder.resolve(name)).resolve("ministream");
  }
}
