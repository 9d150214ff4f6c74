package ministream.grader.teach.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.Status;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Rows;
import ministream.grader.io.Cleanup;
import ministream.grader.io.Terminal;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsFolderTest {
  @TempDir Path root;
  private final List<String> warnings = new ArrayList<>();

  private ResultsFolder folder(Settings settings) throws IOException {
    return new ResultsFolder(
        root, Project.course(), settings, line -> Optional.empty(), warnings::add);
  }

  /** Writes what a run of these rows would, and returns the gradebook's lines below its header. */
  private List<String> run(Settings settings, Row... rows) throws IOException {
    warnings.clear();
    ResultsFolder folder = folder(settings);
    for (Row row : rows) {
      folder.write(row);
    }
    folder.writeSummary(folder.withEarlier(List.of(rows)).stream().map(Mark::of).toList());
    return Files.readString(root.resolve("gradebook.csv")).lines().skip(1).toList();
  }

  private List<String> run(Row... rows) throws IOException {
    return run(Rows.stageFour(1), rows);
  }

  @Test
  void aLateSubmissionJoinsTheOthers() throws IOException {
    Student student = new Student(Platform.CANVAS, "=Cy", "13", "", "yes", "");
    run(Rows.by(student, Rows.failing("cy")), Rows.failing("al", "4.1"));

    assertThat(run(Rows.failing("bo"), Rows.failing("al")))
        .containsExactly(
            "al,passed,40,40,8,8,14,10,0.0,,,,",
            "bo,passed,40,40,8,8,14,10,0.0,,,,",
            "cy,passed,40,40,8,8,14,10,0.0,,'=Cy,13,yes");
    assertThat(warnings).containsExactly("Kept 1 from earlier runs in the gradebook.");
    assertThat(root.resolve("gradebook-earlier-1.csv")).doesNotExist();
  }

  @Test
  void rowsWithOtherOptionsAreNamedAndStayInACopy() throws IOException {
    run(Rows.failing("al"));

    assertThat(run(Rows.stageFour(2), Rows.failing("bo", Rows.stageFour(2)))).hasSize(1);
    assertThat(warnings).hasSize(2).first().asString().contains("other options", ": al.");
    assertThat(root.resolve("gradebook-earlier-1.csv")).content(UTF_8).contains("al,passed");
  }

  @Test
  void eachEditIsKeptInACopyOfItsOwn() throws IOException {
    run(Rows.failing("al"));
    for (String edit : List.of("1", "2")) {
      Files.writeString(root.resolve("gradebook.csv"), edit);

      assertThat(run(Rows.failing("al"))).hasSize(1);
      assertThat(warnings).singleElement().asString().contains("was edited", "earlier-" + edit);
    }
    assertThat(root.resolve("gradebook-earlier-1.csv")).hasContent("1");
    assertThat(root.resolve("gradebook-earlier-2.csv")).hasContent("2");
  }

  @Test
  void aRowWhoseFolderIsGoneStaysInACopy() throws IOException {
    run(Rows.failing("al"));
    Cleanup.delete(root.resolve("al"));

    assertThat(run(Rows.failing("bo"))).hasSize(1);
    assertThat(root.resolve("gradebook-earlier-1.csv")).content(UTF_8).contains("al,passed");
  }

  @Test
  void theFirstReleasesRowsAreKeptAndMarked() throws IOException {
    byte[] gradebook = Files.readAllBytes(FirstRelease.results(root).resolve("gradebook.csv"));
    Settings settings = Rows.stageFour(Settings.DEFAULT_SEED, "triggers");

    assertThat(run(settings, Rows.failing("late", settings)))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("late,passed,60,60"),
            row ->
                assertThat(row)
                    .startsWith("rewritten,passed,60,60,8,8,14,10,")
                    .contains("another version"),
            row ->
                assertThat(row)
                    .startsWith("solved,passed,60,60,8,8,14,10,")
                    .contains("another version"));
    assertThat(root.resolve("gradebook-earlier-1.csv")).hasBinaryContent(gradebook);
    assertThat(warnings).noneMatch(warning -> warning.contains("edited"));
  }

  @Test
  void whatEarlierReleasesWroteAsProseIsReadAsFacts() throws IOException {
    run(Rows.failing("al"));
    ObjectMapper json = new ObjectMapper();
    ObjectNode old = (ObjectNode) json.readTree(root.resolve("al/results.json").toFile());
    old.remove("findings");
    old.putArray("notes")
        .add("from a/al.zip")
        .add("left out a link")
        .add("never received for 4.3: A.java, B.java")
        .add("the same as the reference, or that with additions: stage 3, stage 4");
    json.writeValue(root.resolve("al/results.json").toFile(), old);

    Row row = folder(Rows.stageFour(1)).read("al").orElseThrow();

    assertThat(row.result().notes()).containsExactly("left out a link");
    assertThat(row.note())
        .isEqualTo(
            "Left out a link. 4.3 lacks A.java, B.java. Stage 3 has the same code as the course's solution, and may be copied. No points were taken off."
                + " Stage 4 has the same code as the course's solution, and may be copied. No points were taken off. From a/al.zip.");
  }

  @Test
  void jplagGetsWhatWasWrittenInTheStagesThatCount() throws IOException {
    Project project =
        Project.reference().solvedUpTo("4.1").add(4, "ministream/window/Own.java", "class Own {}");
    JPlagFolder jplag = folder(Rows.stageFour(1)).jplag();
    jplag.writeStarter();
    jplag.write("al", Project.reference().submission());
    jplag.write("al", project.submission());

    assertThat(root.resolve("jplag/submissions/al/ministream").toFile().list())
        .containsExactly("window");
    assertThat(root.resolve("jplag/submissions/al/ministream/window").toFile().list())
        .containsExactlyInAnyOrder("Own.java", "TumblingWindows.java");
    assertThat(root.resolve("jplag/starter/ministream/window/TumblingWindows.java"))
        .content(UTF_8)
        .contains("exercise 4.1 is not written yet");
  }

  @Test
  void theIndexLeadsWithWhatNeedsAPersonAndCountsOnlyWhatRan() throws IOException {
    run(
        Rows.failing("Zo\u00eb", "4.3"),
        Rows.failing("s10", "4.1", "4.3"),
        Rows.failing("s9"),
        Rows.failing("\u00c5sa"),
        Rows.failing("Anna Bell"),
        Rows.failing("ann Zed"),
        Rows.of("zip", Status.UNREADABLE),
        Rows.of("typo", Status.COMPILE_ERROR));

    Document index = Jsoup.parse(root.resolve("index.html"));
    assertThat(index.select(".rows a").eachText())
        .containsExactly(
            "zip", "ann Zed", "Anna Bell", "\u00c5sa", "s9", "s10", "typo", "Zo\u00eb");
    assertThat(index.select("#summary").text())
        .contains("full marks for 4 of 7", "1 more could not");
    assertThat(index.select("#pass-rates td.number").eachText())
        .containsExactly("5 of 6, 83%", "6 of 6, 100%", "4 of 6, 67%", "6 of 6, 100%");
    assertThat(index.select("#mistakes summary, #mistakes td.number").eachText())
        .containsExactly("4.3 a test of 4.3", "2", "4.1 a test of 4.1", "1");
  }

  @Test
  void theReportsShowARemarkAndAPartOfThePoints() throws IOException {
    ObjectMapper json = new ObjectMapper();
    JsonNode tree = json.valueToTree(Rows.failing("al", "4.3").result());
    ((ObjectNode) tree.at("/stages/0/exercises/2")).put("score", 5);
    ((ObjectNode) tree.at("/stages/0/exercises/3")).put("remark", "judged otherwise");
    ((ObjectNode) tree).put("fingerprint", "f");
    Result result = json.treeToValue(tree, Result.class);
    StringWriter console = new StringWriter();

    Row row = new Row("al", Student.UNKNOWN, result, false);

    assertThat(run(row).get(0))
        .contains(
            ",8,8,5,10,", "Exercise 4.3 is partly right. It fails the test \"\"a test of 4.3\"\".");
    assertThat(root.resolve("al/junit.xml")).content().contains("judged otherwise");
    assertThat(Jsoup.parse(root.resolve("al/feedback.html")).text())
        .containsSubsequence("9 of 14 points lost", "5/14", "judged otherwise");
    new ConsoleReport(new Terminal(console, console, "", Map.of())).show(List.of(row));
    assertThat(console.toString()).contains("5/14", "passed, judged otherwise");
  }

  @Test
  void junitXmlHasTheAttributesThatSurefiresSchemaRequires() {
    Document xml = Jsoup.parse(JUnitXml.of(Rows.failing("al", "4.2").result()), Parser.xmlParser());

    assertThat(xml.select("testsuite[name][tests=4][failures=1][errors=0][skipped=0]")).hasSize(1);
    assertThat(xml.select("testcase[name][classname][time]")).hasSize(4);
    assertThat(xml.select("failure[type][message]")).hasSize(1);
  }
}
