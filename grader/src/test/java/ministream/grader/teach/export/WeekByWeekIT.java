package ministream.grader.teach.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.FromScratch;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;
import ministream.grader.io.Cleanup;
import ministream.grader.io.Fingerprint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Handouts over a term. */
class WeekByWeekIT {
  private static final String LACKING =
      "(?s).*\\bde (start|solution|grade|handout|gradescope)\\b.*";

  @TempDir Path folder;

  private static String textOf(Map<String, byte[]> files) {
    return files.entrySet().stream()
        .filter(file -> file.getKey().matches(".*\\.(java|json|md)"))
        .map(file -> new String(file.getValue(), UTF_8))
        .collect(Collectors.joining());
  }

  /** A workspace's poms and settings, and its stages' tests, by their paths. */
  private static Map<Path, String> builtFrom(Path root) throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(root)) {
      for (Path file : walk.filter(Files::isRegularFile).map(root::relativize).toList()) {
        if (file.toString().matches(".*pom.xml|.mvn/.*|.*/src/(test|supplied)/.*|stage-04.*")) {
          files.put(file, Fingerprint.of(Files.readAllBytes(root.resolve(file))));
        }
      }
    }
    return files;
  }

  @Test
  void anAddOnExtendsAWorkspaceOfTheFirstReleaseAndHoldsNoSource() throws Exception {
    Path root = FirstRelease.solved(folder.resolve("ministream"));
    List.of("stage-04-windows", "stage-05-to-08-stubs")
        .forEach(module -> Cleanup.delete(root.resolve(module)));
    Path state = root.resolve(".ministream/state.json");
    Files.writeString(
        state,
        Files.readString(state)
            .replace("\"stage\" : 4", "\"stage\" : 3")
            .replace("\"advanced\" : true", "\"advanced\" : false"));
    Path zip = folder.resolve("add-on.zip");

    assertThat(Ran.de("handout", "04", "--add-on", "--partial", "--out", zip).exited(0).out())
        .contains("grade submissions/* --stages 04 --partial --out results");

    Map<String, byte[]> files = Zip.everythingIn(Files.readAllBytes(zip));
    assertThat(files.keySet())
        .filteredOn(path -> !path.contains("!"))
        .allMatch(path -> path.matches("ministream/(\\.ministream/.*|ADD-ON\\.txt)"));
    String text = textOf(files);
    Project.reference()
        .files()
        .forEach(
            (path, source) ->
                Fences.in(source).stream()
                    .map(fence -> fence.bodyIn(source))
                    .filter(body -> body.lines().count() > 3)
                    .forEach(
                        body -> assertThat(text.contains(body)).as("it holds %s", body).isFalse()));

    Zip.unpack(zip, folder);
    root.resolve("de").toFile().setExecutable(true);
    assertThat(Ran.in(root, "./de").exited(0).err()).contains("Installed add-on.zip");
    Files.writeString(root.resolve("playground/src/main/java/Broken.java"), "oops");
    assertThat(Ran.de("status", "--dir", root).exited(0).out())
        .contains("3.4  passed", "4.1  not started");

    // Maven is given what it has in a new handout.
    Ran.de("handout", "04", "--out", zip).exited(0);
    Path fresh = Zip.unpack(zip, folder.resolve("fresh")).resolve("ministream");
    assertThat(builtFrom(root)).isEqualTo(builtFrom(fresh));
    assertThat(state).content().contains("\"stage\" : 4");
  }

  @Test
  void aRangeLeavesItsStagesUnwrittenAndAdvisesOnlyWhatItHas() throws Exception {
    Path zip = folder.resolve("handout.zip");
    assertThat(
            Ran.de("handout", "01-04", "--from-scratch", "--hints", "1", "--advanced", "--out", zip)
                .exited(0)
                .out())
        .contains("--stages 01,02,03,04 --with triggers --out");

    Map<String, byte[]> files = Zip.everythingIn(Files.readAllBytes(zip));
    String text = textOf(files);
    FromScratch fromScratch = new FromScratch(Project.course());
    for (Exercise guided : Project.course().exercises()) {
      for (Exercise exercise : List.of(guided, fromScratch.versionOf(guided))) {
        assertThat(exercise.hints())
            .map(hint -> text.contains(hint.replace("\"", "\\\"")))
            .containsExactly(true, false, false);
      }
    }
    files.forEach(
        (path, content) -> {
          if (!path.contains("de.jar")) {
            assertThat(new String(content, UTF_8).matches(LACKING)).as(path).isFalse();
          }
        });

    Path root = Zip.unpack(zip, folder).resolve("ministream");
    assertThat(root.resolve(FirstRelease.WINDOW + "PaneStore.java")).doesNotExist();
    assertThat(Ran.de("test", "--dir", root).exited(1).out())
        .contains("2.1  not started", "4.6  not started", "write exercise 1.1");
    assertThat(Ran.in(root, "./de", "hint", "4.3", "--level=1").exited(0).out())
        .contains("hint 1 of 1")
        .doesNotContain("More");
    assertThat(Ran.in(root, "./de", "--help").exited(0).out().lines().map(String::strip))
        .anyMatch(line -> line.startsWith("zip "))
        .noneMatch(line -> line.matches("(start|solution|grade|handout|gradescope) .*"));
  }

  @Test
  void whatMakesNoHandoutIsRefused() {
    Path zip = folder.resolve("handout.zip");

    assertThat(Ran.de("handout", "04-02", "--out", zip).exited(2).err()).contains("earlier stage");
    assertThat(Ran.de("handout", "1", "--add-on", "--out", zip).exited(2).err())
        .contains("--add-on");
    assertThat(Ran.de("handout", "1", "--hints", "4", "--out", zip).exited(2).err())
        .contains("0 to 3");
    assertThat(Ran.de("handout", "01-03", "--from-scratch", "--out", zip).exited(2).err())
        .contains("only stage 4");
    assertThat(zip).doesNotExist();
  }
}
