package ministream.grader.learn.workspace;

import static ministream.grader.fixtures.FirstRelease.WINDOW;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import ministream.grader.course.Stage;
import ministream.grader.fixtures.Histories;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stage 4's own folder stays small, and a class counts in whichever folder it lies. */
class TwoFoldersIT {
  private static final String PATH = "ministream/window/Aggregators.java";

  private final Stage stage = Project.course().stage("4");
  @TempDir Path root;

  private Workspace workspace() throws IOException {
    return Workspace.open(Project.course(), Optional.of(root));
  }

  private static long linesOf(Map<String, String> sources) {
    return sources.values().stream().flatMap(String::lines).count();
  }

  @Test
  void aLearnerSeesFewFilesAndFewerFromScratch() throws IOException {
    Ran.de("start", "4", "--dir", root).exited(0);
    Map<String, String> guided = workspace().sourcesIn(stage.sourceFolder());
    Ran.de("start", "4", "--from-scratch", "--dir", root).exited(0);
    Map<String, String> fromScratch = workspace().sourcesIn(stage.sourceFolder());

    assertThat(guided).containsKey(WINDOW + "PaneStore.java").hasSizeLessThanOrEqualTo(15);
    assertThat(linesOf(guided)).isLessThanOrEqualTo(1000);
    assertThat(fromScratch).hasSizeLessThan(guided.size());
    assertThat(linesOf(fromScratch)).isLessThan(linesOf(guided));
  }

  @ParameterizedTest
  @ValueSource(strings = {Stage.SOURCES, Stage.SUPPLIED + "/api"})
  void ofAClassInBothFoldersTheEditedOneCountsAndAnUpdateKeepsOnlyThat(String edited)
      throws IOException {
    Ran.de("start", "4", "--dir", root).exited(0);
    Path original = root.resolve(stage.placeOf(PATH));
    String mine = Files.readString(original) + "// my note\n";
    Files.copy(original, root.resolve(stage.sourceFolder()).resolve(PATH));
    String place = stage.module() + "/" + edited + "/" + PATH;
    Files.writeString(root.resolve(place), mine);

    assertThat(workspace().code().sources(stage)).containsEntry(PATH, mine);
    Ran.de("update", "--dir", root).exited(0);

    assertThat(workspace().stageSources().entrySet())
        .filteredOn(file -> file.getKey().endsWith(PATH))
        .containsExactly(Map.entry(place, mine));
  }

  @Test
  void anErrorNamesTheFolderThatItsFileIsIn() throws IOException {
    Project.reference().member("Aggregators", "oops").writeTo(root);
    String place = stage.sourceFolder() + "/" + PATH;
    Files.move(root.resolve(stage.placeOf(PATH)), root.resolve(place));

    assertThat(Ran.de("test", "4.1", "--dir", root).exited(1).out()).contains(place + ":");
  }

  @Test
  void ofTwoEditedVersionsTheOneInTheLearnersFolderCountsAndTheOtherIsSaved() throws IOException {
    Ran.de("start", "4", "--dir", root).exited(0);
    Path supplied = root.resolve(stage.placeOf(PATH));
    String text = Files.readString(supplied);
    Files.writeString(supplied, text + "// one\n");
    Files.writeString(root.resolve(stage.sourceFolder()).resolve(PATH), text + "// two\n");

    assertThat(workspace().code().sources(stage).get(PATH)).endsWith("// two\n");
    assertThat(workspace().code().notes()).singleElement().asString().contains(stage.placeOf(PATH));
    Ran.de("update", "--dir", root).exited(0);

    assertThat(supplied).doesNotExist();
    assertThat(Histories.before("update", root)).contains(text + "// one\n");
  }
}
