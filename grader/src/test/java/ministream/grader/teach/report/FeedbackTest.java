package ministream.grader.teach.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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

  private static Mark mark(String name, Consumer<ObjectNode> change) throws IOException {
    ObjectNode result = JSON.valueToTree(Rows.failing(name, "4.3").result());
    change.accept((ObjectNode) result.at("/stages/0/exercises/2"));
    return Mark.of(new Row(name, Student.UNKNOWN, JSON.treeToValue(result, Result.class), false));
  }

  private static Mark withRules(String name, boolean keys) throws IOException {
    List<RuleResult> rules =
        List.of(
            new RuleResult("Keys <apart>", true, keys, false, 2),
            new RuleResult("In order", false, false, false, 1));
    return mark(
        name,
        lost ->
            lost.put("score", keys ? 10 : 0)
                .put("failedTest", "a test")
                .set("rules", JSON.valueToTree(rules)));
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
    GradescopeResults.write(folder.resolve("r"), al.row(), GradescopeResults.Visibility.VISIBLE);

    assertThat(page(al).select(".rules tr").eachText())
        .containsExactly("has Keys <apart> essential 9.33 of 9.33", "lacks In order 0 of 4.67");
    String sum =
        "The rules that you have add up to 9.33. That is rounded up. Your score is 10 of 14.";
    assertThat(page(al).body().text()).contains("partly right", sum).doesNotContain("failed");
    assertThat(JsonTree.read(folder.resolve("r")).at("/tests/2/output").asText())
        .isEqualTo(
            "has: Keys <apart> (essential), 9.33 of 9.33\nlacks: In order, 0 of 4.67\n" + sum);
  }

  @Test
  void theLimitForAnEssentialRuleAndARuleThatWasNotReachedAreExplained() throws IOException {
    List<RuleResult> rules =
        List.of(
            new RuleResult("A", true, true, false, 5),
            new RuleResult("B", true, false, false, 1),
            new RuleResult("C", false, false, true, 1));
    Mark mark =
        mark(
            "al",
            lost ->
                lost.put("score", 7).put("failedTest", "b").set("rules", JSON.valueToTree(rules)));

    assertThat(page(mark).select(".rules .outcome").eachText())
        .containsExactly("has", "lacks", "not checked");
    assertThat(page(mark).select(".sum").text())
        .contains("add up to 10.", "at most half", "7 of 14", "stopped before its turn");
  }

  @Test
  void codeThatWasNeverRunLacksNoRule() throws IOException {
    List<RuleResult> rules = List.of(new RuleResult("A", true, false, true, 5));
    Mark mark =
        mark(
            "al",
            lost ->
                lost.put("verdict", "compile error")
                    .put("failedTest", "")
                    .put("failure", "an error")
                    .set("rules", JSON.valueToTree(rules)));

    assertThat(page(mark).select(".rules")).isEmpty();
    assertThat(page(mark).select("pre + .sum").eachText())
        .singleElement()
        .asString()
        .contains("not checked");
  }

  @Test
  void theClassPageListsEveryMissedRuleWithEssentialOnesFirstAndSaysWhoMissedIt()
      throws IOException {
    List<RuleResult> slight =
        IntStream.range(0, 12)
            .mapToObj(i -> new RuleResult("Edge " + i, false, false, false, 1))
            .toList();
    Consumer<ObjectNode> missesEdges =
        lost -> lost.put("failedTest", "a test").set("rules", JSON.valueToTree(slight));

    Document index =
        Jsoup.parse(
            pages.index(
                List.of(mark("al", missesEdges), mark("bo", missesEdges), withRules("cy", false))));

    assertThat(index.select("#missed-rules summary").eachText())
        .hasSize(14)
        .startsWith("4.3 Keys <apart> essential", "4.3 Edge 0");
    assertThat(index.select("#missed-rules .who").eachText()).startsWith("cy", "al bo");
    assertThat(index.select("#summary").text()).startsWith("A mean of 26.0 of 40 points (65%)");
  }

  @Test
  void aFileThatNeverCameIsNamedAndTheInstructorsNotesAreLeftOut() throws IOException {
    Result result =
        mark("al", lost -> lost.put("verdict", "not started").put("failure", "is not written yet"))
            .result();
    Findings findings =
        new Findings(
            new Origin("class/al.zip", List.of(), true),
            List.of(3),
            Map.of("4.3", List.of("PaneStore.java")));
    Mark mark = Mark.of(new Row("al", Student.UNKNOWN, result, findings, false));

    assertThat(page(mark).text())
        .contains("never received, 14 of 14 points lost", "Yours lacks PaneStore.java")
        .doesNotContain("not started", "not written", "published", "al.zip", "de test", "0.0 s");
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
    assertThat(index.select("#mistakes td").eachText())
        .containsExactly("4.3 compile error al", "1");
    assertThat(mark.row().note()).isEqualTo("Exercise 4.3 compile error: why.");
  }
}
