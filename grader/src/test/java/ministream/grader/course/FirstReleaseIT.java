package ministream.grader.course;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import ministream.grader.check.compile.PublicApi;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What worked with the first release works now. */
class FirstReleaseIT {
  private final Course course = Project.course();
  @TempDir Path folder;

  private static SortedMap<String, String> textsIn(Path root) throws IOException {
    SortedMap<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file :
          files.filter(path -> Files.isRegularFile(path) && !path.endsWith("lock")).toList()) {
        texts.put(root.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    return texts;
  }

  /** The learner has changed two supplied files together, so that the new ones cannot be used. */
  private static Path diverged(Path root) throws IOException {
    Path classes = FirstRelease.rewritten(root).resolve(FirstRelease.WINDOW);
    for (String name : List.of("WindowOperator.java", "WindowResult.java")) {
      Path file = classes.resolve(name);
      Files.writeString(
          file,
          Files.readString(file)
              .replace("get().pending()", "get().waiting()")
              .replace("> pending()", "> waiting()"));
    }
    return root;
  }

  @Test
  void itsSolutionsKeepFullMarksAndItsResultsFolderIsUsed() throws IOException {
    Path out = FirstRelease.results(folder.resolve("results"));

    Ran ran =
        Ran.de(
                "grade",
                FirstRelease.solved(folder.resolve("solved")),
                FirstRelease.rewritten(folder.resolve("rewritten")),
                diverged(folder.resolve("diverged")),
                "--advanced",
                "--rounds=20",
                "--out",
                out)
            .exited(0);

    assertThat(ran.out())
        .containsPattern("solved +passed +120/120")
        .containsPattern("rewritten +passed +120/120")
        .containsPattern("diverged +passed +120/120");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anUpdatedWorkspacePassesUnderDeAndMaven(boolean rewritten) throws Exception {
    Path root = rewritten ? FirstRelease.rewritten(folder) : FirstRelease.solved(folder);
    Path operator = root.resolve(FirstRelease.WINDOW + "WindowOperator.java");
    String before = Files.readString(operator);

    Ran.de("update", "--dir", root).exited(0);

    assertThat(Ran.de("update", "--dir", root).exited(0).out()).contains("up to date");
    if (rewritten) {
      assertThat(operator).hasContent(before);
      assertThat(operator.resolveSibling("PaneStore.java")).doesNotExist();
    } else {
      String now = Files.readString(operator);
      assertThat(Fences.skeletonOf(now))
          .isEqualTo(Fences.skeletonOf(course.text(FirstRelease.WINDOW + "WindowOperator.java")));
      assertThat(Fences.in(before))
          .isNotEmpty()
          .allSatisfy(fence -> assertThat(now).contains(fence.bodyIn(before)));
    }
    assertThat(Ran.de("test", "--dir", root).exited(0).out()).contains("4.6  passed");
    if (rewritten) { // SecondReleaseIT gives Maven a solved one.
      Ran.maven(root, "-pl", "stage-04-windows", "test", "-Dministream.rounds=20").exited(0);
    }
  }

  @Test
  void anUpdateThatWouldNotCompileChangesNothingAndSaysWhy() throws IOException {
    Path root = FirstRelease.solved(folder);
    Path file = root.resolve(FirstRelease.WINDOW + "TumblingWindows.java");
    Files.writeString(
        file, Files.readString(file).replace("Window.around(timestamp", "Window.about(timestamp"));
    SortedMap<String, String> before = textsIn(root);

    assertThat(Ran.de("update", "--dir", root).exited(2).err())
        .contains("nothing was changed", "TumblingWindows.java:", "about");
    SortedMap<String, String> after = textsIn(root);
    after.keySet().removeIf(path -> path.contains("last-written")); // Every command keeps those.
    assertThat(after).isEqualTo(before);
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
        .filteredOn(path -> path.contains("backups"))
        .allMatch(path -> path.contains(FirstRelease.WINDOW));
    assertThat(root.resolve("de")).content().doesNotContain("\r");
    assertThat(root.resolve(".gitattributes")).content().contains("eol=lf");
    assertThat(Ran.de("start", "3", "--dir", root).exited(0).out())
        .contains("stage-02-keyby is supplied solved", "for exercise 3.1");
  }

  @Test
  void aProgramCompiledAgainstItRunsOnTodaysStages() throws Exception {
    Path root = FirstRelease.solved(folder.resolve("old"));
    Path classes = folder.resolve("classes");
    List<String> javac =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-cp",
                classes.toString(),
                "-d",
                classes.toString(),
                FirstRelease.DATA.resolve("Totals.java").toString()));
    textsIn(root).keySet().stream()
        .filter(path -> path.contains(Stage.SOURCES))
        .forEach(path -> javac.add(root.resolve(path).toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, javac.toArray(String[]::new)))
        .isZero();
    List<String> listed = new ArrayList<>();
    for (Stage stage : course.stages()) {
      listed.addAll(course.text("api/" + stage.module() + ".txt").lines().toList());
    }
    assertThat(PublicApi.listing(classes, List.of()))
        .filteredOn(
            line ->
                line.startsWith("ministream.")
                    && !line.matches("ministream.(state|checkpoint|recovery|commit).*"))
        .isSubsetOf(listed);
    PathUtils.deleteDirectory(classes.resolve("ministream"));
    String classPath =
        Stream.concat(Stream.of(classes), course.stages().stream().map(course::referenceClasses))
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));

    assertThat(FirstRelease.DATA.resolve("Totals.txt"))
        .hasContent(Ran.in(folder, Ran.java(), "-cp", classPath, "Totals").exited(0).out());
  }
}
