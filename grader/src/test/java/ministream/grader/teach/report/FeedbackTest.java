package ministream.grader.teach.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.RuleResult;
import ministream.grader.fixtures.Rows;
import ministream.grader.io.JsonTree;
import ministream.grader.teach.platform.Student;
import ministream.tests.report.Comparison;
import ministream.tests.report.Mismatch;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the reports say about a made-up result in which 4.3 is lost. */
class FeedbackTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Pages pages = new Pages(line -> Optional.empty());

  private static Mark mark(String name, Consumer<ObjectNode> change, String... notes)
      throws IOException {
    ObjectNode result = JSON.valueToTree(Rows.failing(name, "4.3").result());
    change.accept((ObjectNode) result.at("/stages/0/exercises/2"));
    List.of(notes).forEach(result.putArray("notes")::add);
    return Mark.of(new Row(name, Student.UNKNOWN, JSON.treeToValue(result, Result.class), false));
  }

  private static Mark withRules(String name, boolean keys) throws IOException {
    List<RuleResult> rules =
        List.of(
            new RuleResult("Keys <apart>", true, keys), new RuleResult("In order", false, false));
    return mark(name, lost -> lost.put("score", 7).set("rules", JSON.valueToTree(rules)));
  }

  private Document page(Mark mark) {
    return Jsoup.parse(pages.feedback(mark));
  }

  @Test
  void aPointerToAnEarlierExerciseIsShownBelowTheTable() throws IOException {
    Mismatch table = new Mismatch("a heading", Comparison.agreeing(1), "");
    String failure = table.explain("4.3", "a test") + "\n\n  Look at 1.3 too.";

    Mark mark =
        mark(
            "al",
            lost ->
                lost.put("failedTest", "a test")
                    .put("failure", failure)
                    .set("mismatch", JSON.valueToTree(table)));

    assertThat(page(mark).select(".steps + p").eachText()).containsExactly("Look at 1.3 too.");
  }

  @Test
  void theRulesAreShownByName(@TempDir Path folder) throws IOException {
    Mark al = withRules("al", true);
    GradescopeResults.write(folder.resolve("r"), al.result(), GradescopeResults.Visibility.VISIBLE);

    assertThat(page(al).select(".rules tr").eachText())
        .containsExactly(
            "has Keys <apart> essential: at most half the points without it", "lacks In order");
    assertThat(page(al).body().text()).contains("partly right").doesNotContain("failed");
    assertThat(JsonTree.read(folder.resolve("r")).at("/tests/2/output").asText())
        .isEqualTo("has: Keys <apart> (essential)\nlacks: In order");
    Document index = Jsoup.parse(pages.index(List.of(withRules("bo", false), al)));
    assertThat(index.select("#missed-rules td").eachText())
        .containsExactly("4.3 In order", "2", "4.3 Keys <apart>", "1");
    assertThat(index.select("#summary").text()).startsWith("A mean of 26.0 of 40 points (65%)");
  }

  @Test
  void aFileThatNeverCameIsNamedAndTheInstructorsNotesAreLeftOut() throws IOException {
    Mark mark =
        mark(
            "al",
            lost -> lost.put("verdict", "not started").put("failure", "is not written yet"),
            Notes.neverReceived("4.3") + "PaneStore.java",
            "the same as the reference throughout, comments and all: stage 3",
            Notes.ORIGIN + "class/al.zip");

    assertThat(page(mark).text())
        .contains("never received, 14 of 14 points lost", "Yours lacks PaneStore.java")
        .doesNotContain("not started", "not written", "reference", "al.zip", "de test", "0.0 s");
  }

  @Test
  void aStageThatDoesNotCountIsShownOnlyIfItFailsAndCostsNoPoints() throws IOException {
    for (Row row : List.of(Rows.failing("al"), Rows.failing("bo", "4.3"))) {
      ObjectNode result = JSON.valueToTree(row.result());
      ((ObjectNode) result.at("/stages/0")).put("counted", false);
      Row uncounted = new Row("", Student.UNKNOWN, JSON.treeToValue(result, Result.class), false);

      assertThat(page(Mark.of(uncounted)).select("#uncounted h2").eachText())
          .hasSize(row.folder().equals("al") ? 0 : 2)
          .noneMatch(heading -> heading.contains("lost"));
    }
  }

  @Test
  void aPrivateTestIsNotToBeTriedInTheWorkspace() throws IOException {
    assertThat(page(mark("al", lost -> {})).text()).contains("./de test 4.3");
    assertThat(page(mark("al", lost -> lost.put("failedTest", "private test: A.b"))).text())
        .contains("one of your instructor's")
        .doesNotContain("de test");
  }

  @Test
  void aCompileErrorCountsAgainstItsExerciseAndNamesItsCause() throws IOException {
    Mark mark =
        mark(
            "al",
            lost ->
                lost.put("verdict", "compile error")
                    .put("failedTest", "")
                    .put("failure", "4.3 was not run:\n  why"));

    Document index = Jsoup.parse(pages.index(List.of(mark, Mark.of(Rows.failing("bo")))));
    assertThat(index.select("#pass-rates tr:contains(4.3) .number").text())
        .isEqualTo("1 of 2, 50%");
    assertThat(index.select("#mistakes td").eachText()).containsExactly("4.3 compile error", "1");
    assertThat(mark.row().note()).isEqualTo("exercise 4.3 compile error: why");
  }
}
