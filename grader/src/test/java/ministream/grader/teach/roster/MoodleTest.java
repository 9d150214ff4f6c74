package ministream.grader.teach.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import ministream.grader.fixtures.Rows;
import ministream.grader.io.BadInput;
import ministream.grader.teach.report.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The worksheets have the columns and the words of Moodle 4.4. */
class MoodleTest extends Runs {
  private static final String ENGLISH =
      "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,"
          + "Last modified (submission),Last modified (grade),Feedback comments\n";
  private static final String GERMAN =
      "ID,Vollst\u00e4ndiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,\u00c4nderbar,Abgabe,Ge\u00e4ndert,Kommentar\n";
  private static final String MONDAY = "\"Monday, 1 March 2021, 9:05 AM\"";
  private static final String TODAY = "\"Wednesday, 10 March 2021, 6:58 AM\"";
  private static final String MONTAG = "\"Montag, 1. M\u00e4rz 2021, 09:05\"";
  private static final String SUBMITTED = "Submitted for grading";
  private static final String GROUPS =
      ENGLISH.replace("Status,", "Status,Group,")
          + """
          Participant 1,Al Roy,al@example.edu,Submitted for grading - 2 days late,R&D_1,,40.00,Yes,@@,-,
          Participant 2,Bo Ek,bo@example.edu,Submitted for grading,R&D_1,,40.00,Yes,@@,-,
          Participant 3,Cy Oh,cy@example.edu,No submission,Blue,,40.00,Yes,-,-,
          Participant 4,Di Wu,di@example.edu,Submitted for grading,Default group,,40.00,Yes,@@,-,
          """
              .replace("@@", MONDAY);

  private static final Row AL = moodle("Al ORoy", "1", "4.1");
  private static final Row BO = moodle("Bo Ek", "2");

  private boolean savedAgain;

  private static String al(String status, String grade, String submitted, String comment) {
    return "Participant 1,Al O'Roy,al@example.edu,%s,%s,100.00,Yes,%s,%s,%s\n"
        .formatted(status, grade, submitted, grade.isEmpty() ? "-" : TODAY, comment);
  }

  private static String bo(String grade, String comment) {
    return al(SUBMITTED, grade, MONDAY, comment).replace("1,Al O'Roy,al", "2,Bo Ek,bo");
  }

  private static String sheet(String grade, String comment) {
    return ENGLISH + al(SUBMITTED, grade, MONDAY, comment);
  }

  /** Moodle quotes every cell with a space in it. A spreadsheet quotes only where it must. */
  @Override
  void run(String roster, String adjustments, Row... graded) throws IOException {
    Pattern cell = Pattern.compile("\"[^\"]*\"|([^,\n]* [^,\n]*)|[^,\n]+");
    super.run(
        cell.matcher(roster)
            .replaceAll(found -> found.group(1) == null || savedAgain ? "$0" : "\"$0\""),
        adjustments,
        graded);
  }

  @ParameterizedTest
  @CsvSource({"true,62.5", "true,62", "false,62"})
  void aHandMarkThatIsDesNumberRoundedStays(boolean bySpreadsheet, String other)
      throws IOException {
    savedAgain = bySpreadsheet;
    String worksheet = sheet("80", "Score: 79.5 of 100. Graded by de.") + bo(other, "");

    run(worksheet.replace("100.00", "100"), "", moodle("Al ORoy", "1", "4.1", "4.2"));

    assertThat(upload("Grade")).isEmpty();
    assertThat(report).anyMatch(line -> line.contains("who keeps 80: de did not write"));
  }

  @Test
  void aWorksheetThatWasSavedAgainCannotOverwriteALaterHandMark() throws IOException {
    savedAgain = true;
    String worksheet = sheet("70", "Score: 70 of 100. Graded by de.") + bo("", "");
    run(worksheet, "", AL, BO);

    assertThat(upload("Identifier", "Grade", "Last modified (grade)"))
        .containsExactly("Participant 2|100|-");
    assertThat(report).anyMatch(line -> line.contains("keeps 70: the worksheet was saved again"));

    replaceMarks = true;
    run(worksheet, "", AL, BO);
    assertThat(upload("Grade", "Last modified (grade)"))
        .containsExactly("80|2021-03-10T11:59:00Z", "100|-");
  }

  @Test
  void aFirstUploadHasScaledMarksAndPagesHeadedWithTheNames() throws IOException {
    run(sheet("", "") + bo("", ""), HEADER + "al,-10%,,<b>late", AL);

    assertThat(upload("Identifier", "Grade", "Feedback comments"))
        .containsExactly(
            "Participant 1|70|Score: 70 of 100, scaled from 28 of 40: earned 32, then -4 (&lt;b>late)."
                + " Points were lost in 4.1. Graded by de.");
    assertThat(feedback().get("Al ORoy_1_assignsubmission_file/feedback.html"))
        .startsWith("Al O'Roy: 28/40");
    assertThat(report)
        .contains(
            "No mark in upload.csv for Bo Ek / bo@example.edu: Moodle has a submission, but the download has no file of it");
    assertThat(String.join("\n", report))
        .containsSubsequence(
            "1. ", "upload.csv", "1 grade", "2. ", "feedback.zip", "Allow updating records");
  }

  @Test
  void aGroupsOnePageHasTheDownloadsNameAndNoMembersOwnAdjustment() throws IOException {
    Row[] groups = {moodle("Ramp;D 1", "3", "4.1"), moodle("Default group", "")};
    run(GROUPS, HEADER + "al,-10%,,idle", groups);

    assertThat(upload("Identifier", "Grade"))
        .containsExactly("Participant 1|28", "Participant 2|32", "Participant 4|40");
    assertThat(feedback()).containsOnlyKeys("Ramp;D 1_3_assignsubmission_file/feedback.html");
    assertThat(feedback().values())
        .singleElement()
        .asString()
        .startsWith("R&D 1 (Al Roy, Bo Ek): 32/40")
        .doesNotContain("idle");
    assertThat(report)
        .anyMatch(line -> line.contains("cannot give a page") && line.contains("Default group"));

    run("", "", groups);
    assertThat(gradebook("student", "student_id", "late", "score"))
        .containsExactly("Al Roy|1|yes|28", "Bo Ek|2|no|32", "Di Wu|4|no|40");
    assertThat(report).noneMatch(line -> line.startsWith("Changed"));

    run("", HEADER + "al,-4,,late\nbo,-4,,late", groups);
    assertThat(feedback().values()).singleElement().asString().contains("28/40", "-4 (late)");
  }

  @Test
  void amongGroupsNoPageHasAParticipantsNumber() throws IOException {
    run(GROUPS, "", Rows.failing("cy"), moodle("Al Green", "1"));

    assertThat(upload("Identifier")).containsExactly("Participant 3");
    assertThat(feedback()).isEmpty();
  }

  @Test
  void aPageHasTheWorksheetsNumberWhereTheDownloadsIsAStrangers() throws IOException {
    run(sheet("", "") + bo("", ""), "", moodle("Team Green", "2"), moodle("Bo Ek", "1"));

    assertThat(feedback()).containsOnlyKeys("Bo Ek_2_assignsubmission_file/feedback.html");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Identifier,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)",
        "ID,Status,Gruppe,Grade,Bestwertung,C,Abgabe,Bewertet",
        "Identifiant,Statut,Groupe,Grade,Note maximale,C,Travail remis,Note"
      })
  void blindGroupsAreFoundInAnyLanguage(String header) throws IOException {
    String rows =
        "\nTeilnehmer/in1,a,Rot,,20,Ja,@@,-\nTeilnehmer/in2,b,Blau,,20,Ja,@@,-\nTeilnehmer/in3,b,Blau,,20,Ja,@@,-\n";
    run(
        header + rows.replace("@@", MONTAG),
        HEADER + "Teilnehmer/in3,-2,,",
        moodle("Rot", "2", "4.1"),
        moodle("Blau", "1"),
        moodle("Weg", "3"));

    assertThat(upload("Grade")).containsExactly("16", "20", "19");
    assertThat(gradebook("student")).startsWith("Teilnehmer/in1", "Teilnehmer/in2");
    assertThat(feedback())
        .containsOnlyKeys(
            "Rot_2_assignsubmission_file/feedback.html",
            "Blau_1_assignsubmission_file/feedback.html");
  }

  @Test
  void aTranslatedWorksheetIsRegradedAndAdjustedByAddress() throws IOException {
    String row =
        "Teilnehmer/in1,Al O'Roy,al@example.edu,Abgegeben,%s,\"40,00\",Ja," + MONTAG + ",%s,\n";
    run(GERMAN + row.formatted("", "-"), "", AL);
    run(
        GERMAN + row.formatted("\"32,00\"", "\"Freitag, 5. M\u00e4rz 2021, 23:59\""),
        HEADER + "al@example.edu,0.5,,",
        AL);

    assertThat(upload("Bewertung", "Ge\u00e4ndert")).containsExactly("32,5|2021-03-06T12:00:00Z");
    assertThat(upload("Kommentar")).singleElement().asString().startsWith("Score: 32.5 of 40");
  }

  @Test
  void aRowsDateCoversWhatTheWorksheetHasSeenAndNoLaterChange() throws IOException {
    replaceMarks = true;
    String worksheet = sheet("1.00", "") + bo("", "");
    for (int copy = 0; copy < 2; copy++) {
      run(worksheet, "", AL, BO);

      assertThat(upload("Last modified (grade)"))
          .containsExactly("2021-03-10T11:59:00Z", "2021-03-02T12:00:00Z");
      saved = saved.plus(Duration.ofHours(1));
    }
  }

  @Test
  void neitherAHandMarkNorAnUnchangedRowIsSentBack() throws IOException {
    run(sheet("", "") + bo("", ""), "", AL, BO);
    run(sheet("85.00", "Good") + bo("100.00", ""), "", AL, BO);

    assertThat(upload("Identifier")).isEmpty();
    assertThat(report)
        .anyMatch(
            line ->
                line.startsWith(
                    "No mark in upload.csv for Al O'Roy / al@example.edu, who keeps 85.00"))
        .noneMatch(line -> line.contains("Upload grading"));
  }

  @ParameterizedTest
  @CsvSource({"32.00,1", "35.00,0"})
  void desCommentShowsInANewFolderWhoseTheNumberIs(String grade, int rows) throws IOException {
    run(sheet(grade, "Score: 32 of 40. Points were lost in 4.1. Graded by de."), "", AL);

    assertThat(upload("Grade")).hasSize(rows);
  }

  @Test
  void aPersonsCommentIsNeverSentBack() throws IOException {
    run(sheet("", "Well done") + bo("", ""), "", AL, BO);

    assertThat(upload("Grade")).containsExactly("80", "100");
    assertThat(folder.resolve("out/upload.csv"))
        .content()
        .doesNotContain("Feedback comments", "Well done");
    assertThat(cells("upload-comments.csv", "Identifier", "Grade"))
        .containsExactly("Participant 2|100");
    assertThat(String.join("\n", report))
        .containsSubsequence("1. ", "upload-comments.csv", "2. ", "upload.csv");

    run(sheet("", "Well done") + bo("100.00", ""), "", AL, BO);
    assertThat(folder.resolve("out/upload-comments.csv")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Reopened - 1 day late",
        "Erneut ge\u00f6ffnet",
        "Erneut geo\u0308ffnet",
        "\u518d\u30aa\u30fc\u30d7\u30f3"
      })
  void aReopenedAttemptGetsNoOldMarkOrPage(String status) throws IOException {
    run(sheet("", "") + bo("", ""), "", AL, BO);
    for (Row[] given : new Row[][] {{BO}, {AL, BO}}) {
      run(ENGLISH + al(status, "", TODAY, "") + bo("", ""), "", given);

      assertThat(upload("Identifier")).containsExactly("Participant 2");
      assertThat(feedback()).hasSize(1);
      assertThat(gradebook("status", "score")).contains("reopened|");
      assertThat(report).anyMatch(line -> line.matches("No mark in upload.csv for Al.*reopened.*"));
    }
  }

  @Test
  void aNewSubmissionGetsNoMarkUntilItIsDownloaded() throws IOException {
    run(sheet("", "") + bo("", ""), "", AL, BO);
    String later = ENGLISH + al(SUBMITTED, "", TODAY, "") + bo("", "");
    for (Row[] given : new Row[][] {{BO}, {AL, BO}}) {
      run(later, "", given);
      assertThat(gradebook("status", "score")).contains("resubmitted|");
    }

    downloaded = saved.plusSeconds(5);
    run(later, "", AL, BO);
    assertThat(upload("Grade")).containsExactly("80", "100");
  }

  @Test
  void anotherTimeZoneIsNoNewSubmission() throws IOException {
    run(sheet("", "") + bo("", ""), "", AL, BO);
    run((sheet("", "") + bo("", "")).replace("9:05", "4:05"), "", AL, BO);

    assertThat(upload("Grade")).containsExactly("80", "100");
  }

  @Test
  void aLockedGradeIsReportedAndNotCounted() throws IOException {
    run(sheet("", "").replace("Yes", "No"), "", AL);

    assertThat(upload("Grade")).isEmpty();
    assertThat(report).anyMatch(line -> line.contains("locked"));
  }

  @Test
  void whatMoodleWouldDropIsRefused() throws IOException {
    assertRefused(
        sheet("", ""),
        "al,1,,\nal,,41,",
        "a.csv, line 3: 41 of 40 points would be the grade 102.5");
    assertRefused(sheet("", ""), "al,,-1,", "a.csv, line 2");
    assertRefused(
        sheet("", "").replace("Maximum grade", "Scale").replace("100.00", "Pass"),
        "",
        "not graded in points");
    assertRefused(
        "First name,Last name,Assignment: 3 (Real),Assignment: 4 (Real)\nAl,O'Roy,-,-\n",
        "",
        "grading worksheet");
    assertRefused("Name,ID,Bewertung\nAl O'Roy,Teilnehmer/in1,\n", "", "columns moved or deleted");
    outOf = Optional.of(new BigDecimal(101));
    assertRefused(sheet("", ""), "", "smaller --out-of");

    outOf = Optional.of(new BigDecimal(40));
    run(sheet("", ""), HEADER + "al,,41,", AL);
    assertThat(upload("Grade")).containsExactly("41");
  }

  private void assertRefused(String roster, String lines, String message) {
    assertThatThrownBy(() -> run(roster, HEADER + lines, AL))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }
}
