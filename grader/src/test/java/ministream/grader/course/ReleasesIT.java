package ministream.grader.course;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static ministream.grader.fixtures.FirstRelease.WINDOW;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.SecondRelease;
import ministream.grader.fixtures.ThirdRelease;
import ministream.grader.learn.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users stored with each release opens whole. */
class ReleasesIT {
  private final Course course = Project.course();
  @TempDir Path folder;

  private Path workspace(String name) throws IOException {
    Path root = folder.resolve(name);
    return switch (name) {
      case "first" -> FirstRelease.solved(root);
      case "first-rewritten" -> FirstRelease.rewritten(root);
      case "second" -> SecondRelease.solved(root);
      case "second-from-scratch" -> SecondRelease.fromScratch(root);
      case "third" -> ThirdRelease.solved(root);
      case "third-from-scratch" -> ThirdRelease.fromScratch(root);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** The learner has changed a supplied file that does not compile beside today's others. */
  private Path diverged() throws IOException {
    Path root = SecondRelease.solved(folder.resolve("diverged"));
    Path file = root.resolve(WINDOW + "WindowResult.java");
    Files.writeString(file, Files.readString(file).replace("public final class", "public class"));
    return root;
  }

  private Map<String, String> sourcesIn(Path root) throws IOException {
    return Workspace.open(course, Optional.of(root)).stageSources();
  }

  private static SortedMap<String, String> textsIn(Path root) throws IOException {
    SortedMap<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        texts.put(root.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    return texts;
  }

  @Test
  void theFirstReleasesSolutionsKeepFullMarksInItsResultsFolder() throws IOException {
    Path out = FirstRelease.results(folder.resolve("results"));

    Ran ran =
        Ran.de(
                "grade",
                FirstRelease.solved(folder.resolve("solved")),
                FirstRelease.rewritten(folder.resolve("rewritten")),
                "--stages=01-04",
                "--advanced",
                "--rounds=20",
                "--out=" + out)
            .exited(0);

    assertThat(ran.out().lines()).filteredOn(line -> line.contains(" 120/120")).hasSize(2);
  }

  @Test
  void theLaterReleasesSolutionsKeepFullMarksAlsoIfTodaysFilesDoNotFitThem() throws IOException {
    Ran second =
        Ran.de(
            "grade",
            workspace("second"),
            diverged(),
            "--stages=04",
            "--with=sessions,slices",
            "--rounds=20");
    // The third release did not ask for a state mode, so this job runs only on its own files.
    Path modeless = workspace("third");
    Path job = modeless.resolve(WINDOW + "jobs/ServiceLevel.java");
    Files.writeString(job, Files.readString(job).replace(".stateMode(DISCARDING)", ""));
    Ran third =
        Ran.de("grade", modeless, "--stages=04", "--with=sessions,slices,jobs", "--rounds=20");

    assertThat(second.exited(0).out().lines()).filteredOn(it -> it.contains(" 80/80")).hasSize(2);
    assertThat(third.exited(0).out()).contains("90/90");
  }

  @ParameterizedTest
  @CsvSource({"2, 16", "3, 12"})
  void aResultsFolderIsRegradedToTheSameMarks(int release, int lowest) throws IOException {
    Path out = release == 2 ? SecondRelease.results(folder) : ThirdRelease.results(folder);
    Path data = release == 2 ? SecondRelease.DATA : ThirdRelease.DATA;
    List<String> marks =
        Files.readAllLines(out.resolve("upload.csv")).stream()
            .filter(row -> row.matches(".*,\\d+"))
            .toList();

    Ran.de(
            "grade",
            "--class=" + data.resolve("download.zip"),
            "--roster=" + data.resolve("roster.csv"),
            "--stages=04",
            "--rounds=20",
            "--out=" + out)
        .exited(1);

    assertThat(marks)
        .anyMatch(row -> row.endsWith(",40"))
        .anyMatch(row -> row.endsWith("," + lowest));
    assertThat(Files.readAllLines(out.resolve("upload.csv"))).containsAll(marks);
  }

  @ParameterizedTest
  @CsvSource({
    "first, 4.6",
    "first-rewritten, 4.6",
    "second, 4.8",
    "second-from-scratch, 4.6",
    "third, 4.8",
    "third-from-scratch, 4.6"
  })
  void anUpdateKeepsTheLearnersCodeAndCommentsAndTheyStillPass(String name, String last)
      throws IOException {
    Path root = workspace(name);
    Path mine = root.resolve(WINDOW + "Mine.java");
    Files.writeString(mine, "package ministream.window; class Mine {}");
    Files.writeString(root.resolve(WINDOW + "SlidingWindows.java"), "// my note\n", APPEND);
    Map<String, String> before = sourcesIn(root);
    before.keySet().removeIf(place -> !place.startsWith(WINDOW)); // The others came solved.

    assertThat(Ran.de("update", "--dir", root).exited(0).out()).contains("Files refreshed");

    Map<String, String> after = sourcesIn(root);
    before.forEach(
        (place, source) ->
            Fences.in(source)
                .forEach(fence -> assertThat(after.get(place)).contains(fence.bodyIn(source))));
    assertThat(after.get(WINDOW + "SlidingWindows.java")).containsOnlyOnce("// my note");
    assertThat(mine).exists();
    assertThat(root.resolve(WINDOW + "Windows.java")).doesNotExist();
    assertThat(Ran.de("update", "--dir", root).exited(0).out()).contains("up to date");
    assertThat(Ran.de("test", "--dir", root).exited(0).out()).containsPattern(last + " +passed");
  }

  @Test
  void mavenTestsAnUpdatedWorkspaceAndItsHistoryIsStillThere() throws Exception {
    Path root = workspace("third");
    Ran.de("update", "--dir", root).exited(0);

    Ran maven =
        Ran.maven(
            root, "-pl", "stage-04-windows", "test", "-Dministream.rounds=20", Ran.ONLY_STAGE_FOUR);
    assertThat(maven.exited(0).out()).contains("Passed: 4.1, 4.2, 4.3, 4.4, 4.5");
    Ran.de("restore", "4.2", "--dir", root).exited(0);

    assertThat(root.resolve(WINDOW + "SlidingWindows.java")).content().contains("A first try");
  }

  @Test
  void stagesThatDoNotBuildWithTodaysFilesAreLeftWholeAndStillPass() throws IOException {
    Path root = diverged();
    SortedMap<String, String> before = textsIn(root);

    assertThat(Ran.de("update", "--dir", root).exited(0).out())
        .contains("left as they are", ".java:");
    assertThat(Ran.de("start", "4", "--with=jobs", "--dir", root).exited(2).err())
        .contains("nothing was changed", ".java:");

    SortedMap<String, String> after = textsIn(root);
    for (Map<String, String> files : List.of(before, after)) {
      files.keySet().removeIf(path -> path.matches("\\.ministream/.*|de(\\.cmd)?"));
    }
    assertThat(after).isEqualTo(before);
    assertThat(Ran.de("test", "--dir", root).exited(0).out()).containsPattern("4.8 +passed");
  }

  @Test
  void windowsLineEndsAreNoEdit() throws IOException {
    Path root = FirstRelease.solved(folder);
    for (Map.Entry<String, String> file : textsIn(root).entrySet()) {
      Files.writeString(
          root.resolve(file.getKey()), file.getValue().replaceAll("\r?\n", "\r\n"), ISO_8859_1);
    }

    Ran.de("update", "--dir", root).exited(0);

    assertThat(textsIn(root).keySet())
        .filteredOn(path -> path.contains("history"))
        .allMatch(path -> path.contains("stage-04-windows/ministream/window/"));
    assertThat(root.resolve("de")).content().doesNotContain("\r");
    assertThat(root.resolve(".gitattributes")).content().contains("eol=lf");
    assertThat(Ran.de("start", "3", "--dir", root).exited(0).out())
        .contains("stage-02-keyby is supplied solved", "write exercise 3.1");
  }

  @Test
  void anEditedPomThatKnowsOneSourceFolderIsReplacedAfterABackup() throws IOException {
    Path root = SecondRelease.fromScratch(folder);
    Path pom = root.resolve("stage-04-windows/pom.xml");
    Files.writeString(pom, "<!-- mine -->", APPEND);
    String operator = Files.readString(root.resolve(WINDOW + "WindowOperator.java"));

    assertThat(Ran.de("start", "4", "--dir", root).exited(0).out()).contains("saved in");

    assertThat(pom).content().contains("src/supplied");
    assertThat(root.resolve(WINDOW + "WindowOperator.java")).hasContent(operator);
    assertThat(root.resolve(WINDOW + "PaneStore.java")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"2, ''", "3, triggers"})
  void aHandoutWithItsAddOnUpdatesToTodaysSources(int release, String track) throws IOException {
    if (release == 2) {
      SecondRelease.handout(folder);
      SecondRelease.addOn(folder);
    } else {
      ThirdRelease.handout(folder);
      ThirdRelease.addOn(folder);
    }
    Path root = folder.resolve("ministream");
    Path fresh = folder.resolve("fresh");
    Ran.de("start", "4", "--dir", fresh, track.isEmpty() ? "--guided" : "--with=" + track)
        .exited(0);

    Ran.de("update", "--dir", root).exited(0);

    assertThat(sourcesIn(root)).containsOnlyKeys(sourcesIn(fresh).keySet());
  }

  @ParameterizedTest
  @CsvSource({"2, Visits", "3, Payments"})
  void aProgramGoesOnFromTheSnapshotsOfARelease(int release, String program) throws Exception {
    Path data = release == 2 ? SecondRelease.DATA : ThirdRelease.DATA;
    String stages =
        course.stages().stream()
            .map(stage -> course.referenceClasses(stage).toString())
            .collect(Collectors.joining(File.pathSeparator));

    Ran ran = Ran.in(folder, Ran.java(), "-cp", stages, data.resolve(program + ".java"), data);

    assertThat(data.resolve(program + ".txt")).hasContent(ran.exited(0).out());
  }
}
