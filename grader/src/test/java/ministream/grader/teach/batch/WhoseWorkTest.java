package ministream.grader.teach.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs into one results folder. The work is unreadable, so nothing is compiled. */
class WhoseWorkTest {
  @TempDir Path folder;

  private Path work(String path) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    return Files.writeString(folder.resolve(path), "not a zip");
  }

  private Ran grade(Object... more) {
    List<Object> words =
        new ArrayList<>(List.of("grade", "--stages=01", "--out", folder.resolve("term/out")));
    words.addAll(List.of(more));
    return Ran.de(words.toArray());
  }

  /** Each row's name and score. */
  private List<String> gradebook() throws IOException {
    return Files.readAllLines(folder.resolve("term/out/gradebook.csv")).stream()
        .skip(1)
        .map(row -> row.replaceFirst(",\\w+,(\\d+),.*", " $1"))
        .toList();
  }

  @Test
  void aHandInIsNamedForItsFolderAndKeepsItsOwnAdjustment() throws IOException {
    Path adjust =
        Files.writeString(folder.resolve("a.csv"), "student,score,reason\nalice,7,copied");
    grade(work("alice/hand-in.zip"), "--adjust", adjust).exited(1);
    grade(work("carol/hand-in.zip")).exited(1);

    assertThat(gradebook()).containsExactly("alice 7", "carol 0");
    assertThat(folder.resolve("term/out/carol/feedback.html")).content().doesNotContain("copied");
  }

  @Test
  void workOfOneNameFromAnotherPlaceStopsTheRun() throws IOException {
    grade(work("a/work.zip")).exited(1);

    assertThat(grade(work("b/work.zip")).exited(2).err())
        .contains("has the same name", "delete that folder", "rename");
    assertThat(grade("--class", folder.resolve("b")).exited(2).err()).contains("has the same name");
    grade("--class", folder.resolve("a")).exited(1);
    assertThat(gradebook()).containsExactly("work 0");
  }

  @Test
  void namesakesKeepTheirFoldersInAnyOrder() throws IOException {
    Path adjust = Files.writeString(folder.resolve("a.csv"), "student,score\nkim (2),7");
    grade(work("b/kim.zip"), work("c/kim.zip"), "--adjust", adjust).exited(1);
    grade(work("a/kim.zip"), work("b/kim.zip")).exited(1);
    grade(work("c/kim.zip")).exited(1);

    assertThat(gradebook()).containsExactly("kim 0", "kim (2) 7", "kim (3) 0");
    assertThat(folder.resolve("term/out/kim (3)/results.json"))
        .content()
        .contains(work("a/kim.zip").toString());
  }

  @Test
  void twoClassesMayEachHaveAStudentOfOneName() throws IOException {
    grade("--class", work("a/kim.zip").getParent(), "--class", work("b/kim.zip").getParent());

    assertThat(gradebook()).containsExactly("kim 0", "kim (2) 0");
  }

  @Test
  void aNameThatTheRosterHasOnceIsOneStudentWhereverTheWorkLies() throws IOException {
    Path roster = Files.writeString(folder.resolve("r.csv"), "Username,Score\nkim,\n");
    grade(work("on-time/kim.zip"), "--roster", roster).exited(1);
    grade(work("late/kim.zip")).exited(1);

    assertThat(gradebook()).containsExactly("kim 0");
  }

  @Test
  void workAndResultsCanBeMovedTogether() throws IOException {
    Ran.de("grade", "--stages=01", work("old/in/kim.zip"), "--out", folder.resolve("old/out"));
    Files.move(folder.resolve("old"), folder.resolve("term"));

    grade(folder.resolve("term/in/kim.zip")).exited(1);
  }

  @Test
  void aStudentHasOneRowAfterMoodleRevealsTheNames() throws IOException {
    for (String name : List.of("Participant", "Roy Al", "Al Roy")) {
      Zip download = new Zip().with(name + "_7_assignsubmission_file/hand-in.zip", "not a zip");
      grade("--class", download.writeTo(folder.resolve("class.zip"))).exited(1);
    }

    assertThat(gradebook()).hasSize(1);
    assertThat(folder.resolve("term/out/gradebook.csv")).content().contains(",Al Roy,7,");
  }
}
