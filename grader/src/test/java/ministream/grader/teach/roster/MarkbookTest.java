package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static ministream.grader.teach.platform.Platform.BLACKBOARD;
import static ministream.grader.teach.platform.Platform.CANVAS;
import static ministream.grader.teach.platform.Platform.MOODLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.Status;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Rows;
import ministream.grader.fixtures.Zip;
import ministream.grader.io.BadInput;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.report.ResultsFolder;
import ministream.grader.teach.report.Row;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs into one results folder, with results that are made up and out of 40. */
class MarkbookTest {
  private static final String HEADER = "student,add,score,reason\n";
  private static final String WORKSHEET =
      """
      Identifier,Full name,Email address,Status,Group,Grade,Feedback comments
      Participant 1,Al Roy,al@example.edu,Submitted for grading - 2 days late,R&D_1,,
      Participant 2,Bo Ek,bo@example.edu,Submitted for grading - 1 hour early,R&D_1,,Well done
      Participant 3,Cy Oh,cy@example.edu,No submission,Blue,,
      """;

  @TempDir Path folder;
  private final List<String> report = new ArrayList<>();
  private Settings settings = Rows.stageFour(1);

  private static Row moodle(String name, String id, String... failed) {
    return Rows.by(
        new Student(MOODLE, name, id, "", "", ""),
        Rows.failing(name + "_" + id + "_assignsubmission_file", failed));
  }

  private Optional<Path> file(String name, String text) throws IOException {
    return text.isEmpty()
        ? Optional.empty()
        : Optional.of(Files.writeString(folder.resolve(name), text));
  }

  /** An empty text stands for an option that is not given. */
  private void run(String roster, String adjustments, Row... graded) throws IOException {
    report.clear();
    ResultsFolder out =
        new ResultsFolder(
            folder.resolve("out"),
            Project.course(),
            settings,
            line -> Optional.empty(),
            report::add);
    Markbook markbook =
        new Markbook(
            out, file("r.csv", roster), Optional.empty(), file("a.csv", adjustments), report::add);
    List<Row> rows = out.withEarlier(List.of(graded));
    markbook.check(rows);
    for (Row row : graded) {
      out.write(row);
    }
    markbook.write(rows);
  }

  private List<String> gradebook(String... columns) throws IOException {
    String text = Files.readString(folder.resolve("out/gradebook.csv")).substring(1);
    return CSVParser.parse(text, CSVFormat.RFC4180.builder().setHeader().get()).stream()
        .map(row -> String.join("|", List.of(columns).stream().map(row::get).toList()))
        .toList();
  }

  private Map<String, String> feedback() throws IOException {
    Map<String, String> pages = new TreeMap<>();
    Zip.everythingIn(Files.readAllBytes(folder.resolve("out/feedback.zip")))
        .forEach((name, page) -> pages.put(name, Jsoup.parse(new String(page, UTF_8)).text()));
    return pages;
  }

  @Test
  void eachMemberOfAMoodleGroupGetsTheScoreAndAPageOfTheirOwn() throws IOException {
    run(WORKSHEET, HEADER + "al,-10%,,\"<b>late, \"\"again\"\"\"", moodle("Ramp;D 1", "3", "4.1"));

    assertThat(folder.resolve("out/upload.csv"))
        .hasContent(
            WORKSHEET
                .replace(
                    "late,R&D_1,,",
                    "late,R&D_1,28,\"Score: 28 of 40: earned 32, then -4 (&lt;b>late, \"\"again\"\")."
                        + " Points were lost in 4.1. Graded by de.\"")
                .replace(",,Well", ",32,Well"));
    assertThat(feedback())
        .containsOnlyKeys(
            "Al Roy_1_assignsubmission_file/feedback.html",
            "Bo Ek_2_assignsubmission_file/feedback.html")
        .values()
        .satisfiesExactly(
            page -> assertThat(page).contains("Al Roy: 28/40", "earned 32, then -4 (<b>late"),
            page -> assertThat(page).contains("Bo Ek: 32/40").doesNotContain("again\""));
    List<String> marks = List.of("Al Roy|1|yes|28|32", "Bo Ek|2|no|32|32");
    assertThat(gradebook("student", "student_id", "late", "score", "earned")).isEqualTo(marks);

    run("", "", moodle("Ramp;D 1", "3", "4.1"));
    assertThat(gradebook("student", "student_id", "late", "score", "earned")).isEqualTo(marks);
    assertThat(report)
        .anyMatch(line -> line.contains("The last --adjust still applies"))
        .anyMatch(line -> line.contains("The scores above are as earned"));
    assertThat(report).noneMatch(line -> line.startsWith("Changed"));
  }

  @Test
  void aCommentOfAnEarlierRunIsReplaced() throws IOException {
    run(WORKSHEET, "", moodle("Al Roy", "1", "4.1"));
    run(Files.readString(folder.resolve("out/upload.csv")), "", moodle("Al Roy", "1"));

    assertThat(folder.resolve("out/upload.csv"))
        .content()
        .contains(",40,\"Score: 40 of 40. Graded by de.\"\n");
    assertThat(report)
        .contains(
            "Changed from 32 to 40: Al Roy_1_assignsubmission_file",
            "Replaced 32 by 40: Al Roy / al@example.edu");
  }

  @Test
  void feedbackIsNamedAsThePlatformWantsIt() throws IOException {
    run(
        "",
        "",
        Rows.by(new Student(CANVAS, "royal", "12", "", "no", "501"), Rows.failing("royal_12")),
        Rows.by(new Student(BLACKBOARD, "Bo", "bo", "bo", "", ""), Rows.failing("bo")),
        Rows.of("cy", Status.GRADER_ERROR));
    assertThat(feedback()).containsOnlyKeys("royal_12_501_feedback.html", "bo/feedback.html");
  }

  @Test
  void feedbackNeverHasAStrangersNumber() throws IOException {
    run(WORKSHEET, "", moodle("Team Green", "3"), moodle("Al Roy", "2"));
    assertThat(feedback()).containsOnlyKeys("Al Roy_1_assignsubmission_file/feedback.html");
    assertThat(report).anyMatch(line -> line.matches("Not in feedback.zip.*Team Green_3.*"));
  }

  @ParameterizedTest
  @CsvSource({"Student ID,s345", "Identifier,s345", "ID,student345"})
  void aSchoolsIdIsNotTakenForMoodlesNumber(String heading, String id) throws IOException {
    run(heading + ",Name,Score\n" + id + ",Al Roy,\n", "", moodle("Al Roy", "12"));

    assertThat(folder.resolve("out/upload.csv")).content().endsWith("Al Roy,40\n");
    assertThat(feedback()).containsOnlyKeys("Al Roy_12_assignsubmission_file/feedback.html");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "al,-8,,               | 24",
        "AL,+2,,/al,0.25,,     | 34.25",
        "al,\"\u22122,5\",,    | 29.5",
        "al,-12.5 %,,          | 27",
        "al,20,,               | 40",
        "al,-200%,,            | 0",
        "al,20,,/al,-20,,      | 32",
        "al,,45,               | 45",
        "al,,45,/al,-2,,       | 43",
        "al,-2,,/,,,/al,,50%,  | 20"
      })
  void aScoreStaysInRangeUnlessItIsSet(String lines, String score) throws IOException {
    run("", HEADER + lines.replace('/', '\n'), Rows.failing("al", "4.1"));

    assertThat(gradebook("score", "earned")).containsExactly(score + "|32");
    assertThat(Jsoup.parse(folder.resolve("out/al/feedback.html")).text())
        .contains("al: " + score + "/40", "earned 32");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,1,,\"two/lines\"/Zed,1,, | line 4: no student has the name, id or user name \"Zed\"",
        "Kim Lee,1,,                | line 2: \"Kim Lee\" fits 1 and Kim Lee / 2",
        ",1,,                       | line 2: no student",
        "1,,,/1;-8;;late            | line 3: no student has the name, id or user name \"1;-8",
        "1,1,2,                     | line 2: fill in one of add and score",
        "1,,,late                   | line 2: fill in one of add and score",
        "1,1.000,,                  | line 2: \"1.000\" is not a number",
        "1,1,,late, again           | line 2: it has more cells than the header",
        "1,,5,/1,,6,                | line 3: an earlier line sets the score of 1 too"
      })
  void aBadLineIsRefusedBeforeAnythingIsWritten(String lines, String message) {
    assertThatThrownBy(
            () ->
                run(
                    "ID,Name,Score\n1,Kim Lee,\n2,Kim Lee,\n",
                    HEADER + lines.replace('/', '\n'),
                    Rows.failing("1")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("a.csv, " + message);
    assertThat(folder.resolve("out")).isEmptyDirectory();
  }

  @Test
  void aScoreCanBeSetForWorkThatIsUnreadableOrMissing() throws IOException {
    run(
        "ID;Name;Score\n1;Al;\n2;Bo;\n3;Cy;\n4;Di;\n",
        "Marks by hand\n\nReason;Score;Add;Student\nby mail;30,5;;Bo\n;10;;1\nbonus;;2;Cy\n",
        Rows.of("Al", Status.UNREADABLE));

    assertThat(folder.resolve("out/upload.csv"))
        .hasContent("ID;Name;Score\n1;Al;10\n2;Bo;30,5\n3;Cy;\n4;Di;\n");
    assertThat(gradebook("status", "score", "adjustment"))
        .containsExactly(
            "unreadable|10|set to 10",
            "missing|30.5|set to 30.5 (by mail)",
            "missing||'+2 (bonus)");
    assertThat(report).contains("Left blank: Cy / 3: handed in nothing");
  }

  @Test
  void adjustmentsOutlastARegradeUntilAFileDropsThem() throws IOException {
    run("", HEADER + "al,-8,,late", Rows.failing("al", "4.1"), Rows.failing("bo"));
    run("", "", Rows.failing("al"));
    assertThat(report)
        .filteredOn(line -> line.startsWith("Changed"))
        .containsExactly("Changed from 24 to 32: al");

    run("", HEADER, Rows.failing("bo"));
    assertThat(report).contains("Changed from 32 to 40: al");
    assertThat(folder.resolve("out/al/feedback.html")).content().doesNotContain("Adjusted");
  }

  @Test
  void aDamagedRecordOfTheLastRunIsNotTakenForNone() throws IOException {
    run("", HEADER + "al,-8,,late", Rows.failing("al"));

    for (String damaged : List.of("", "{\"format\": 1}", "{\"format\": 1, \"ros")) {
      Files.writeString(folder.resolve("out/.marks.json"), damaged);
      assertThatThrownBy(() -> run("", "", Rows.failing("al")))
          .isInstanceOf(BadInput.class)
          .hasMessageContaining(".marks.json is damaged");
    }
  }

  @Test
  void theFirstReleasesResultsAreAdjustedAndTheirChangesListed() throws IOException {
    FirstRelease.results(folder.resolve("out"));
    settings = Rows.stageFour(Settings.DEFAULT_SEED, "triggers");

    run("", HEADER + "solved,-5,,", Rows.failing("rewritten", settings, "4.1"));

    assertThat(report)
        .contains("Changed from 60 to 52: rewritten", "Changed from 60 to 55: solved");
    assertThat(feedback()).containsOnlyKeys("rewritten/feedback.html", "solved/feedback.html");
  }
}
