package ministream.grader.teach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import ministream.grader.course.LearnersEdition;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The path of docs/instructors.md, from the first handout to the upload. */
class TermIT {
  private static final String GRADEBOOK =
      """
      Student,ID,Stage 1 (71),Stage 2 (72)
          Points Possible,,20.00,15.00
      "Roy, Al",12,,
      "Oh, Cy",13,,EX
      """;

  @TempDir Path folder;

  private static void write(Path workspace, Project work, String stage) throws IOException {
    for (Map.Entry<String, String> file : work.files().entrySet()) {
      if (file.getKey().startsWith(stage)) {
        Files.writeString(workspace.resolve(file.getKey()), file.getValue());
      }
    }
  }

  private static byte[] handIn(Path workspace) throws Exception {
    Ran.de("zip", "--dir", workspace).exited(0);
    return Files.readAllBytes(workspace.resolve("hand-in.zip"));
  }

  @Test
  void twoWeeksOfHandoutsComeBackAsScoresInThePlatformsGradebook() throws Exception {
    Ran.de("handout", "01", "--hints", "2", "--out", folder.resolve("week-1.zip")).exited(0);
    Path workspace = Zip.unpack(folder.resolve("week-1.zip"), folder).resolve("ministream");
    Project work =
        Project.reference()
            .replace("LazySource", "remaining", "rest")
            .replace("StableHash", "// <<< exercise", "// Al's\n// <<< exercise");
    write(workspace, work, "stage-01");
    new Zip()
        .with("royal_12_501_hand-in.zip", handIn(workspace))
        .writeTo(folder.resolve("download.zip"));
    Files.writeString(folder.resolve("grades.csv"), GRADEBOOK);
    Path options = folder.resolve("week-1");
    Files.writeString(
        options,
        "--stages 01 --seed 20271 --rounds 5\n--out '%1$s/one' --roster '%1$s/grades.csv' --column 'Stage 1'\n"
            .formatted(folder));

    assertThat(
            Ran.de("grade", "@" + options, "--class", folder.resolve("download.zip"))
                .exited(0)
                .err())
        .contains("A download from Canvas", "Oh, Cy / 13: handed in nothing");

    // Late work, whose name begins with @ and is otherwise that of a file.
    Files.writeString(folder.resolve("cy oh"), "--no-such-option");
    Project.reference().without(1).writeTo(folder.resolve("@cy oh"));
    Ran.in(
            folder,
            Ran.java(),
            "-XX:TieredStopAtLevel=1",
            "-jar",
            LearnersEdition.ownJar(),
            "grade",
            "@week-1",
            "@cy oh")
        .exited(1);
    assertThat(folder.resolve("one/upload.csv"))
        .hasContent(
            "Student,ID,Stage 1 (71)\n    Points Possible,,20.00\n\"Roy, Al\",12,20\n\"Oh, Cy\",13,0\n");

    Ran.de("handout", "02", "--add-on", "--out", folder.resolve("week-2.zip")).exited(0);
    Zip.unpack(folder.resolve("week-2.zip"), folder);
    Ran.in(workspace, "./de").exited(0);
    write(workspace, work, "stage-02");
    Path download =
        new Zip()
            .with("royal_LATE_12_502_hand-in-1.zip", handIn(workspace))
            .writeTo(folder.resolve("download.zip"));
    Path two = folder.resolve("two");
    Ran.de(
            "grade",
            "--class",
            download,
            "--stages",
            "02",
            "--rounds=5",
            "--out",
            two,
            "--roster",
            folder.resolve("grades.csv"),
            "--adjust",
            Files.writeString(
                folder.resolve("adjust.csv"), "student,add,reason\nAl Roy,-10%,late\n"),
            "--column",
            "Stage 2")
        .exited(0);

    assertThat(two.resolve("upload.csv")).content().endsWith("12,13.5\n");
    assertThat(Zip.everythingIn(Files.readAllBytes(two.resolve("feedback.zip"))))
        .containsOnlyKeys("royal_12_502_feedback.zip!feedback.html");
    assertThat(two.resolve("gradebook.csv"))
        .content(UTF_8)
        .contains(
            "Stage 2 has the same code as the course's solution, and may be copied. No points were taken off.\",\"Roy, Al\",12,yes");
    assertThat(folder.resolve("one/gradebook.csv")).content(UTF_8).doesNotContain("may be copied");
  }
}
