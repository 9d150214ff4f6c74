package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.fixtures.JobDesigns;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.ThirdRelease;
import ministream.grader.fixtures.Zip;
import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The track {@code jobs}. */
class JobsIT {
  private static final String SEED = "ministream.seed";
  private static final int SEEDS = Integer.getInteger("jobs.seeds", 1);

  @TempDir Path folder;

  @AfterEach
  void forgetTheSeed() {
    System.clearProperty(SEED);
  }

  @Test
  void unlikeDesignsPassWithOtherSeeds() throws Exception {
    for (Project project : List.of(JobDesigns.withoutLateness(), JobDesigns.atTheBounds())) {
      try (DirectRun run = new DirectRun(project, Files.createTempDirectory(folder, "classes"))) {
        for (int seed = 0; seed < SEEDS; seed++) {
          System.setProperty(SEED, String.valueOf(seed));
          assertThat(run.firstFailure(testsOf("4.9"))).as("with the seed %s", seed).isEmpty();
        }
      }
    }
  }

  private static List<GradedTest> testsOf(String name) {
    return Project.course().exercisesCalled(name).stream()
        .flatMap(job -> DirectRun.testsOf(job).stream())
        .toList();
  }

  /** What a learner reads for one of {@link JobMistakes}, with its lines joined. */
  private String failureOf(String name) throws Exception {
    Mistake mistake =
        new JobMistakes()
            .all().stream()
                .filter(each -> each.toString().startsWith(name))
                .findFirst()
                .orElseThrow();
    try (DirectRun run = new DirectRun(mistake.project(), Files.createTempDirectory(folder, "c"))) {
      return run.firstFailure(testsOf(mistake.exercise())).orElseThrow().replaceAll("\\s+", " ");
    }
  }

  @Test
  void aFailureSaysWhatWasSeen() throws Exception {
    assertThat(failureOf("4.9a the job adds no watermarks")).contains("No watermark came");
    assertThat(failureOf("4.9c the job adds no watermarks")).contains("No watermark came");
    assertThat(failureOf("4.9c the lateness covers only"))
        .containsPattern("No result came more than [23] min \\d+ s after")
        .doesNotContain("No watermark");
    assertThat(failureOf("4.9a a ranking needs three items"))
        .contains("ThrowAnException", "IndexOutOfBoundsException", "ClickRanking.java:");
    assertThat(failureOf("4.9b a total waits for a final")).contains("may have no final emission");
  }

  @Test
  void aFailureOnAnUnusualStreamIsShrunkToTheEventsThatCauseIt() throws Exception {
    String failure = failureOf("4.9b equal payments count once");

    assertThat(failure).contains("The need \"right\" is missed", "<- first difference");
    assertThat(failure)
        .containsPattern(" 0 \\S+ (payment of \\d+ by) .* 1 \\S+ \\1 [^#]* end of input");
    assertThat(failure).doesNotContainPattern(" 2 \\S+ payment");
  }

  @Test
  void tooManyPanesAreCountedAtTheirMostAndTheMessageFitsATerminal() throws Exception {
    Project project =
        Project.reference().replace(JobDesigns.SERVICE, "ofMinutes(8)", "ofMinutes(40)");

    try (DirectRun run = new DirectRun(project, folder)) {
      String failure = run.firstFailure(testsOf("4.9c")).orElseThrow();

      assertThat(failure).containsPattern("yours +4[12]\\d");
      assertThat(failure.lines().skip(1)).allMatch(line -> line.length() <= 80);
    }
  }

  /** A workspace of the third release, whose comments say 4.9, with job 2 made unwritten. */
  private Path releasedWithoutTheMonitor() throws IOException {
    Path root = ThirdRelease.solved(folder.resolve("work"));
    Path monitor =
        root.resolve("stage-04-windows/src/main/java/ministream/window/jobs/AccountMonitor.java");
    Files.writeString(monitor, Fences.starter(Files.readString(monitor), "4.9"::equals));
    return root;
  }

  @Test
  void eachJobHasItsOwnLineAndHintsAlsoInAWorkspaceThatWasNotUpdated() throws IOException {
    Path root = releasedWithoutTheMonitor();

    assertThat(Ran.de("test", "4.9", "--dir", root).exited(1).out())
        .contains("4.9a passed", "4.9b not started", "4.9c passed", "write exercise 4.9b");
    assertThat(Ran.de("hint", "4.9", "--level=3", "--dir", root).exited(0).out())
        .contains("4.9b job 2", "hint 3 of 3", "LIMIT");
    assertThat(Ran.de("reset", "4.9", "--dir", root).exited(0).out())
        .contains("Reset 4.9a", "Reset 4.9c");
    assertThat(Ran.de("restore", "4.9", "--dir", root).exited(0).out())
        .contains("Restored 4.9a", "Restored 4.9c");
  }

  @Test
  void theIdOfAllThreeSharesPointsTagsPrivateTestsAndHeadsOneColumn() throws IOException {
    Path tests = Files.createDirectories(folder.resolve("tests"));
    Files.writeString(
        tests.resolve("LimitTest.java"),
        """
        @org.junit.jupiter.api.Tag("4.9")
        class LimitTest {
          @org.junit.jupiter.api.Test
          void isPositive() {
            org.assertj.core.api.Assertions.assertThat(ministream.window.jobs.AccountMonitor.LIMIT).isPositive();
          }
        }
        """);
    Path out = folder.resolve("out");

    Ran ran =
        Ran.de(
            "grade",
            releasedWithoutTheMonitor(),
            "--stages=04",
            "--with=jobs",
            "--points=4.9=25",
            "--tests=" + tests,
            "--rounds=5",
            "--out=" + out);

    assertThat(ran.exited(1).out()).containsPattern("4.9a.* 10/10.*\\s+4.9b.* 0/8.*\\s+4.9c.* 7/7");
    assertThat(Files.readString(out.resolve("work/results.json")).split("LimitTest.isPositive"))
        .as("the text around each pass of the private test")
        .hasSize(3);
    assertThat(out.resolve("gradebook.csv")).content().contains(",4.6,4.9,seconds", ",10,10,17,");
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
