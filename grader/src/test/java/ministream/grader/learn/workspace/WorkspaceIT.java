package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.course.Fences;
import ministream.grader.fixtures.Histories;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.SecondSolution;
import ministream.grader.io.JsonTree;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing destroys work. */
class WorkspaceIT {
  private static final String LESSON = "stage-04-windows/README.md";

  @TempDir Path folder;
  private Path root;

  @BeforeEach
  void chooseAFolder() {
    root = folder.resolve("my work");
  }

  private Ran de(Object... arguments) {
    return Ran.de(Stream.concat(Stream.of(arguments), Stream.of("--dir", root)).toArray());
  }

  private Path source(String className) {
    return root.resolve(Project.reference().pathOf(className));
  }

  private static void append(Path file, String text) throws IOException {
    Files.writeString(file, text, StandardOpenOption.APPEND);
  }

  @Test
  void aStageStartsUnwrittenOnSolvedEarlierOnes() {
    assertThat(de("start", "3").exited(0).out())
        .contains(
            "stage-03-watermarks/README.md",
            "EventTimeClock.java:",
            "mvn -pl stage-03-watermarks test");

    assertThat(source("Router")).content().doesNotContain("not written yet");
    String merger = Project.reference().files().get(Project.reference().pathOf("WatermarkMerger"));
    assertThat(source("WatermarkMerger"))
        .content()
        .contains("exercise 3.4 is not written yet")
        .doesNotContain(Fences.in(merger).stream().map(fence -> fence.bodyIn(merger)).toList());
    assertThat(root.resolve("stage-04-windows")).doesNotExist();
    assertThat(root.resolve("pom.xml"))
        .content()
        .doesNotContain("spotless", "errorprone", "grader");
    assertThat(de("test", "4.1").exited(2).err()).contains("start 4");
  }

  @Test
  void aLaterStartKeepsTheLearnersCodeAndSuppliesWhatIsUntouched() throws IOException {
    de("start", "2").exited(0);
    append(source("Router"), "// mine");
    de("start", "3").exited(0);
    de("start", "4").exited(0);
    append(source("PaneStore"), "// mine");
    append(root.resolve(LESSON), "my notes");
    Path stub = root.resolve("stage-05-to-08-stubs/src/main/java/ministream/state/KeyedState.java");
    append(stub, "// mine");

    assertThat(de("start", "4", "--advanced").exited(0).out())
        .contains(
            "stage-02-keyby keeps your own code",
            "stage-03-watermarks is supplied solved",
            "The track triggers adds exercise 4.6");

    assertThat(source("Router")).content().endsWith("// mine");
    assertThat(stub).content().endsWith("// mine");
    assertThat(source("StableHash")).content().contains("not written yet");
    assertThat(source("EventTimeClock")).content().doesNotContain("not written yet");
    assertThat(source("PaneStore")).content().endsWith("// mine");
    assertThat(root.resolve(LESSON)).content().endsWith("my notes");
    assertThat(
            root.resolve(
                "stage-04-windows/src/test/java/ministream/tests/window/TriggersTest.java"))
        .exists();
  }

  @Test
  void aFolderWithOtherThingsInItIsLeftAlone() throws IOException {
    Project.reference().writeTo(root);

    assertThat(de("start", "4").exited(2).err()).contains("not a workspace");
    assertThat(de("reset", "4.1").exited(2).err()).contains("not a workspace");
    assertThat(source("TumblingWindows")).content().doesNotContain("not written yet");
  }

  @Test
  void aStartThatWasCutShortIsFinishedByTheNext() throws IOException {
    de("start", "4").exited(0);
    append(source("PaneStore"), "// mine");
    Files.delete(root.resolve(State.FILE));
    Files.delete(root.resolve(LESSON));
    Files.delete(source("Window"));

    de("start", "4").exited(0);

    assertThat(List.of(root.resolve(State.FILE), root.resolve(LESSON), source("Window")))
        .allMatch(Files::exists);
    assertThat(source("PaneStore")).content().endsWith("// mine");
  }

  @Test
  void aResetSavesABackupAndKeepsTheOtherExercisesInAFile() throws IOException {
    de("start", "4").exited(0);
    SecondSolution.project().writeTo(root);
    String clock = Files.readString(source("WindowClock"));

    assertThat(de("reset", "4.3").exited(0).out()).contains("To undo: de restore 4.3");

    assertThat(Histories.before("reset-4.3", root)).contains(clock);
    assertThat(source("WindowClock"))
        .content()
        .contains("exercise 4.3 is not written yet", "long limit");
    assertThat(source("PaneStore")).content().doesNotContain("toFire");
    assertThat(de("reset", "4.3").exited(0).out()).contains("unwritten already");

    Files.writeString(source("WindowClock"), "no fences left");
    assertThat(de("reset", "4.3").exited(0).out()).contains("all of that file starts over");
  }

  @Test
  void anUpdateRefreshesTestsAndLessonsButNoSolution() throws IOException {
    de("start", "4").exited(0);
    Path dropped =
        Files.writeString(root.resolve("stage-04-windows/src/test/java/OldTest.java"), "old");
    Files.writeString(root.resolve("README.md"), "old");
    State older =
        Workspace.open(Project.course(), Optional.of(root))
            .state()
            .having(
                Map.of(
                    "README.md",
                    "old".getBytes(UTF_8),
                    root.relativize(dropped).toString(),
                    "old".getBytes(UTF_8)));
    Files.write(root.resolve(State.FILE), JsonTree.stored(older));
    append(source("PaneStore"), "// mine");
    String lesson = Files.readString(root.resolve(LESSON));
    append(root.resolve(LESSON), "my notes");

    assertThat(de("update").exited(0).out()).contains("Files refreshed: 3", ".ministream/history");

    assertThat(dropped).doesNotExist();
    assertThat(root.resolve(LESSON)).hasContent(lesson);
    assertThat(Histories.before("update", root)).contains(lesson + "my notes");
    assertThat(source("PaneStore")).content().endsWith("// mine");
  }

  @Test
  void aStateFileOfFormatOneOpensAndOthersAreRefusedByName() throws IOException {
    Project.reference().writeTo(root);
    Path file = Files.createDirectories(root.resolve(".ministream")).resolve("state.json");
    Files.writeString(
        file,
        "{\"format\":1,\"stage\":3,\"advanced\":true,\"course\":\"c\",\"supplied\":[\"m\"],\"written\":{\"de\":\"f\"}}");

    assertThat(Workspace.open(Project.course(), Optional.of(root)).state())
        .isEqualTo(new State(3, Set.of("triggers"), false, "c", Set.of("m"), Map.of("de", "f")));

    Files.writeString(file, "{\"format\":2}");
    assertThat(de("status").exited(2).err()).contains("format 2, from a later de");
    Files.writeString(file, "{\"form");
    assertThat(de("status").exited(2).err()).contains("is damaged");
  }
}
