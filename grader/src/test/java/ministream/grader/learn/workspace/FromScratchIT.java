package ministream.grader.learn.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Histories;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.learn.practice.Attempt;
import ministream.grader.learn.practice.Hint;
import ministream.grader.learn.practice.Practice;
import ministream.tests.report.FileHistory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stage 4 with the whole window operator to write. */
class FromScratchIT {
  private static final Path SOLUTION =
      Path.of("src/test/resources/from-scratch/WindowOperator.java");

  @TempDir Path root;

  private Ran de(Object... arguments) {
    return Ran.de(Stream.concat(Stream.of(arguments), Stream.of("--dir", root)).toArray());
  }

  private Path source(String className) {
    return root.resolve(FirstRelease.WINDOW + className + ".java");
  }

  /** Writes the solution of the exercises up to this one, and nothing of the later ones. */
  private void solveUpTo(String last) throws IOException {
    for (String name : List.of("TumblingWindows", "SlidingWindows", "Triggers")) {
      String reference = Project.course().text(FirstRelease.WINDOW + name + ".java");
      Files.writeString(source(name), Fences.starter(reference, id -> id.compareTo(last) > 0));
    }
    if (last.compareTo("4.3") >= 0) {
      Files.writeString(
          source("WindowOperator"),
          Files.readAllLines(SOLUTION).stream()
              .filter(
                  line ->
                      !line.matches(".*// 4\\.\\d")
                          || line.substring(line.length() - 3).compareTo(last) <= 0)
              .collect(Collectors.joining("\n", "", "\n")));
    }
  }

  @Test
  void eachExerciseFailsUntilItIsWrittenAndThenPasses() throws IOException {
    de("start", "4", "--from-scratch", "--advanced").exited(0);
    Workspace workspace = Workspace.open(Project.course(), Optional.of(root));

    try (Practice practice = new Practice(workspace)) {
      for (String id : List.of("4.1", "4.2", "4.3", "4.4", "4.5", "4.6")) {
        List<Exercise> exercise = Project.course().exercisesCalled(id);
        Attempt before = practice.attempt(exercise);
        assertThat(before.firstProblem()).isEmpty();
        assertThat(before.passed()).as("%s before it is written", id).isFalse();
        Hint first = Hint.next(workspace, exercise.get(0), before.firstFailure(), Optional.empty());
        assertThat(first.text(80)).as("how to begin").contains("hint 1 of 3");
        solveUpTo(id);
        assertThat(practice.attempt(exercise).firstFailure()).isEmpty();
      }
    }
  }

  @Test
  void theGraderGivesThePointsOfWhatIsWritten() throws IOException {
    de("start", "4", "--from-scratch").exited(0);
    for (String last : List.of("4.2", "4.4")) {
      solveUpTo(last);
      de("zip", "--out", root.resolve("class/upTo" + last + ".zip")).exited(0);
    }

    assertThat(
            Ran.de("grade", "--class", root.resolve("class"), "--stages", "04", "--rounds", 10)
                .out())
        .containsPattern("upTo4.2 +points lost +16/40")
        .containsPattern("upTo4.4 +passed +40/40");
  }

  @Test
  void switchingSavesTheWorkAndLeavesNoStoreAndNoSteps() throws IOException {
    de("start", "4").exited(0);
    Files.writeString(source("PaneStore"), "// my store");
    Files.writeString(source("Mine"), "// my class");

    assertThat(de("start", "4", "--from-scratch").exited(0).out())
        .contains("saved in " + root.resolve(FileHistory.FOLDER));

    assertThat(Histories.before("switch", root)).containsOnly("// my store", "// my class");
    assertThat(
            Stream.of("Mine", "PaneStore", "WindowClock", "Emitter", "EarlyFiring")
                .map(this::source))
        .noneMatch(Files::exists);
    assertThat(source("WindowOperator")).content().doesNotContain("private ", "implements");

    Files.writeString(source("WindowOperator"), "// my operator");
    assertThat(de("start", "4", "--from-scratch").exited(0).out()).doesNotContain("saved in");
    assertThat(de("update").exited(0).out()).contains("up to date");
    assertThat(source("WindowOperator")).hasContent("// my operator");

    assertThat(de("start", "4", "--guided").exited(0).out()).contains("saved in");
    assertThat(Histories.before("switch", root)).contains("// my operator");
    assertThat(source("PaneStore")).content().contains("exercise 4.3 is not written yet");
  }

  @Test
  void theLearnersCommandsKnowTheTrack() throws IOException {
    de("start", "4", "--from-scratch").exited(0);
    String starter = Files.readString(source("WindowOperator"));
    solveUpTo("4.2");

    assertThat(de("test").exited(1).out())
        .contains("4.4  not started", "write exercise 4.3", "(onEvent)", "FROM-SCRATCH.md");
    assertThat(de("hint", "4.3", "--level", "2").exited(0).out()).doesNotContain("PaneStore");
    assertThat(de("solution", "4.3", "--reveal").exited(0).out()).contains("final class PaneStore");

    solveUpTo("4.4");
    for (int run = 0; run < 2; run++) { // The second is remembered.
      assertThat(de("test", "4.3").exited(0).out())
          .containsPattern("\\d+ of its tests skipped: without a PaneStore");
    }
    assertThat(de("reset", "4.4").exited(2).err()).contains("reset 4.3");
    de("reset", "4.3").exited(0);
    assertThat(source("WindowOperator")).hasContent(starter);
    assertThat(source("PaneStore")).doesNotExist();
  }

  @Test
  void aRefusalForATrackThatIsOnGivesACommandThatWorks() {
    Path first = root.resolve("work");
    Ran.de("start", "4", "--with", "sessions", "--dir", first).exited(0);

    String refusal = Ran.de("start", "4", "--from-scratch", "--dir", first).exited(2).err();

    String command = refusal.substring(refusal.indexOf("\n  de ") + 6).strip();
    assertThat(Ran.de((Object[]) command.split(" ")).exited(0).out())
        .contains("is ready in " + root.resolve("work-2"), "is from scratch");
  }

  @Test
  void otherStagesAndTracksAreRefused() {
    assertThat(de("start", "3", "--from-scratch").exited(2).err()).contains("only stage 4");
    for (String track : List.of("sessions", "slices")) {
      assertThat(de("start", "4", "--from-scratch", "--with", track).exited(2).err())
          .contains("combines only with", "not with " + track);
    }
    assertThat(root).isEmptyDirectory();
  }
}
