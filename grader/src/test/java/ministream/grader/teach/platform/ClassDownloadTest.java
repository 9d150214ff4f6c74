package ministream.grader.teach.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import ministream.grader.check.submission.Submission;
import ministream.grader.check.submission.Unreadable;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassDownloadTest {
  @TempDir Path folder;

  private static String source(String name) {
    return "package ministream.window; class " + name + " {}";
  }

  /** A project that is known by its one class. */
  private static byte[] project(String name) throws IOException {
    return new Zip()
        .with("stage-04-windows/src/main/java/ministream/window/" + name + ".java", source(name))
        .bytes();
  }

  /** The remarks, then for each row its name, student, id, lateness, classes and notes. */
  private static List<String> found(Path path) throws IOException {
    return found(path, student -> false);
  }

  private static List<String> found(Path path, Predicate<Student> listed) throws IOException {
    try (ClassDownload download = new ClassDownload(path, Optional.empty(), listed)) {
      List<String> lines = new ArrayList<>(download.remarks());
      for (StudentWork work : download.work()) {
        Student student = work.student();
        lines.add(
            String.join(
                "|",
                work.handIn().name(),
                student.name(),
                student.id(),
                student.late(),
                read(work)));
      }
      return lines;
    }
  }

  private static String read(StudentWork work) throws IOException {
    try {
      Submission submission = work.handIn().read(Project.course());
      return submission
              .sources(Project.course().lastStage())
              .keySet()
              .toString()
              .replaceAll("ministream/window/|\\.java", "")
          + String.join("; ", submission.notes());
    } catch (Unreadable e) {
      return "unreadable";
    }
  }

  /** As a zip, as a tar, unpacked, and unpacked into a folder inside the one that is given. */
  private void assertFound(Zip download, String... lines) throws IOException {
    Path zip = download.writeTo(folder.resolve("class.zip"));
    Path tar = Files.write(folder.resolve("class.tgz"), download.tar(true));
    Path unpacked = Zip.unpack(zip, folder.resolve("around/class"));
    for (Path path : List.of(zip, tar, unpacked, unpacked.getParent())) {
      assertThat(found(path)).as("%s", path).containsExactly(lines);
    }
  }

  @Test
  void canvas() throws IOException {
    assertFound(
        new Zip()
            .with("leekim_11_99_work.zip", project("Old"))
            .with("leekim_LATE_11_100_work-1.zip", project("New"))
            .with("leekim_12_101_A-2.java", source("A"))
            .with("leekim_12_102_my_2_B.java", source("B"))
            .with("leekim_12_103_report.pdf", "")
            .with("LATE_anon_aB3x9_104_p.zip", project("P"))
            .with("van_dam_13_text.html", "")
            .with("wu_14_105_essay.pdf", "")
            .with("added by hand.zip", project("H")),
        "A download from Canvas, with files from 4 students.",
        "Only a text entry, so left out: van_dam_13",
        "anon_aB3x9||anon_aB3x9|yes|[P]",
        "leekim_11|leekim|11|yes|[New]left out leekim_11_99_work.zip, as it was uploaded again",
        "leekim_12|leekim|12|no|[A, B]",
        "wu_14|wu|14|no|unreadable",
        "added by hand||||[H]");
  }

  @Test
  void aGroupOnCanvasSharesItsUploads() throws IOException {
    assertFound(
        new Zip().with("al_11_70001_p.zip", project("P")).with("bo_12_70001_p.zip", project("P")),
        "A download from Canvas, with files from 2 students.",
        "al_11|al|11|no|[P]",
        "bo_12|bo|12|no|[P]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          team_7_14_503_p.zip         ; ''             ; team_7|14
          team_7_14_503_p.zip         ; oh 7, uz 14    ; team_7|14
          team_7_LATE_14_503_p.zip    ; ''             ; team_7|14
          7_14_503_p.zip              ; oh 7, uz 14    ; 7|14
          team_2027_9000_503_p.zip    ; uz 9000        ; team_2027|9000
          royal_12_501_4_p.zip        ; ''             ; royal|12
          royal_12_501_2027_p.zip     ; ''             ; royal|12
          royal_12_501_777_p.zip      ; royal 12, x 501; royal|12
          team_12_501_777_p.zip       ; royal 12       ; team|12
          royal_LATE_12_501_777_p.zip ; ''             ; royal|12
          """)
  void aNumberInACanvasGroupsOrFilesNameIsNoUsersId(String entry, String roster, String whose)
      throws IOException {
    Path zip =
        new Zip()
            .with("al_1_500_p.zip", project("A"))
            .with(entry, project("P"))
            .writeTo(folder.resolve("a.zip"));
    Predicate<Student> listed =
        student ->
            List.of(roster.split(", ")).stream()
                .anyMatch(one -> one.endsWith(student.name() + " " + student.id()));

    assertThat(found(zip, listed)).hasSize(3).anyMatch(row -> row.contains("|" + whose + "|"));
  }

  @Test
  void moodle() throws IOException {
    assertFound(
        new Zip()
            .with("Al_2 Roy_7_assignsubmission_file_/A.java", source("A"))
            .with("Al_2 Roy_7_assignsubmission_file_/B.java", source("B"))
            .with("Al_2 Roy_7_assignsubmission_onlinetext_/onlinetext.html", "")
            .with("Bo Ek_8_assignsubmission_file_p.zip", project("P"))
            .with("Default group_assignsubmission_file/d.zip", project("D"))
            .with("Cy Oh_9_assignsubmission_onlinetext_onlinetext.html", "")
            .with("Ine\u0301s Paz_10_assignsubmission_file/q.zip", project("Q")),
        "A download from Moodle, with files from 4 students.",
        "Only a text entry, so left out: Cy Oh_9",
        "Al_2 Roy_7_assignsubmission_file_|Al_2 Roy|7||[A, B]",
        "Bo Ek_8_assignsubmission_file|Bo Ek|8||[P]",
        "Default group_assignsubmission_file|Default group|||[D]",
        "In\u00e9s Paz_10_assignsubmission_file|In\u00e9s Paz|10||[Q]");
  }

  @Test
  void blackboard() throws IOException {
    assertFound(
        new Zip()
            .with("hw_4_s_al_attempt_2027-02-28-23-00-00_p.zip", project("Old"))
            .with("hw_4_s_al_attempt_2027-03-01-01-00-00.txt", "Name: Al (Ali) Roy (s_al)\r\n")
            .with("hw_4_s_al_attempt_2027-03-01-01-00-00_p.zip", project("New"))
            .with("hw_4_s_al_attempt_2027-03-02-01-00-00.txt", "only a comment")
            .with("hw_4_s_bo_attempt_2027-03-01-01-00-00_A.java", source("A"))
            .with("hw_4_s_bo_attempt_2027-03-01-01-00-00_B.java", source("B")),
        "A download from Blackboard, with files from 2 students.",
        "s_al|Al (Ali) Roy|s_al||[New]the attempt of 2027-03-01-01-00-00 counts, not that of 2027-02-28-23-00-00",
        "s_bo|s_bo|s_bo||[A, B]");
  }

  @Test
  void oneBlackboardStudentWithoutAReceiptIsNotGuessed() throws IOException {
    String end = "_attempt_2027-03-01-01-00-00_p.zip";
    assertFound(
        new Zip().with("hw_4_roy" + end, project("A")),
        "A download from Blackboard, with files from 1 student.",
        "roy|roy|roy||[A]");

    Zip unclear = new Zip().with("hw_4_al_roy" + end, project("A"));
    assertThatThrownBy(() -> assertFound(unclear, ""))
        .hasMessageContainingAll("hw_4_al_roy", "receipt");
  }

  @Test
  void blackboardWithoutReceipts() throws IOException {
    assertFound(
        new Zip()
            .with("hw_4_al_roy_attempt_2027-03-01-01-00-00_p.zip", project("A"))
            .with("hw_4_bo_attempt_2027-03-01-01-00-00_p.zip", project("B")),
        "A download from Blackboard, with files from 2 students.",
        "al_roy|al_roy|al_roy||[A]",
        "bo|bo|bo||[B]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Mar 1, 2027 930 AM | Mar 1, 2027 1030 PM",
        "Mar 1, 2027 1205 AM | Mar 1, 2027 105 AM",
        "Mar 1, 2027 1155 AM | Mar 1, 2027 1205 PM",
        "Sept 30, 2027 930 PM | Oct 2, 2027 9_30\u202fam",
        "December 31, 2026 1159 PM | Jan 1, 2027 1201 AM",
        "9 May 2027 2230 | 10 May 2027 930"
      })
  void brightspace(String earlier, String later) throws IOException {
    assertFound(
        new Zip()
            .with("index.html", "")
            .with("5-44 - Al Roy - Ek - " + earlier + "/p.zip", project("Old"))
            .with("5-44 - Al Roy - Ek - " + later + "/p.zip", project("New"))
            .with("5-44 - Al Roy - Ek - Dec 1, 2028 100 AM/text.html", "")
            .with("6-44 - Bo Ek - " + later + " - A - 1.java", source("A")),
        "A download from Brightspace, with files from 2 students.",
        "Al Roy - Ek_5|Al Roy - Ek|5||[New]the attempt of "
            + later
            + " counts, not that of "
            + earlier,
        "Bo Ek_6|Bo Ek|6||[A]");
  }

  @Test
  void attemptsWhoseTimesCannotBeReadAreNotChosenBetween() throws IOException {
    assertFound(
        new Zip()
            .with("5-44 - Al - 1 mars 2027 9h30/p.zip", project("PaneStore"))
            .with("5-44 - Al - 2 mars 2027 9h30/p.zip", project("WindowClock")),
        "A download from Brightspace, with files from 1 student.",
        "Al_5|Al|5||unreadable");
  }

  @Test
  void gradescope() throws IOException {
    assertFound(
        new Zip()
            .with("submission_1/A.java", source("A"))
            .with("submission_2/B.java", source("B"))
            .with("submission_3/C.java", source("C"))
            .with(
                "submission_metadata.yml",
                """
                ---
                submission_1:
                  :submitters:
                  - :name: Al Roy
                    :sid: 0017
                  - :name: "Zo\\xEB O'Ek"
                    :sid: '18'
                  :created_at: &1 2027-03-01 10:00:00.000000000 Z
                submission_2:
                  :history: [{":submitters": [{":name": "Left The Group"}]}]
                  :submitters:
                  - :name: Bo
                    :sid:
                    :email: bo@example.edu
                """),
        "A download from Gradescope, with files from 3 students.",
        "Al Roy_0017|Al Roy|0017||[A]",
        "Zo\u00eb O'Ek_18|Zo\u00eb O'Ek|18||[A]",
        "Bo|Bo|||[B]",
        "submission_3||||[C]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "al bo",
        "hw_4_1001_al hw_4_1002_bo",
        "al_2027_11_02 bo_2027_12_01",
        "al_1_4_final bo_2_4_final",
        "submission_1 submission_2"
      })
  void otherNamesAreTakenAsTheyAre(String names) throws IOException {
    String[] name = names.split(" ", 2);

    assertFound(
        new Zip()
            .with(name[0] + ".zip", project("A"))
            .with(name[1] + ".zip", project("B"))
            .with("notes.txt", "")
            .with("__MACOSX/._x.zip", ""),
        "Not a folder or a zip, so left out: notes.txt",
        name[0] + "||||[A]",
        name[1] + "||||[B]");
  }

  @Test
  void aZipMayNameItsEntriesAsWindowsDoes() throws IOException {
    Zip download = new Zip().with("\u00e9l\u00e8ve/p.zip", project("A")).with("empty/", "");

    assertThat(
            found(Files.write(folder.resolve("a.zip"), download.bytes(Charset.forName("IBM437")))))
        .containsExactly("empty||||unreadable", "\u00e9l\u00e8ve||||[A]");
  }

  @Test
  void anOnlyFolderOfJavaFilesIsOneStudent() throws IOException {
    Zip download = new Zip().with("al/A.java", source("A")).with("al/B.java", source("B"));

    assertThat(found(download.writeTo(folder.resolve("a.zip")))).containsExactly("al||||[A, B]");
  }

  @Test
  void oneProjectIsNotAClass() throws IOException {
    Path root = Project.reference().writeTo(folder);

    assertThatThrownBy(() -> found(root)).hasMessageContaining("without --class");
  }

  @Test
  void javaFilesGivenByPathAreOneSubmission() throws IOException {
    Files.createDirectories(folder.resolve("mine"));
    List<Path> paths =
        List.of(
            Files.writeString(folder.resolve("mine/A.java"), source("A")),
            Files.write(folder.resolve("wu_14_105_p.zip"), project("P")),
            Files.writeString(folder.resolve("mine/B.java"), source("B")));

    List<StudentWork> work = StudentWork.at(paths, false, student -> false);

    assertThat(work).map(own -> own.handIn().name()).containsExactly("wu_14_105_p", "mine");
    assertThat(read(work.get(1))).isEqualTo("[A, B]");
    assertThat(StudentWork.at(paths.subList(1, 2), true, student -> false))
        .map(own -> own.student().id())
        .containsExactly("14");
  }
}
