package ministream.grader.teach.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Fences;
import ministream.grader.course.Fences.Fence;
import ministream.grader.course.LearnersEdition;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.SecondSolution;
import ministream.grader.fixtures.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportsIT {
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  @TempDir Path folder;

  /** With a file for a cache, de records no class-data archives, which one run does not repay. */
  private Ran withoutCache(Path directory, Object... command) throws Exception {
    Stream<Object> env = Stream.of("env", "DE_CACHE=" + Files.createTempFile(folder, "cache", ""));
    return Ran.in(directory, Stream.concat(env, Stream.of(command)).toArray()).exited(0);
  }

  @Test
  void aHandoutHoldsNoSourceOrBytecodeOfTheAssignedOrLaterSolutions() throws IOException {
    Path zip = folder.resolve("handout.zip");
    assertThat(Ran.de("handout", "3", "--out", zip).exited(0).out())
        .contains("grade submissions/* --stages 03 --out results");

    Map<String, byte[]> files = Zip.everythingIn(Files.readAllBytes(zip));
    String text =
        files.entrySet().stream()
            .filter(file -> !file.getKey().endsWith(".class"))
            .map(file -> new String(file.getValue(), UTF_8).replaceAll("\\s", ""))
            .collect(Collectors.joining());
    assertThat(files)
        .containsKey(
            "ministream/.ministream/de.jar!course.zip!tests.jar!ministream/tests/window/PanesTest.class");
    List<String> classes = files.keySet().stream().filter(path -> path.endsWith(".class")).toList();
    int searched = 0;
    for (Map.Entry<String, String> source :
        Project.reference().without(1).without(2).files().entrySet()) {
      String className = source.getKey().replaceAll(".*/java/|\\.java", "");
      for (Fence fence : Fences.in(source.getValue())) {
        String solution =
            source.getValue().substring(fence.from(), fence.to()).replaceAll("\\s", "");
        if (solution.length()
            > 40) { // A shorter one, such as a single call, may be anywhere by chance.
          assertThat(text.contains(solution)).as("the handout holds %s", solution).isFalse();
          searched++;
        }
        assertThat(classes)
            .noneMatch(path -> path.contains(className + ".") || path.contains(className + "$"));
      }
    }
    assertThat(searched).isGreaterThan(20);
  }

  @Test
  void aHandoutWorksAloneAndGradesAsItsCommandSays() throws Exception {
    Ran.de("handout", "FLK-BYO/04", "--out", folder.resolve("handout.zip")).exited(0);
    Path odd = folder.resolve("2026:27/Go Java!");
    Path root = Zip.unpack(folder.resolve("handout.zip"), odd).resolve("ministream");
    root.resolve("de").toFile().setExecutable(false, false); // As after a commit from Windows.

    assertThat(
            Ran.de("grade", folder.resolve("handout.zip"), "--stages", "04", "--rounds", 10)
                .exited(1)
                .out())
        .contains("points lost, 0/40");
    assertThat(Ran.in(root, "sh", "de", "hint", "4.1", "--level=1").exited(0).out())
        .contains("hint 1 of 3", "./de hint");
    assertThat(Ran.in(root, "./de", "solution", "4.1", "--reveal").exited(2).err())
        .contains("holds no solutions");
    assertThat(Ran.in(root, "./de", "update").exited(0).out()).contains("up to date");

    SecondSolution.project().writeTo(root);
    String steps =
        Files.readAllLines(root.resolve(".github/workflows/test.yml")).stream()
            .filter(line -> line.strip().startsWith("run: "))
            .map(line -> line.replaceFirst("run: ", ""))
            .collect(Collectors.joining("\n"));
    assertThat(withoutCache(root, "GITHUB_STEP_SUMMARY=page.md", "sh", "-ec", steps).out())
        .contains("Stage 4 is done");
    assertThat(root.resolve("page.md"))
        .content()
        .containsPattern("## (\\d+) of \\1 exercises pass");
    Files.writeString(
        root.resolve("s.jsonl"),
        "{\"window\":{\"size\":5},\"mode\":\"accumulating\",\"input\":[{\"key\":1,\"ts\":-7},{\"watermark\":0}]}");
    assertThat(Ran.in(root, "./de", "replay", "s.jsonl").exited(0).out()).contains("\"start\":-10");
    assertThat(Ran.in(root, "./de", "reset", "4.1").exited(0).out()).contains("./de restore 4.1");
  }

  @Test
  void theJarAloneStartsAWorkspaceAndGrades() throws Exception {
    Files.copy(LearnersEdition.ownJar(), folder.resolve("de.jar"));

    withoutCache(folder, Ran.java(), QUICK_START, "-jar", "de.jar", "start", "2");

    assertThat(
            Ran.in(
                    folder,
                    Ran.java(),
                    QUICK_START,
                    "-jar",
                    "de.jar",
                    "grade",
                    "workspace",
                    "--stages",
                    "1,2",
                    "--rounds",
                    10)
                .exited(1)
                .out())
        .contains("20/35");
  }
}
