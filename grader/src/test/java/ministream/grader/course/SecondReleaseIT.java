package ministream.grader.course;

import static ministream.grader.fixtures.FirstRelease.WINDOW;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import ministream.grader.check.compile.PublicApi;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.SecondRelease;
import ministream.grader.learn.workspace.Workspace;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What worked with the second release works now. */
class SecondReleaseIT {
  private static final String SUPPLIED = WINDOW.replace(Stage.SOURCES, Stage.SUPPLIED);

  private final Course course = Project.course();
  @TempDir Path folder;

  private Map<String, String> sourcesIn(Path root) throws IOException {
    return Workspace.open(course, Optional.of(root)).stageSources();
  }

  /** A comment outside the fences makes a file the learner's, so that it is never replaced. */
  private static Path withNotesIn(Path root, String... classes) throws IOException {
    for (String name : classes) {
      Files.writeString(
          root.resolve(WINDOW + name + ".java"), "// my note\n", StandardOpenOption.APPEND);
    }
    return root;
  }

  private static Path withOnlyItsOwnFiles(Path root) throws IOException {
    try (Stream<Path> files = Files.list(root.resolve(WINDOW))) {
      for (Path file : files.toList()) {
        String source = Files.readString(file);
        if (Fences.in(source).isEmpty() && !source.contains("my note")) {
          Files.delete(file);
        }
      }
    }
    return root;
  }

  @Test
  void itsSolutionsKeepFullMarksWhateverTheyEditedOrLeftOut() throws IOException {
    Path solved = SecondRelease.solved(folder.resolve("solved"));
    Path edited = withNotesIn(SecondRelease.solved(folder.resolve("edited")), "Pane");
    Path partial =
        withOnlyItsOwnFiles(
            withNotesIn(
                SecondRelease.solved(folder.resolve("partial")),
                "WindowOperator",
                "SessionOperator",
                "SlicedOperator"));
    // This file does not compile beside today's, so the release's own have to complete it.
    Path diverged =
        withOnlyItsOwnFiles(
            withNotesIn(SecondRelease.solved(folder.resolve("diverged")), "WindowResult"));

    Ran ran =
        Ran.de(
                "grade",
                solved,
                edited,
                partial,
                diverged,
                "--stages=04",
                "--with=sessions,slices",
                "--rounds=20")
            .exited(0);

    assertThat(ran.out().lines())
        .filteredOn(line -> line.matches("\\w+ +passed +80/80.*"))
        .hasSize(4);
  }

  @Test
  void itsResultsFolderIsRegradedToTheSameUpload() throws IOException {
    Path out = SecondRelease.results(folder);
    String upload = Files.readString(out.resolve("upload.csv"));

    Ran.de(
            "grade",
            "--class=" + SecondRelease.DATA.resolve("download.zip"),
            "--roster=" + SecondRelease.DATA.resolve("roster.csv"),
            "--stages=04",
            "--rounds=20",
            "--out=" + out)
        .exited(1);

    assertThat(upload).contains(",40\n", ",16\n");
    assertThat(out.resolve("upload.csv")).hasContent(upload);
  }

  @Test
  void anUpdateMovesTheSuppliedFilesAndKeepsAllThatIsTheLearners() throws Exception {
    Path root = withNotesIn(SecondRelease.solved(folder), "Aggregators");
    Files.writeString(
        root.resolve(WINDOW + "Mine.java"), "package ministream.window; class Mine {}");
    Map<String, String> before = sourcesIn(root);

    Ran.de("update", "--dir", root).exited(0);

    Map<String, String> after = sourcesIn(root);
    before.keySet().removeIf(place -> !place.startsWith(WINDOW)); // The others came solved.
    before.forEach(
        (place, source) ->
            Fences.in(source)
                .forEach(fence -> assertThat(after.get(place)).contains(fence.bodyIn(source))));
    assertThat(after)
        .containsEntry(WINDOW + "Aggregators.java", before.get(WINDOW + "Aggregators.java"))
        .containsKeys(WINDOW + "Mine.java", SUPPLIED + "Windows.java")
        .doesNotContainKeys(SUPPLIED + "Aggregators.java", WINDOW + "Windows.java");
    assertThat(Ran.de("update", "--dir", root).exited(0).out()).contains("up to date");
    assertThat(Ran.de("test", "--dir", root).exited(0).out()).contains("4.8  passed");
    Ran.maven(
            root, "-pl", "stage-04-windows", "test", "-Dministream.rounds=20", Ran.ONLY_STAGE_FOUR)
        .exited(0);
  }

  @Test
  void aFromScratchWorkspaceKeepsItsOperatorEvenWithAnEditedPom() throws IOException {
    Path root = SecondRelease.fromScratch(folder);
    Path pom = root.resolve("stage-04-windows/pom.xml");
    Files.writeString(pom, "<!-- mine -->", StandardOpenOption.APPEND);
    String operator = Files.readString(root.resolve(WINDOW + "WindowOperator.java"));

    assertThat(Ran.de("start", "4", "--dir", root).exited(0).out()).contains("saved in");

    assertThat(pom).content().contains(Stage.SUPPLIED);
    assertThat(root.resolve(WINDOW + "WindowOperator.java")).hasContent(operator);
    assertThat(root.resolve(WINDOW + "PaneStore.java")).doesNotExist();
    assertThat(Ran.de("test", "--dir", root).exited(0).out()).contains("4.6  passed");
  }

  @Test
  void itsHandoutWithItsAddOnUpdatesToTodaysSources() throws IOException {
    SecondRelease.handout(folder);
    Path root = SecondRelease.addOn(folder);
    Path fresh = folder.resolve("fresh");
    Ran.de("start", "4", "--dir", fresh).exited(0);

    Ran.de("update", "--dir", root).exited(0);

    assertThat(sourcesIn(root)).containsOnlyKeys(sourcesIn(fresh).keySet());
  }

  @Test
  void aProgramCompiledAgainstItGoesOnFromItsSnapshots() throws Exception {
    Path root = SecondRelease.solved(folder.resolve("old"));
    Path classes = folder.resolve("classes");
    List<String> javac = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    javac.add(SecondRelease.DATA.resolve("Visits.java").toString());
    sourcesIn(root).keySet().forEach(place -> javac.add(root.resolve(place).toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, javac.toArray(String[]::new)))
        .isZero();
    List<String> listed = new ArrayList<>();
    for (Stage stage : course.stages()) {
      listed.addAll(course.text("api/" + stage.module() + ".txt").lines().toList());
    }
    assertThat(PublicApi.listing(classes, List.of()))
        .filteredOn(line -> line.startsWith("ministream."))
        .isSubsetOf(listed);
    PathUtils.deleteDirectory(classes.resolve("ministream"));
    String classPath =
        Stream.concat(Stream.of(classes), course.stages().stream().map(course::referenceClasses))
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));

    Ran ran = Ran.in(folder, Ran.java(), "-cp", classPath, "Visits", SecondRelease.DATA).exited(0);

    assertThat(SecondRelease.DATA.resolve("Visits.txt")).hasContent(ran.out());
  }
}
