package ministream.grader.check.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import ministream.grader.course.Stage;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hand-ins that hold less than one project, or more. */
class PartialHandInTest {
  private static final Stage WINDOWS = Project.course().lastStage();
  private static final List<String> EDITED =
      List.of("TumblingWindows", "SlidingWindows", "WindowClock", "WindowOperator", "PaneStore");

  @TempDir Path folder;
  private final Project work = Project.reference().write("4.1", "TumblingWindows", "return null;");
  private final Project starter = Project.reference().solvedUpTo("3.9");

  private Submission read(Zip zip) throws IOException {
    return HandIn.at(zip.writeTo(folder.resolve("a.zip"))).read(Project.course());
  }

  private static String text(Project project, String className) {
    return project.files().get(project.pathOf(className));
  }

  private Zip edited(UnaryOperator<String> place) {
    Zip zip = new Zip();
    EDITED.forEach(name -> zip.with(place.apply(name), text(work, name)));
    return zip;
  }

  private SortedMap<String, String> editedSources() {
    SortedMap<String, String> sources = new TreeMap<>();
    EDITED.forEach(name -> sources.put("ministream/window/" + name + ".java", text(work, name)));
    return sources;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s.java",
        "my work/%s-1.java",
        "ana_%s (2).java",
        "ministream/window/%s.java",
        "src/main/java/ministream/window/%s.java",
        "stage-04-windows/%s.java",
        "stage-04-windows/src/main/java/ministream/window/%s.java"
      })
  void theEditedFilesArePlacedByTheirPackage(String place) throws IOException {
    Submission submission = read(edited(place::formatted));

    assertThat(submission.modules()).isEqualTo(Map.of(WINDOWS.module(), editedSources()));
    assertThat(submission.notes()).isEmpty();
  }

  @Test
  void someMayBeAtTheirPathsAndSomeLoose() throws IOException {
    Zip zip = edited(name -> name.endsWith("Windows") ? work.pathOf(name) : name + ".java");

    assertThat(read(zip.with("SlidingWindows.java", text(starter, "SlidingWindows"))).modules())
        .isEqualTo(Map.of(WINDOWS.module(), editedSources()));
  }

  @Test
  void filesOfSeveralStagesMayLieTogether() throws IOException {
    Zip zip = new Zip();
    work.files().forEach((path, source) -> zip.with(path.substring(path.indexOf("src/")), source));

    assertThat(read(zip).modules()).isEqualTo(work.submission().modules());
  }

  @Test
  void oneJavaFileIsASubmission() throws IOException {
    Path file = work.writeTo(folder).resolve(work.pathOf("PaneStore"));

    assertThat(HandIn.at(file).read(Project.course()).sources(WINDOWS))
        .containsOnlyKeys("ministream/window/PaneStore.java");
  }

  @Test
  void testsPlaygroundsBackupsAndStartersAreNotStageCode() throws IOException {
    String stale = text(work, "PaneStore") + "// stale";
    Submission submission =
        read(
            edited("mine/%s.java"::formatted)
                .with("src/test/java/Fake.java", "package ministream.window; class Fake {}")
                .with("playground/src/main/java/P.java", "package ministream.window; class P {}")
                .with("T.java", "package ministream.window; import org.junit.Test; class T {}")
                .with("Main.java", "// package ministream.window;\nclass Main {}")
                .with("backup/PaneStore.java", stale)
                .with("mine/PaneStore copy.java", stale)
                .with("mine/PaneStore2.java", stale)
                .with("mine/PaneStore.java.bak", stale)
                .with("given/PaneStore.java", text(starter, "PaneStore")));

    assertThat(submission.modules()).isEqualTo(Map.of(WINDOWS.module(), editedSources()));
    assertThat(submission.notes())
        .hasSize(6)
        .contains(
            "left out Main.java, as it declares no stage's package",
            "left out T.java, as it is a test",
            "left out mine/PaneStore copy.java, as mine/PaneStore.java is the same class");
  }

  @Test
  void twoVersionsOfAClassAreNotChosenBetween() {
    Zip zip =
        edited("a/%s.java"::formatted).with("b/PaneStore.java", text(work, "PaneStore") + "//");

    assertThatThrownBy(() -> read(zip))
        .isInstanceOf(Unreadable.class)
        .hasMessageContaining("a/PaneStore.java and b/PaneStore.java");
  }

  @Test
  void looseFilesReplaceAStartersButNeverAProjectsOwn() throws IOException {
    Zip loose = edited("%s.java"::formatted);
    Submission overStarter = read(new Zip().with(loose).with("given.zip", starter.zip("").bytes()));
    Submission besideProject = read(Project.reference().zip("").with(loose));

    assertThat(overStarter.modules()).hasSize(4);
    assertThat(overStarter.sources(WINDOWS)).containsAllEntriesOf(editedSources());
    assertThat(besideProject.modules()).isEqualTo(Project.reference().submission().modules());
    assertThat(besideProject.notes())
        .contains("left out PaneStore.java, as it lies outside the project");
  }

  @Test
  void theLearnersProjectIsFoundAmongOthers() throws IOException {
    Project older = Project.reference().solvedUpTo("4.2");
    Zip lastWeeks = Project.reference().solvedUpTo("2.9").without(4).zip("week 3/");
    for (Zip zip :
        List.of(
            starter.zip("a/").with(work.zip("b/")).with(lastWeeks),
            starter.zip("").with("work.zip", work.zip("").bytes()),
            work.zip("a/").with(work.zip("a copy/")),
            work.zip("p/").with(older.zip("p/old/")).with(older.zip("p-backup/")),
            work.zip("").with("hand-in.zip", older.zip("").bytes()),
            starter.zip("p/").with(work.zip("backup/")))) {
      assertThat(read(zip).modules()).isEqualTo(work.submission().modules());
    }
    assertThat(read(starter.zip("a/").with(work.zip("b/"))).notes())
        .containsExactly("left out a/, which is an untouched starter");
    assertThatThrownBy(() -> read(work.zip("p/").with(older.zip("p copy/"))))
        .hasMessageContaining("2 projects, such as p copy/ and p/");
  }

  @Test
  void aStageIsSuppliedOnlyIfEveryExerciseIsAsAHandoutHasIt() throws IOException {
    Originals originals = new Originals(Project.course());
    Stage first = Project.course().stages().get(0);
    Submission whole = Project.reference().submission();
    Submission begun = Project.reference().solvedUpTo("1.3").submission();

    assertThat(originals.isSupplied(first, whole.sources(first))).isTrue();
    assertThat(originals.isSupplied(first, begun.sources(first))).isFalse();
    assertThat(originals.isSupplied(first, Map.of())).isFalse();
    assertThat(originals.isSupplied(WINDOWS, whole.sources(WINDOWS))).isFalse();
  }
}
