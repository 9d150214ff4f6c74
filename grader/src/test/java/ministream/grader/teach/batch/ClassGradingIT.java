package ministream.grader.teach.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import ministream.grader.check.grading.Marking;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.submission.HandIn;
import ministream.grader.course.LearnersEdition;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.io.JsonTree;
import ministream.grader.io.Terminal;
import ministream.grader.teach.platform.StudentWork;
import ministream.grader.teach.report.GradescopeResults;
import ministream.grader.teach.report.Mark;
import ministream.grader.teach.report.ResultsFolder;
import ministream.grader.teach.report.Row;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassGradingIT {
  @TempDir Path folder;

  private Ran grade(Object... more) {
    return Ran.de(
        Stream.concat(
                Stream.of(
                    "grade", "--class", folder.resolve("class"), "--out", folder.resolve("out")),
                Stream.concat(Stream.of("--rounds", 5), Stream.of(more)))
            .toArray());
  }

  private static Project stageFour() {
    return Project.reference().without(1).without(2).without(3);
  }

  private List<CSVRecord> gradebook() throws IOException {
    String text = Files.readString(folder.resolve("out/gradebook.csv"));
    assertThat(text).startsWith("\uFEFF");
    return CSVParser.parse(text.substring(1), CSVFormat.RFC4180.builder().setHeader().get())
        .getRecords();
  }

  @Test
  void everySubmissionGetsItsReportsAndItsTextStaysText() throws Exception {
    stageFour().zip("deep/").writeTo(folder.resolve("class/=1+1.zip"));
    stageFour()
        .write(
            "4.1",
            "TumblingWindows",
            "System.out.print(\"<script>\\033\"); throw new Error(\"<img src=x>\\0]]>\");")
        .write("4.4", "WindowOperator", "")
        .writeTo(folder.resolve("class/<i>\u00e9 #1"));
    stageFour()
        .write("4.1", "TumblingWindows", "System.exit(0); return null;")
        .writeTo(folder.resolve("class/quitter"));
    Files.writeString(folder.resolve("class/quitter.zip"), "not a zip");

    assertThat(grade("--stages", "04", "--seed", 5).exited(1).out())
        .contains("full marks for 1 of 3; 1 more could not be graded (seed 5)");

    assertThat(gradebook())
        .map(
            row ->
                String.join(
                    " ",
                    row.get("submission"),
                    row.get("status"),
                    row.get("score"),
                    row.get("max_score"),
                    row.get("4.1"),
                    row.get("4.2")))
        .containsExactly(
            "<i>\u00e9 #1 failed 22 40 0 8",
            "'=1+1 passed 40 40 8 8",
            "quitter rule-violation 32 40 0 8",
            "quitter (2) unreadable 0 40 0 0");
    assertThat(gradebook().get(2).get("note"))
        .containsPattern("TumblingWindows.java:\\d+: uses java.lang.System.exit");

    Document index = Jsoup.parse(folder.resolve("out/index.html"));
    assertThat(index.select("#pass-rates tr:contains(4.2) .number").text())
        .isEqualTo("3 of 3, 100%");
    assertThat(index.select("#distribution td.number").eachText())
        .containsExactly("0", "0", "0", "0", "0", "1", "0", "0", "1", "0", "1");
    assertThat(index.select(".rows a")).hasSize(4);
    for (String link : index.select(".rows a").eachAttr("href")) {
      Path page = Path.of(folder.resolve("out").toUri().resolve(link));
      assertThat(Jsoup.parse(page).select("script, img, i, link, [src]")).isEmpty();
      assertThat(
              DocumentBuilderFactory.newInstance()
                  .newDocumentBuilder()
                  .parse(page.resolveSibling("junit.xml").toFile())
                  .getElementsByTagName("testcase")
                  .getLength())
          .isEqualTo(
              link.contains("%282%29") ? 4 : 15); // The unreadable one has no earlier stages.
      assertThat(JsonTree.read(page.resolveSibling("results.json")).get("seed").asInt())
          .isEqualTo(5);
    }
    assertThat(index.select("script, img, i, link, [src]")).isEmpty();
    Document feedback = Jsoup.parse(folder.resolve("out/_i_\u00e9 #1/feedback.html"));
    assertThat(feedback.text()).contains("<img src=x>", "<script>").doesNotContain("seed");
    assertThat(feedback.select("h2").eachText())
        .startsWith(
            "4.1 tumbling windows: failed, 8 of 8 points lost",
            "4.4 allowed lateness and the side output: failed, 10 of 10 points lost");
    assertThat(feedback.select(".steps tr.first")).hasSize(1);
    assertThat(feedback.select(".loss svg")).hasSize(1);
    assertThat(feedback.select("#uncounted")).isEmpty();
  }

  /** With only stage 4 in a submission, there is nothing to compile for stage 1. */
  @Test
  void aRerunSkipsOnlyWhatIsUnchanged() throws IOException {
    stageFour().writeTo(folder.resolve("class/a"));
    stageFour().writeTo(folder.resolve("class/b"));
    grade("--stages", "01", "--seed", 1).exited(1);

    assertThat(grade("--stages", "01").err()).doesNotContain("Skipped");
    assertThat(grade("--stages", "01").err()).contains("Skipped 2 unchanged");
    Project project = Project.reference();
    Files.delete(project.writeTo(folder.resolve("class/b")).resolve(project.pathOf("PushSource")));
    assertThat(grade("--stages", "01").exited(1).err())
        .contains("Skipped 1 unchanged", "b: points lost", "Changed from 0 to 15: b");
    Files.writeString(folder.resolve("out/a/results.json"), "{\"format\": 1, \"sub");
    assertThat(grade("--stages", "01").err()).contains("Skipped 1 unchanged", "a: points lost");
    assertThat(gradebook()).map(row -> row.get("score")).containsExactly("0", "15");
    assertThat(Jsoup.parse(folder.resolve("out/b/feedback.html")).text())
        .contains("Yours lacks PushSource.java");
  }

  @Test
  void aWallClockTimeoutIsTriedOnceMoreAlone() throws IOException {
    Project.reference().writeTo(folder.resolve("class/a"));
    Files.writeString(folder.resolve("class/b.zip"), "not a zip");

    assertThat(grade("--stages", "01", "--timeout", "1ms").exited(1).err())
        .contains("Trying 1 that ran out of time again, alone.", "[3/3] a: timeout");
    Files.delete(folder.resolve("class/b.zip"));
    assertThat(grade("--stages", "01", "--timeout", "1ms").err()).doesNotContain("Skipped");
  }

  @Test
  void theGradersOwnFaultIsNeverAZero() throws Exception {
    Settings noStages =
        new Settings(List.of(), Set.of(), false, 1, 1, Settings.DEFAULT_TIMEOUT, Marking.DEFAULT);
    Progress unseen =
        new Progress(new Terminal(new StringWriter(), new StringWriter(), "", Map.of()), 1);
    ResultsFolder out =
        new ResultsFolder(
            folder.resolve("out"),
            Project.course(),
            noStages,
            line -> Optional.empty(),
            warning -> {});

    List<Row> rows =
        new Batch(Project.course(), noStages, Optional.of(out), unseen)
            .grade(
                new FolderNames()
                    .assign(List.of(StudentWork.ofUnknown(HandIn.reference(Project.course())))),
                1);
    out.writeSummary(List.of(Mark.of(rows.get(0))));
    GradescopeResults.write(
        folder.resolve("gradescope.json"), rows.get(0), GradescopeResults.Visibility.VISIBLE);

    assertThat(gradebook())
        .map(row -> row.get("status") + ":" + row.get("score"))
        .containsExactly("grader-error:");
    assertThat(folder.resolve("gradescope.json")).doesNotExist();
  }

  @Test
  void aTerminalGetsAProgressBar() {
    StringWriter err = new StringWriter();

    new Progress(new Terminal(new StringWriter(), err, "err", Map.of()), 2).unchanged();

    assertThat(err.toString()).endsWith("[###############...............] 1/2");
  }

  @Test
  void anInterruptLeavesNoProcessNoTemporaryFileAndNoFalseResult() throws Exception {
    Files.createDirectories(folder.resolve("tmp"));
    Project.reference().writeTo(folder.resolve("class/a"));
    Project.reference()
        .write("1.1", "LazySource", "while (true) {}")
        .writeTo(folder.resolve("class/b"));
    Process de =
        Ran.builder(
                folder,
                Ran.java(),
                "-Djava.io.tmpdir=" + folder.resolve("tmp"),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                LearnersEdition.ownJar(),
                "grade",
                "--class",
                "class",
                "--out",
                "out",
                "--stages",
                "1",
                "--rounds=5",
                "--jobs",
                "2",
                "--timeout",
                "10m")
            .start();
    assertThat(de.errorReader(UTF_8).readLine()).endsWith("a: passed");
    List<ProcessHandle> children = de.descendants().toList();

    de.toHandle().destroy();
    de.waitFor();

    assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
    assertThat(folder.resolve("out").toFile().list()).containsExactlyInAnyOrder("a", "jplag");
  }
}
