package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.course.LearnersEdition;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.SecondRelease;
import ministream.grader.fixtures.Zip;
import ministream.grader.io.Cleanup;
import ministream.grader.io.JsonTree;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However add-ons are unzipped, they work or say what to do, and no code is lost. */
class AddOnIT {
  @TempDir static Path downloads;
  @TempDir Path folder;
  private Path root;

  @BeforeAll
  static void makeTheTermsZips() {
    make("week-1", "01");
    make("week-2", "02", "--add-on");
    make("week-3", "03", "--add-on", "--hints", "0");
    make("week-4", "04", "--add-on");
    make("sessions", "04", "--add-on", "--with", "sessions");
    make("scratch", "04", "--add-on", "--from-scratch");
  }

  private static void make(String name, Object... options) {
    Stream<Object> command = Stream.of("handout", "--out", downloads.resolve(name + ".zip"));
    Ran.de(Stream.concat(command, Stream.of(options)).toArray()).exited(0);
  }

  @BeforeEach
  void unzipTheHandout() throws IOException {
    root = folder.resolve("ministream");
    unzip("week-1");
  }

  private void unzip(String... names) throws IOException {
    for (String name : names) {
      Zip.unpack(downloads.resolve(name + ".zip"), folder);
    }
  }

  /** Runs the workspace's own de, as a student does. */
  private Ran launch(Object... arguments) throws Exception {
    return Ran.in(root, Stream.concat(Stream.of("sh", "./de"), Stream.of(arguments)).toArray())
        .exited(0);
  }

  /** What a command in this JVM has to say before it does its own work. */
  private String notices() {
    return Ran.de("zip", "--dir", root).exited(0).err();
  }

  private Path source(String className) {
    return root.resolve(Project.reference().pathOf(className));
  }

  private String solve(String className) throws IOException {
    Project reference = Project.reference();
    Files.writeString(source(className), reference.files().get(reference.pathOf(className)));
    return Files.readString(source(className));
  }

  private State state() throws IOException {
    return Workspace.open(Project.course(), Optional.of(root)).state();
  }

  @Test
  void neitherAnEarlierAddOnNorTheHandoutUndoesALaterOne() throws Exception {
    String lazy = solve("LazySource");
    unzip("week-2");
    Ran first = launch();
    assertThat(first.err()).contains("Installed week-2.zip", "stage-02-keyby/README.md");
    assertThat(first.out()).isEmpty();
    assertThat(root.resolve(AddOn.NOTE)).doesNotExist();
    String router = solve("Router");
    unzip("week-3");
    assertThat(launch("hint", "3.1", "--level=1").out()).contains("has no hints");

    unzip("week-2");
    Ran again = launch("hint", "3.1", "--level=1");
    assertThat(again.out()).contains("has no hints");
    assertThat(again.err()).contains("has all that the add-on brings");
    assertThat(source("Router")).hasContent(router);

    unzip("week-1");
    assertThat(launch("restore").out()).contains("Restored 1.1");
    assertThat(source("LazySource")).hasContent(lazy);
    assertThat(source("Router")).hasContent(router);
    assertThat(state().stage()).isEqualTo(3);
    assertThat(LearnersEdition.nameOf(root.resolve(Contents.OWN_JAR))).endsWith("learner-0");
  }

  @Test
  void addOnsThatArriveTogetherAreInstalledInTheirOwnOrder() throws Exception {
    unzip("week-3", "week-2");

    Ran ran = launch("hint", "3.1", "--level=1");

    assertThat(ran.err()).containsSubsequence("week-2.zip", "week-3.zip").doesNotContain("skipped");
    assertThat(ran.out()).contains("has no hints");
    unzip("week-4", "week-3");
    assertThat(launch().err()).contains("Unzip week-4.zip again", "Installed week-4.zip");
  }

  @Test
  void aSkippedWeekComesUnwrittenAndANewTrackKeepsItsStage() throws IOException {
    unzip("week-4");
    assertThat(notices()).containsSubsequence("Stage 2 is new", "skipped", "Stage 4 is new");
    assertThat(source("Router")).content().contains("not written yet");
    assertThat(source("SessionStore")).doesNotExist();
    String store = solve("PaneStore");

    unzip("sessions");

    assertThat(notices()).contains("Installed sessions.zip");
    assertThat(source("PaneStore")).hasContent(store);
    assertThat(source("SessionStore")).content().contains("exercise 4.7 is not written yet");
    assertThat(state().tracks()).containsExactly("sessions", "triggers");
    assertThat(notices()).isEmpty();
  }

  @Test
  void oneThatIsUnzippedInsideTheWorkspaceIsFound() throws Exception {
    Zip.unpack(downloads.resolve("week-2.zip"), root);
    Zip.unpack(downloads.resolve("week-3.zip"), root.resolve("week-3"));

    assertThat(launch().err()).contains("Installed week-2.zip", "Installed week-3.zip");

    assertThat(root.resolve("ministream")).doesNotExist();
    assertThat(root.resolve("week-3")).doesNotExist();
    assertThat(source("EventTimeClock")).exists();

    Zip.unpack(downloads.resolve("week-1.zip"), root);
    assertThat(notices()).contains(root.resolve("ministream") + " are one folder too deep");
    assertThat(root.resolve("ministream/stage-01-sources")).exists();
  }

  @Test
  void aNoteThatWasMovedWithoutItsHiddenFolderIsNotTakenForTheAddOn() throws IOException {
    unzip("week-2");
    notices();
    Path unzipped = Zip.unpack(downloads.resolve("week-3.zip"), folder.resolve("downloads"));
    Files.copy(unzipped.resolve("ministream/" + AddOn.NOTE), root.resolve(AddOn.NOTE));

    assertThat(notices()).contains("came without its add-on").doesNotContain("has all");

    Files.move(unzipped.resolve("ministream"), root.resolve("ministream"));
    assertThat(notices()).contains("Installed week-3.zip");
    assertThat(root.resolve(AddOn.NOTE)).doesNotExist();
  }

  @Test
  void oneFollowsAHandoutAndAnAddOnOfTheSecondRelease() throws Exception {
    Cleanup.delete(root);
    SecondRelease.handout(folder);
    SecondRelease.addOn(folder);
    String todo = "throw new UnsupportedOperationException(\"exercise 4.1 is not written yet\");";
    Path tumbling = source("TumblingWindows");
    Files.writeString(tumbling, Files.readString(tumbling).replace(todo, "return null; // mine"));
    unzip("sessions");

    assertThat(launch().err()).contains("Installed sessions.zip");

    assertThat(tumbling).content().contains("// mine");
    assertThat(source("SessionStore")).exists();
    assertThat(root.resolve(".ministream/add-on-4.json")).doesNotExist();
    assertThat(root.resolve("stage-04-windows/src/test/java/ministream/tests/kit")).doesNotExist();
    SecondRelease.handout(folder);
    assertThat(launch("hint", "4.7", "--level=1").out()).contains("hint 1 of 3");
    assertThat(state().course()).isEqualTo(Project.course().id());
  }

  @Test
  void mavenSaysToRunDeFirst() throws Exception {
    unzip("week-2");

    assertThat(Ran.maven(root, "-pl", "stage-02-keyby", "test").exited(1).out())
        .contains("RUN ./de ONCE TO INSTALL IT");
  }

  @Test
  void fromScratchStartsNoWrittenStageOver() throws IOException {
    unzip("week-4");
    notices();
    String store = solve("PaneStore");
    unzip("scratch");

    assertThat(notices()).contains("scratch.zip is not installed", "out of the workspace first");
    assertThat(source("PaneStore")).hasContent(store);

    Files.move(root.resolve("stage-04-windows"), folder.resolve("guided"));
    assertThat(notices()).contains("Installed scratch.zip").doesNotContain("starter");
    Files.writeString(source("WindowOperator"), "// mine\n", APPEND);
    unzip("week-1");
    assertThat(notices()).doesNotContain("not installed");
    assertThat(source("WindowOperator")).content().endsWith("// mine\n");
    assertThat(source("PaneStore")).doesNotExist();

    unzip("sessions");
    assertThat(notices()).contains("sessions.zip is not installed", "separate workspaces");
  }

  @Test
  void theDeOfAnotherCourseInstallsNothingAndADamagedAddOnIsNamed() throws Exception {
    unzip("week-2");
    AddOn addOn = AddOn.in(root).get(1);
    Path file = root.resolve(addOn.path());
    Files.writeString(
        file, new String(JsonTree.stored(addOn), UTF_8).replace(addOn.course(), "later"));

    assertThat(launch().err()).contains("Unzip week-2.zip again");
    assertThat(root.resolve("stage-02-keyby")).doesNotExist();

    Files.writeString(file, "{\"format\":1}");
    assertThat(notices()).contains(file + " is damaged");
    Files.writeString(file, "{\"format\":2}");
    assertThat(notices()).contains("from a later de");
  }
}
