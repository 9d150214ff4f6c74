package ministream.grader.learn.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.fixtures.Histories;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;
import ministream.tests.report.FileHistory;
import org.apache.commons.io.function.IOFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Code that de has seen can be brought back. */
class RestoreIT {
  private static final String LOST = "has turned back into the starter";

  @TempDir static Path downloads;
  @TempDir Path folder;
  private Path root;

  @BeforeAll
  static void makeTheHandout() {
    Ran.de("handout", "04", "--out", downloads.resolve("handout.zip")).exited(0);
  }

  @BeforeEach
  void unzipTheHandout() throws IOException {
    root = Zip.unpack(downloads.resolve("handout.zip"), folder).resolve("ministream");
  }

  private Ran de(Object... arguments) {
    return Ran.de(Stream.concat(Stream.of(arguments), Stream.of("--dir", root)).toArray());
  }

  private Path source(String className) {
    return root.resolve(Project.reference().pathOf(className));
  }

  private String save(Project project, String className) throws IOException {
    String text = project.files().get(project.pathOf(className));
    Files.writeString(source(className), text);
    return text;
  }

  @Test
  void aHandoutThatIsUnzippedAgainIsNoticedAndUndone() throws IOException {
    Project work = Project.reference().member("WindowClock", "  private void ownMethod() {}");
    String tumbling = save(work, "TumblingWindows");
    String clock = save(work, "WindowClock");
    assertThat(de("zip").exited(0).err()).isEmpty();

    unzipTheHandout();

    for (Ran ran : new Ran[] {de("test", "4.1"), de("status"), de("zip")}) {
      assertThat(ran.err()).contains("for 4.1, 4.3, 4.4 " + LOST, "de restore --dir");
    }
    assertThat(de("restore").exited(0).out()).contains("Restored 4.1 in", "Restored 4.4 in");
    assertThat(source("TumblingWindows")).hasContent(tumbling);
    assertThat(source("WindowClock")).hasContent(clock);
    assertThat(de("zip").exited(0).err()).isEmpty();
    assertThat(de("restore").exited(0).out()).contains("Nothing to restore");
  }

  @Test
  void aNewBeginningDoesNotPushOutWhatWasWritten() throws IOException {
    String store = save(Project.reference(), "PaneStore");
    de("hint", "4.3").exited(0);
    String begun =
        save(
            Project.reference().solvedUpTo("4.2").write("4.3", "PaneStore", "int anew;"),
            "PaneStore");

    assertThat(de("zip").err()).contains("for 4.3 " + LOST);
    de("restore").exited(0);

    assertThat(source("PaneStore")).hasContent(store);
    assertThat(Histories.before("restore", root)).containsExactly(begun);
  }

  @Test
  void aResetRaisesNoWarningAndIsUndoneWithoutTouchingAnotherExercise() throws IOException {
    String clock =
        save(Project.reference().write("4.3", "WindowClock", "return old;"), "WindowClock");
    assertThat(de("reset", "4.3").exited(0).out()).contains("To undo: de restore 4.3");
    String edit = "// >>> exercise 4.4\n";
    Files.writeString(
        source("WindowClock"),
        Files.readString(source("WindowClock")).replace(edit, edit + "// newer\n"));

    assertThat(de("zip").exited(0).err()).isEmpty();
    assertThat(de("restore").exited(0).out()).contains("Nothing to restore");
    de("restore", "4.3").exited(0);

    assertThat(source("WindowClock")).hasContent(clock.replace(edit, edit + "// newer\n"));
  }

  @Test
  void aResetIsUndoneEvenAfterANewBeginning() throws IOException {
    String tumbling = save(Project.reference(), "TumblingWindows");
    de("reset", "4.1").exited(0);
    save(Project.reference().write("4.1", "TumblingWindows", "return anew;"), "TumblingWindows");

    de("restore", "4.1").exited(0);

    assertThat(source("TumblingWindows")).hasContent(tumbling);
  }

  @Test
  void aResetOfAnExerciseThatCameSolvedIsUndone() throws IOException {
    String supplied = Files.readString(source("LazySource"));
    assertThat(de("reset", "1.1").exited(0).out()).contains("To undo: de restore 1.1");
    assertThat(de("zip").err()).isEmpty();

    de("restore", "1.1").exited(0);

    assertThat(source("LazySource")).hasContent(supplied);
  }

  @Test
  void lostCodeIsStillThereAfterTheExerciseIsWrittenAgain() throws IOException {
    String tumbling = save(Project.reference(), "TumblingWindows");
    de("zip").exited(0);
    unzipTheHandout();
    assertThat(de("zip").err()).contains(LOST);
    save(Project.reference().write("4.1", "TumblingWindows", "return anew;"), "TumblingWindows");
    assertThat(de("zip").err()).isEmpty();

    de("restore", "4.1").exited(0);

    assertThat(source("TumblingWindows")).hasContent(tumbling);
  }

  @Test
  void aSourceThatIsSavedAfterAnUpdateHasBegunIsNotReplaced() throws IOException {
    Workspace workspace = Workspace.open(Project.course(), Optional.of(root));
    IOFunction<Journal, Installer.Outcome> switchToScratch =
        journal -> {
          FileUpdate files = new FileUpdate(workspace, journal, "start");
          Files.writeString(source("WindowOperator"), "// mine");
          return files.plan(workspace.state().asFromScratch(), false);
        };

    assertThatThrownBy(() -> Journal.change(root, switchToScratch))
        .hasMessageContaining("WindowOperator.java was saved meanwhile");

    assertThat(source("WindowOperator")).hasContent("// mine");
  }

  @Test
  void everyVersionIsKeptThoughItsLossWasNeverSeenOrItsFileHasNoExercise() throws IOException {
    String tumbling = save(Project.reference(), "TumblingWindows");
    String helper = save(Project.reference().member("Windows", "void mine() {}"), "Windows");
    de("zip").exited(0);
    unzipTheHandout();
    String anew =
        save(
            Project.reference().write("4.1", "TumblingWindows", "return null;"), "TumblingWindows");

    assertThat(de("restore").exited(0).out()).contains(FileHistory.FOLDER);

    assertThat(
            Workspace.open(Project.course(), Optional.of(root))
                .sourcesIn(FileHistory.FOLDER)
                .values())
        .containsExactlyInAnyOrder(tumbling, helper, anew);
  }

  @Test
  void codeThatASolvedStageHasReplacedOrWhoseFileIsGoneIsToldOfOnce() throws IOException {
    String own = save(Project.reference().write("1.1", "LazySource", "return mine;"), "LazySource");
    String sliding = save(Project.reference(), "SlidingWindows");
    de("zip").exited(0);
    unzipTheHandout();
    Files.delete(source("SlidingWindows"));

    assertThat(de("zip").err()).contains("for 1.1, 4.2 is gone, or", "de restore 1.1 4.2");
    assertThat(de("zip").err()).isEmpty();
    de("restore", "1.1", "4.2").exited(0);

    assertThat(source("LazySource")).hasContent(own);
    assertThat(source("SlidingWindows")).hasContent(sliding);
  }

  @Test
  void aFileThatIsGoneOrEmptyComesBack() throws IOException {
    String tumbling = save(Project.reference(), "TumblingWindows");
    String sliding = save(Project.reference(), "SlidingWindows");
    de("zip").exited(0);
    Files.delete(source("TumblingWindows"));
    Files.writeString(source("SlidingWindows"), "");

    de("restore").exited(0);

    assertThat(source("TumblingWindows")).hasContent(tumbling);
    assertThat(source("SlidingWindows")).hasContent(sliding);
    assertThat(de("restore", "4.4").exited(0).out()).contains("Nothing to restore for 4.4");
  }

  @Test
  void anOperatorFromScratchIsKeptApartFromTheGuidedOne() throws IOException {
    String guided = save(Project.reference(), "WindowOperator");
    de("start", "4", "--from-scratch").exited(0);
    assertThat(de("zip").err()).isEmpty();
    String starter = Files.readString(source("WindowOperator"));
    Files.writeString(source("WindowOperator"), "// my operator");
    de("reset", "4.3").exited(0);
    assertThat(de("zip").err()).isEmpty();
    de("restore", "4.3").exited(0);
    assertThat(de("zip").err()).isEmpty();

    Files.writeString(source("WindowOperator"), starter);
    assertThat(de("zip").err()).contains(LOST);
    de("restore").exited(0);
    assertThat(source("WindowOperator")).hasContent("// my operator");

    de("start", "4", "--guided").exited(0);
    de("restore", "4.3").exited(0);
    de("restore", "4.4").exited(0);
    assertThat(source("WindowOperator")).hasContent(guided);
  }
}
