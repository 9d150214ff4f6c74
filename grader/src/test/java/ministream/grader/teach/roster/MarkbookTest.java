package ministream.grader.teach.roster;

import static ministream.grader.teach.platform.Platform.BLACKBOARD;
import static ministream.grader.teach.platform.Platform.CANVAS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.Status;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Rows;
import ministream.grader.fixtures.Zip;
import ministream.grader.io.BadInput;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.report.Row;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkbookTest extends Runs {
  private static final String CANVAS_FILE =
      "Student,ID,Section,%s (9)\nPoints Possible,,,%s\n\"Roy, Al\",12,A,%s\n";

  private static Row canvas(String name, String id, String upload, String... failed) {
    return Rows.by(
        new Student(CANVAS, name, id, "", "no", "501", upload),
        Rows.failing(name + "_" + id, failed));
  }

  @Test
  void feedbackIsNamedAsThePlatformWantsIt() throws IOException {
    run(
        "",
        "",
        canvas("team_7", "14", "501_hand-in.zip"),
        canvas("7", "15", "502_hand-in.ZIP"),
        canvas("royal", "12", "503_Pane.java"),
        Rows.by(new Student(BLACKBOARD, "Bo", "bo", "bo", "", ""), Rows.failing("bo")),
        Rows.of("cy", Status.GRADER_ERROR));

    try (ZipFile zip = new ZipFile(folder.resolve("out/feedback.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsExactlyInAnyOrder(
              "team 7_14_501_feedback.zip",
              "15_502_feedback.zip",
              "royal_12_503_feedback.html",
              "bo/feedback.html");
      assertThat(
              Zip.everythingIn(
                  zip.getInputStream(zip.getEntry("15_502_feedback.zip")).readAllBytes()))
          .containsOnlyKeys("feedback.html");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Student,ID,Four (9)/Points Possible,,100.00/Al,1,                | ,80
          Student;ID;Four (9)/Points Possible;;7,00/Al;1;                  | ;5,6
          Student,ID,Four (9)/Points Possible,,"1,000.00"/Al,1,            | ,800
          Student,ID,Four (9)/Points Possible,,0.00/Al,1,                  | ,32
          `Username,Four [Total Pts: 12.5 Score] |17/al,`                  | ,10
          Username,Four Points Grade <Numeric MaxPoints:20 Weight:5>/#al,  | ,16
          Name,Score/Al,                                                   | ,32
          """)
  void aMarkIsScaledToTheColumnsMaximum(String roster, String end) throws IOException {
    run(roster.replace('/', '\n'), "", Rows.failing("al", "4.1"));

    assertThat(folder.resolve("out/upload.csv")).content().endsWith(end + "\n");
  }

  @Test
  void aRosterInWindows1252IsReadRightlyAndNamed() throws IOException {
    charset = Charset.forName("windows-1252");
    run("Name,Score\nGröße,\n", "", Rows.failing("Größe"));

    assertThat(folder.resolve("out/upload.csv")).content(charset).endsWith("Größe,40\n");
    assertThat(report)
        .anyMatch(line -> line.contains("r.csv is not UTF-8, and is read as windows-1252"));
  }

  @Test
  void outOfLastsUntilItIsGivenAgain() throws IOException {
    outOf = Optional.of(new BigDecimal("33.33"));
    run(CANVAS_FILE.formatted("Four", 100, ""), "", canvas("royal", "12", "", "4.1"));
    assertThat(upload("Four (9)")).endsWith("26.66");

    outOf = Optional.empty();
    run(CANVAS_FILE.formatted("Four", 100, "26.66"), "", canvas("royal", "12", ""));
    assertThat(upload("Four (9)")).endsWith("33.33");
  }

  @ParameterizedTest
  @CsvSource({
    "Stage 4 Final Score,40,discards",
    "Override Grade,40,discards",
    "Four,'\"1,000\"',--out-of"
  })
  void aColumnThatWouldLoseTheMarksIsRefused(String title, String most, String cause) {
    assertThatThrownBy(
            () -> run(CANVAS_FILE.formatted(title, most, ""), "", canvas("royal", "12", "")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  @Test
  void onlyANumberThatDeWroteIsReplaced() throws IOException {
    String roster = "Name,Score\nA,%s\nB,%s\nC,%s\n";
    Row[] rows =
        Stream.of("A", "B", "C").map(name -> Rows.failing(name, "4.1")).toArray(Row[]::new);
    run(roster.formatted("", "", "32"), "", rows);
    run(roster.formatted("", "", "32"), HEADER + "A,1,,", rows); // This one is never uploaded.

    rows = Stream.of("A", "B", "C").map(Rows::failing).toArray(Row[]::new);
    run(roster.formatted("32.00", "35", "32"), HEADER, rows);
    assertThat(upload("Score")).containsExactly("40", "35", "32");
    assertThat(report)
        .filteredOn(
            line ->
                line.matches("No mark in upload.csv for [BC], who keeps 3[25]: de did not write.*"))
        .hasSize(2);

    run(roster.formatted("40", "35", "32"), HEADER + "B,,36,\nC,-1,,", rows);
    assertThat(upload("Score")).containsExactly("40", "36", "32");

    run(roster.formatted("32", "36", "32"), HEADER, rows); // A person has put the old mark back.
    assertThat(upload("Score")).containsExactly("32", "40", "32");

    replaceMarks = true;
    run(roster.formatted("32", "36", "EX"), HEADER, rows);
    assertThat(upload("Score")).containsExactly("40", "40", "EX");
  }

  @Test
  void theScoresOfAnEarlierReleasesUploadAreDesOwn() throws IOException {
    Files.createDirectories(folder.resolve("out"));
    Files.writeString(folder.resolve("out/upload.csv"), "Name,Score\nA,32\n");
    Files.writeString(
        folder.resolve("out/.marks.json"),
        """
        {"format": 1, "roster": "Name,Score\\nA,\\n", "column": "Score", "adjustments": "", "scores": {"A": "32"}}""");
    run("", "", Rows.failing("A"));

    run("Name,Score\nA,32\n", "", Rows.failing("A"));
    assertThat(upload("Score")).containsExactly("40");
  }

  @Test
  void workThatIsLeftOutIsNotCalledNothing() throws IOException {
    String roster = "Name,Score\nAl,\nBo,\nCy,\nDi,\n";
    run(roster, "", Rows.failing("Al"), Rows.failing("Cy"));
    Files.writeString(folder.resolve("out/Cy/results.json"), "{");
    settings = Rows.stageFour(2);

    run(roster, "", Rows.failing("Bo", settings));

    assertThat(report)
        .filteredOn(line -> line.startsWith("No mark"))
        .containsExactly(
            "No mark in upload.csv for Al: the earlier result is left out, so grade the work again",
            "No mark in upload.csv for Cy: the earlier result is left out, so grade the work again",
            "No mark in upload.csv for Di: handed in nothing");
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
    assertThat(report).contains("No mark in upload.csv for Cy / 3: handed in nothing");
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

    for (String damaged :
        List.of(
            "",
            "{\"format\": 1}",
            "{\"format\": 1, \"ros",
            Files.readString(folder.resolve("out/.marks.json")).replace("written", "x"))) {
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
