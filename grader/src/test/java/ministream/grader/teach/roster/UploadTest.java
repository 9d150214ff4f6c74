package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static ministream.grader.teach.platform.Platform.BLACKBOARD;
import static ministream.grader.teach.platform.Platform.BRIGHTSPACE;
import static ministream.grader.teach.platform.Platform.CANVAS;
import static ministream.grader.teach.platform.Platform.GRADESCOPE;
import static ministream.grader.teach.platform.Platform.MOODLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.check.grading.Status;
import ministream.grader.fixtures.Rows;
import ministream.grader.io.BadInput;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.report.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * In a roster here, {@code <40>} is an empty cell that must get that score, and <code>{...}</code>
 * must go.
 */
class UploadTest {
  private final List<String> report = new ArrayList<>();

  private static Row row(
      Platform platform, String name, String id, String login, String... failed) {
    return Rows.by(new Student(platform, name, id, login, "", ""), Rows.failing(name, failed));
  }

  private static ScoreColumn roster(byte[] bytes, String column) {
    return new ScoreColumn(
        new Roster("r.csv", bytes),
        Optional.of(column).filter(name -> !name.isEmpty()),
        Optional.empty());
  }

  private byte[] upload(ScoreColumn column, Row... rows) {
    Claims claims = new Claims(column.roster, List.of(rows), report::add);
    Upload upload = new Upload(column, Map.of(), true, report::add);
    upload.fillIn(claims.marks(), claims);
    return upload.file();
  }

  private void assertFilled(String text, Charset charset, String column, Row... rows)
      throws IOException {
    ScoreColumn roster = roster(text.replaceAll("<\\d+>|[{}]", "").getBytes(charset), column);
    assertThat(new String(upload(roster, rows), charset))
        .isEqualTo(text.replaceAll("<(\\d+)>", "$1").replaceAll("\\{[^}]*}", ""));
  }

  private void assertFilled(String text, Row... rows) throws IOException {
    assertFilled(text, UTF_8, "", rows);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false,44",
    "UTF-8,true,59",
    "UTF-16LE,true,9",
    "UTF-16BE,false,44",
    "windows-1252,false,59"
  })
  void onlyTheScoreCellsChange(String charset, boolean marked, int separator) throws IOException {
    String text =
        """
        Grades for spring

        Student|ID|SIS User ID|{Notes (7)|}Stage 4 (9){|Final Score}
        |||{Manual Posting|}{|}
            Points Possible|||{1.00|}40.00{|(read only)}
        "Roy, ""Al""
        Jo"|12| 011 |{"say ""hi""
        twice"|}<40>{|=1+1}
        "P\u00e9rez, In\u00e9s"|"11"|012|{|}<32>{|}
        {"Oh, Cy"|13|013||17|
        }|||{|}{|}
        """;

    assertFilled(
        (marked ? "\uFEFF" : "") + text.replace('|', (char) separator).replace("\n", "\r\n"),
        Charset.forName(charset),
        "stage",
        row(CANVAS, "royaljo", "12", ""),
        row(CANVAS, "renamed", "11", "", "4.1"));
    assertThat(report)
        .containsExactly(
            "Check: renamed is taken for P\u00e9rez, In\u00e9s / 11, whose name differs",
            "No mark in upload.csv for Oh, Cy / 13, who keeps 17: handed in nothing, or is in a group whose upload has a partner's id",
            "upload.csv has scores for 2 of 3 students, in the column \"Stage 4 (9)\".");
  }

  @Test
  void bytesOfAnotherCodePageStayAndAShortRowGrows() throws IOException {
    assertFilled("ID,Name,Score\n1,\u008d\u00e1,<40>\n", ISO_8859_1, "", Rows.failing("1"));

    ScoreColumn roster = roster("ID,Name,Team,Score\n1,Al\n2,Bo,,7".getBytes(UTF_8), "");
    assertThat(upload(roster, Rows.failing("1"), Rows.failing("2")))
        .asString(UTF_8)
        .isEqualTo("ID,Name,Team,Score\n1,Al,,40\n2,Bo,,40\n");
  }

  @Test
  void eachPlatformsStudentsAreFoundInItsGradebook() throws IOException {
    assertFilled(
        """
        ID number,Full name,IDENTIFIER,GRADE,Maximum Grade,Grade can be changed
        8,,Participant 7,<40>,40.00,Yes
        {7,,Participant 8,,40.00,Yes
        }\
        """,
        row(MOODLE, "Al Roy", "7", ""));
    assertFilled(
        "First name,Last name,ID number,Assignment: Four (Real)\nBo,Ek,7,\nAl,Roy,8,<40>\n",
        row(MOODLE, "Al Roy", "7", ""));
    assertFilled(
        "Last Name\tUsername\tFour [Total Pts: 40 Score] |17\nRoy\tS_Al\t<40>\n",
        row(BLACKBOARD, "s_al", "s_al", "s_al"));
    assertFilled(
        """
        OrgDefinedId,{Last Name,First Name,Email,}Four Points Grade <Numeric MaxPoints:40>,End-of-Line Indicator
        {#5,Ek,Bo,,,#
        }#6,{de Roy,Al Jo,al@example.edu,}<40>,#
        """,
        row(BRIGHTSPACE, "Al Jo de Roy", "5", ""));
    assertFilled(
        "Student,ID,SIS User ID,SIS Login ID,Four (9)\n{A,17,1,a,\n}B,2,17.0,b,<40>\nC,3,3,c,<32>\n",
        row(GRADESCOPE, "B", "0017", ""),
        row(GRADESCOPE, "Y", "", "c@example.edu", "4.1"));
  }

  @Test
  void aPlainNameIsTriedAsAnIdThenAUserNameThenAName() throws IOException {
    assertFilled(
        "id,username,name,Four\n7,x,A,<40>\n1,7,B,\n2,#bo,C,<32>\n3,y,Bo,\n4,z,\"P\u00e9rez, In\u00e9s\",<26>\n",
        Rows.failing("7"),
        Rows.failing("bo", "4.1"),
        Rows.failing("ines_perez", "4.3"));
  }

  @Test
  void whatIsInDoubtIsLeftBlankAndReported() throws IOException {
    assertFilled(
        "ID,Name,Score\n1,Kim Lee,\n2,Kim Lee,\n3,Al,\n4,Bo,\n5,Cy,\n6,Di,<40>\n7,Ed,<40>\n",
        Rows.failing("Kim Lee"),
        Rows.failing("3"),
        Rows.failing("al"),
        Rows.of("Bo", Status.UNREADABLE),
        Rows.of("Cy", Status.GRADER_ERROR),
        row(CANVAS, "di", "6", ""),
        row(CANVAS, "Di", "66", "", "4.1"),
        row(CANVAS, "ed", "77", ""),
        Rows.failing("Stranger"));

    assertThat(report)
        .containsExactly(
            "Ambiguous: Kim Lee, with 40/40, may be Kim Lee / 1 or Kim Lee / 2",
            "Not in the roster: Di, with 32/40",
            "Check: ed is taken for Ed / 7, whose id differs",
            "Not in the roster: Stranger, with 40/40",
            "No mark in upload.csv for Kim Lee / 1: ambiguous",
            "No mark in upload.csv for Kim Lee / 2: ambiguous",
            "No mark in upload.csv for Al / 3: ambiguous between 3 and al",
            "No mark in upload.csv for Bo / 4: unreadable",
            "No mark in upload.csv for Cy / 5: grader-error",
            "upload.csv has scores for 2 of 7 students, in the column \"Score\".");
  }

  @Test
  void aNumberIsNotTrustedAgainstTheName() throws IOException {
    assertFilled(
        """
        Identifier,Full name,Grade
        Participant 1,Al Roy,<32>
        {Participant 2,Al Ek,
        Participant 3,Cy Oh,
        }Participant 4,Di Wu-Paz,<40>
        Participant 5,Ed Fox,<40>
        """,
        row(MOODLE, "Al Roy", "2", "", "4.1"),
        row(MOODLE, "Team Red", "3", ""),
        row(MOODLE, "Diana Wu", "4", ""),
        row(MOODLE, "Participant", "5", ""));
    assertThat(report)
        .startsWith(
            "Check: Al Roy is taken for Al Roy / Participant 1, whose id differs",
            "Not in the roster: Team Red, with 40/40; its number is that of Cy Oh / Participant 3",
            "Check: Diana Wu is taken for Di Wu-Paz / Participant 4, whose name differs");
    assertFilled(
        "Student,ID,Four (9)\n\"Roy, Al\",1,<40>\n{\"Ek, Bo\",2,\n}\"Oh, Cy\",3,<32>\n",
        row(CANVAS, "royal", "2", ""),
        row(CANVAS, "teamred", "3", "", "4.1"));
  }

  @Test
  void anAddressAtAnotherDomainIsNotTheSamePersons() throws IOException {
    assertFilled(
        "Name,Email,Score\nKim Lee,kim@example.edu,\nBo Ek,bo@example.edu,<40>\n",
        row(GRADESCOPE, "Kim Oh", "", "kim@example.org"),
        Rows.failing("bo"));
  }

  @Test
  void ofACanvasGroupUnderTwoMembersIdsOnlyTheLaterAttemptCounts() throws IOException {
    assertFilled(
        "Student,ID,Four (9)\nAl,1,<32>\n{Bo,2,\n}Cy,3,<40>\nCy,4,<40>\n",
        attempt("red_1_51", "4.1"),
        attempt("red_2_50"),
        attempt("cy_3_52"),
        attempt("cy_4_53"));

    assertThat(report).anyMatch(line -> line.contains("red_2_50 is not used, as red_1_51"));
  }

  private static Row attempt(String name, String... failed) {
    String[] parts = name.split("_", 3);
    return Rows.by(
        new Student(CANVAS, parts[0], parts[1], "", "", parts[2]), Rows.failing(name, failed));
  }

  @Test
  void aSharedParticleOrGivenNameDoesNotMakeAStrangerTheOwner() throws IOException {
    assertFilled(
        "Identifier,Full name,Status,Grade\n{Participant 1,Maria de Souza,Submitted,\nParticipant 2,Wei Wang,No submission,\n}Participant 3,Ann Ek,Submitted,<40>\n",
        row(MOODLE, "Jan de Vries", "1", ""),
        row(MOODLE, "Wei Chen", "2", ""),
        row(MOODLE, "Ann Roy", "3", ""));
  }

  @Test
  void ofMoodleGroupsThatAreNamedAlikeOnlyOneThatHasSubmittedAloneGetsTheScore()
      throws IOException {
    String worksheet = "Identifier,Full name,Status,Group,Grade\n{Participant 1,Al Roy,%s,%s,\n}%s";
    String bo = "Participant 2,Bo Ek,Submitted,Team 12,";
    Row row = row(MOODLE, "Team 12", "7", "");

    assertFilled(worksheet.formatted("No submission", "Team 1/2", bo + "<40>\n"), row);
    assertFilled(worksheet.formatted("No submission", "Team 12", bo + "<40>\n"), row);
    assertFilled(worksheet.formatted("Submitted", "Team 1/2", "{" + bo + "\n}"), row);
  }

  @Test
  void anExactSpellingWins() throws IOException {
    assertFilled(
        "Name,Score\nAnn-Marie Lee,<40>\nAnn Marie Lee,<32>\nPat O'Neil,<26>\nPat ONeil,\n",
        Rows.failing("Lee, Ann-Marie"),
        Rows.failing("ann_marie_lee", "4.1"),
        Rows.failing("Pat O\u2019Neil", "4.3"));
  }

  @Test
  void aMarkThatIsNoNumberStaysAndEachNumberThatIsReplacedIsListed() {
    ScoreColumn roster =
        roster("Name,Score\nA,EX\nB,17.5\nC,40.00\nD,-\nE,Needs Grading\n".getBytes(UTF_8), "");

    assertThat(
            upload(
                roster, Stream.of("A", "B", "C", "D", "E").map(Rows::failing).toArray(Row[]::new)))
        .asString(UTF_8)
        .isEqualTo("Name,Score\nA,EX\nB,40\nC,40.00\nD,40\nE,40\n");
    assertThat(report)
        .containsExactly(
            "No mark in upload.csv for A, who keeps EX: that is not a number, so it is not replaced by 40",
            "Replaced 17.5 by 40: B",
            "upload.csv has scores for 3 of 5 students, in the column \"Score\". 1 more had the right score already.");
  }

  @Test
  void theColumnIsTheOnlyOneOrTheOneAskedFor() throws IOException {
    byte[] file = "ID,Stage 1 (5),Stage 10 (6),Stage Final Score\n1,,,\n".getBytes(UTF_8);

    assertThat(roster(file, "stage 1").heading).isEqualTo("Stage 1 (5)");
    assertThat(roster(file, "Stage 10 (").heading).isEqualTo("Stage 10 (6)");
    for (String column : List.of("", "Stage", "Quiz", "ID")) {
      assertThatThrownBy(() -> roster(file, column))
          .isInstanceOf(BadInput.class)
          .hasMessageEndingWith("headings:\n  Stage 1 (5)\n  Stage 10 (6)");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', has no students",
    "'a,b/1,2', has no students",
    "'ID,Score', has no students",
    "'ID,Name/1,Al', no column for the scores",
    "'ID,Section/1,CS301', unclear which column"
  })
  void aFileThatIsNoGradebookIsRefused(String text, String cause) {
    assertThatThrownBy(() -> roster(text.replace('/', '\n').getBytes(UTF_8), ""))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }
}
