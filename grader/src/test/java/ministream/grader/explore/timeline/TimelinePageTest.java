package ministream.grader.explore.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.explore.replay.Replayed;
import ministream.grader.explore.run.Typed;
import ministream.grader.fixtures.Ran;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.PaneLife;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.ScenarioJson;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule;
import ministream.window.StateMode;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimelinePageTest {
  private static final Job JOB = Job.of(Layout.tumbling(10, 0), 5);

  private static Step event(String key, long time) {
    return new Step.Arrival(Literal.of(key), time, Literal.of(1));
  }

  private static Timeline timeline(Scenario scenario) {
    Outcome outcome = BatchOracle.run(scenario);
    return new Timeline(new Replayed(scenario, outcome, outcome), new Wording());
  }

  private static Document page(String name, List<Step> input) {
    return Jsoup.parse(
        new TimelinePage(name, "", List.of(timeline(new Scenario(name, JOB, input)))).html());
  }

  /** The panes that the page's script lists for a row, each with its events and its life. */
  private static List<String> panesAt(Document page, int row) {
    return page.select(".panes [data-life]").stream()
        .filter(
            pane -> {
              String[] life = pane.attr("data-life").split("[\\[\\], ]+", -1);
              return Integer.parseInt(life[1]) <= row && row < Integer.parseInt(life[3]);
            })
        .map(
            pane ->
                pane.attr("data-key")
                    + " "
                    + pane.attr("data-name")
                    + " "
                    + pane.attr("data-events")
                    + " "
                    + pane.attr("data-life"))
        .toList();
  }

  @Test
  void eachStepSaysWhichRuleApplied() throws IOException {
    Document page =
        page(
            "s",
            List.of(
                event("a", 3),
                new WatermarkAt(12),
                event("a", 4),
                event("b", 13),
                new WatermarkAt(11),
                new WatermarkAt(17),
                event("a", 5)));

    assertThat(page.select(".why li").eachText())
        .containsExactly(
            "in time: there is no watermark yet. The event joins [0, 10).",
            "due: window end 10 <= watermark 12. The window [0, 10) closes, and its panes are kept until watermark 15.",
            "within the allowed lateness: window end 10 <= watermark 12 < window end 10 + allowed lateness 5. The event joins [0, 10), which fires at once.",
            "in time: watermark 12 < window end 20. The event joins [10, 20).",
            "ignored: it does not advance watermark 12.",
            "expired: window end 10 + allowed lateness 5 <= watermark 17. The panes of [0, 10) are dropped.",
            "late: window end 10 + allowed lateness 5 <= watermark 17. The window [0, 10) has expired, so the event goes to the side output.",
            "The end of the input fires nothing: only a watermark does.");
    assertThat(panesAt(page, 3)).containsExactly("a [0, 10) 2 [0, 1, 5]", "b [10, 20) 1 [3, 8, 8]");
    assertThat(page.select("input").val()).as("it opens at the late event").isEqualTo("6");
  }

  @Test
  void theMarksAndThePanesAgreeWithTheOracle() {
    SplittableRandom random = new SplittableRandom(5);
    for (int round = 0; round < 300; round++) {
      Job job =
          RandomScenarios.inAnyMode(
              random,
              round % 3 == 0 ? RandomScenarios.sessionJob(random) : RandomScenarios.job(random));
      Scenario scenario = RandomScenarios.scenario(random, job);
      Outcome oracle = BatchOracle.run(scenario);
      Timeline timeline = timeline(scenario);
      List<PaneLife> lives = BatchOracle.panes(scenario);

      assertThat(rowsMarked(timeline, Mark.LATE))
          .isEqualTo(oracle.late().stream().map(Diverted::at).toList());
      assertThat(rowsMarked(timeline, Mark.UNASSIGNED))
          .isEqualTo(oracle.unassigned().stream().map(Diverted::at).toList());
      assertThat(timeline.frames.get(timeline.frames.size() - 1).paneCount())
          .isEqualTo(oracle.retained());
      List<Timeline.OpenPane> panes = timeline.openPanes();
      for (int step = 0; step < scenario.input().size(); step++) {
        int at = step;
        assertThat(
                panes.stream().filter(pane -> pane.life().get(0) <= at && at < pane.life().get(2)))
            .map(pane -> pane.events() - pane.joins().stream().filter(row -> row > at).count())
            .isEqualTo(
                lives.stream()
                    .filter(pane -> pane.isInMemoryAfter(at))
                    .map(pane -> (long) pane.eventsAfter(at))
                    .toList());
      }
      assertThat(timeline.svg().split("class=\"row\"", -1)).hasSize(timeline.frames.size() + 1);
    }
  }

  private static List<Integer> rowsMarked(Timeline timeline, Mark mark) {
    List<Picture.Row> rows = timeline.picture().rows();
    return IntStream.range(0, rows.size())
        .filter(row -> rows.get(row).dot().filter(dot -> dot.mark() == mark).isPresent())
        .boxed()
        .toList();
  }

  @Test
  void aSavedCounterexampleIsDrawnAsItShouldGo() {
    Scenario scenario = new Scenario("4.3", JOB, List.of(event("a", 3), new WatermarkAt(12)));
    String line = ScenarioJson.scenario(scenario, BatchOracle.run(scenario));

    assertThat(Jsoup.parse(Counterexample.svg(line).orElseThrow()).select("svg .row").text())
        .contains("a@3", "ON_TIME a [0, 10) = [1]");
    assertThat(Counterexample.svg("")).isEmpty();
    assertThat(Counterexample.svg(line.substring(0, 40))).isEmpty();
  }

  private static Document page(Job job, Step... input) {
    Timeline timeline = timeline(new Scenario("s", job, List.of(input)));
    return Jsoup.parse(new TimelinePage("s", "", List.of(timeline)).html());
  }

  @Test
  void aDiscardingPaneThatClosesWithoutAnEmissionSaysWhy() {
    Job job = JOB.with(StateMode.DISCARDING).with(new TriggerRule.AfterCount(2));

    Document page = page(job, event("a", 1), event("a", 2), event("b", 3), new WatermarkAt(10));

    assertThat(page.select(".why li:contains(no output)").eachText())
        .singleElement()
        .asString()
        .contains("the pane of a in [0, 10) has had no event since it fired early");
  }

  @Test
  void aMergeEndsTheBandsOfItsPartsAndStartsOneOfItsOwn() {
    Job job = Job.of(Layout.sessions(5), 0);
    Step[] input = {
      event("a", 0), event("a", 9), new Step.Restart(), event("a", 5), new WatermarkAt(14)
    };

    Document page = page(job, input);

    assertThat(timeline(new Scenario("s", job, List.of(input))).picture().bands())
        .map(band -> band.window() + " rows " + band.openRow() + " to " + band.goneRow())
        .containsExactly("[0,5) rows 0 to 3", "[0,14) rows 3 to 4", "[9,14) rows 1 to 3");
    assertThat(page.select(".lanes text").eachText()).containsExactly("a [0, 14)");
    assertThat(page.select("article").get(3).text())
        .contains("claims [5, 10), which overlaps or touches [0, 5) and [9, 14)");
    assertThat(panesAt(page, 3)).containsExactly("a [0, 14) 3 [3, 4, 4]");
  }

  @Test
  void retractionsAreNotCountedAsFirings() {
    Job job = Job.of(Layout.sliding(8, 2, 0), 0).with(StateMode.ACCUMULATING_AND_RETRACTING);

    Document page = page(job.with(new TriggerRule.AfterCount(1)), event("a", 1), event("a", 1));

    assertThat(page.select("svg").text()).contains("6 of the 4 firings and 4 retractions:");
  }

  @Test
  void aRetractionNamesTheStragglerTheTriggerOrTheWatermarkThatCausedIt() {
    Job job = JOB.with(StateMode.ACCUMULATING_AND_RETRACTING).with(new TriggerRule.AfterCount(1));

    Document page = page(job, event("a", 1), event("a", 2), new WatermarkAt(10), event("a", 3));

    assertThat(page.select(".why li:contains(retraction)").eachText())
        .containsExactly(
            "retraction: result #1 of a in [0, 10) is withdrawn: more events have joined, and the trigger fires again.",
            "retraction: result #2 of a in [0, 10) is withdrawn: the window is due, and its ON_TIME result replaces the early one.",
            "retraction: result #3 of a in [0, 10) is withdrawn: the straggler a@3 value 1 (step 3) joined the window after it was due.");
  }

  @Test
  void aRetractionNamesItsMergeEvenIfThatIsAboveTheFirstRow() {
    Job job = Job.of(Layout.sessions(5), 10).with(StateMode.ACCUMULATING_AND_RETRACTING);
    List<Step> input = new ArrayList<>(List.of(event("a", 0), new WatermarkAt(5), event("a", 4)));
    input.addAll(Collections.nCopies(300, new WatermarkAt(5)));
    input.addAll(List.of(event("a", 8), event("b", -99), new WatermarkAt(13)));

    Document page = page(job, input.toArray(Step[]::new));

    assertThat(page.select("article h2").eachText()).noneMatch(step -> step.startsWith("step 2:"));
    assertThat(page.select(".why li:contains(retraction)").text())
        .endsWith("[0, 5) is withdrawn: a@4 value 1 (step 2) merged that session into [0, 9).");
  }

  private static Step[] manyKeysAndThen(Step... last) {
    return Stream.concat(
            IntStream.range(0, 40).mapToObj(key -> event("k" + key, 1)), Stream.of(last))
        .toArray(Step[]::new);
  }

  @Test
  void manyPendingPanesAreCountedAndDoNotWidenThePicture() {
    Document page = page(JOB, manyKeysAndThen());

    assertThat(page.select(".row").last().text()).contains("40 panes pending");
    assertThat(Double.parseDouble(page.select("svg").attr("width"))).isLessThan(800);
    assertThat(page.select("article").last().text())
        .contains("(And 17 more outputs.)", "Open panes after this step: 40");
  }

  @Test
  void whateverIsCutShortSaysSo() {
    Job eager = JOB.with(new TriggerRule.AfterCount(1));
    Step[] input = manyKeysAndThen(new WatermarkAt(10));
    Step[] oneKey = Collections.nCopies(201, event("a", 1)).toArray(Step[]::new);

    assertThat(page(eager.with(StateMode.DISCARDING), input).text())
        .contains("(And 35 more silent panes.)");
    assertThat(page(eager.with(StateMode.ACCUMULATING_AND_RETRACTING), input).text())
        .contains("(And 35 more retractions.)");
    assertThat(page(Job.of(Layout.sliding(8, 1, 0), 0), event("a", 1)).text())
        .contains("(And 3 more windows.)", "8 deep: only 5 rows of labels");
    assertThat(page(eager, oneKey).select("svg").text())
        .contains("s (only a part)", "1, 1] (200 values)");
  }

  @Test
  void aPageThatCannotHoldEveryPaneTurnsFollowingOffAndStaysSmall() {
    Step[] input = manyKeysAndThen(new WatermarkAt(2000));

    Document few = page(JOB, input);
    Document many = page(Job.of(Layout.sliding(400, 1, 0), 0), input);

    assertThat(few.select("[data-can-follow] .firing[hidden]")).hasSize(34);
    assertThat(many.select("[data-can-follow], .firing[hidden], li[hidden]")).isEmpty();
    assertThat(panesAt(many, 39)).hasSizeBetween(24, 40 * 24);
  }

  @Test
  void longKeysGetDifferentLabelsWhereverTheyDiffer() {
    String padding = "customer-account-".repeat(3);

    Document page =
        page(
            JOB,
            event(padding + "17", 1),
            event(padding + "18", 1),
            event(padding + "x" + padding, 1),
            event(padding + "y" + padding, 1));

    assertThat(page.select(".row .small").eachText())
        .containsExactly("cust…t-17", "cust…t-18", "cust…unt-", "cust…unt- (2)");
    assertThat(page.select(".row .plain").eachText()).hasSize(4).doesNotHaveDuplicates();
  }

  @Test
  void theTintsOfOverlappingWindowsAreInTheLegend() {
    Step[] input = {event("a", 7), new WatermarkAt(11)};

    assertThat(page(Job.of(Layout.sliding(10, 5, 0), 5), input).select(".legend").text())
        .contains("windows overlap", "a due window over an open one");
    assertThat(page(JOB, input).select(".legend").text()).doesNotContain("over");
  }

  @Test
  void marksThatCanMeetDifferInShape() {
    assertThat(
            Stream.of(Mark.values())
                .filter(mark -> mark != Mark.EVENT)
                .map(mark -> mark.path + mark.style.endsWith("hollow")))
        .doesNotHaveDuplicates();
  }

  @Test
  void textStaysTextAndThePageFetchesNothing() throws IOException {
    String markup = "</title></svg><img src=x>";

    Document page =
        page(
            markup + "{{name}}",
            List.of(
                event("<script>1</script>", 1), event("\"><img src=x>\0", 2), new WatermarkAt(10)));

    assertThat(page.select("img, [src], [href], link")).isEmpty();
    assertThat(page.select("script")).hasSize(1);
    assertThat(page.select("h1").text()).endsWith(markup + "{{name}}");
    assertThat(page.select("svg .row").text())
        .contains("<script>1</script>@1", "\"><img src=x>\\u0000@2");
  }

  @Test
  void aLongInputIsDrawnAroundItsFirstLateEventAndSaysSo() throws IOException {
    List<Step> input = new ArrayList<>();
    for (int time = 0; time < 1000; time++) {
      input.addAll(List.of(event("a", time == 500 ? 3 : time), new WatermarkAt(time)));
    }

    Document page = page("long", input);

    assertThat(page.select(".row")).hasSize(Excerpt.MOST_ROWS);
    assertThat(page.select(".part").text())
        .isEqualTo(
            "Only a part is drawn: from step 940 to step 1139, around the first late event.");
    assertThat(page.select(".row:has(.LATE)").text()).contains("a@3", "← off the scale");
    assertThat(panesAt(page, 0)).first().isEqualTo("a [460, 470) 10 [-1, 1, 11]");
  }

  @Test
  void timesAtTheEndsOfALongAndEmptyInputsAreDrawn() throws IOException {
    List<List<Step>> inputs =
        List.of(
            List.of(),
            List.of(new WatermarkAt(Long.MAX_VALUE)),
            List.of(new WatermarkAt(Long.MIN_VALUE), new WatermarkAt(Long.MAX_VALUE - 1)),
            List.of(event("a", Long.MAX_VALUE - 20), event("a", Long.MAX_VALUE - 19)),
            List.of(
                event("a", Long.MIN_VALUE + 20),
                event("a", Long.MAX_VALUE - 20),
                event("a", Long.MAX_VALUE - 20)));

    for (List<Step> input : inputs) {
      Document page = page("edge", input);
      assertThat(page.select(".row")).hasSameSizeAs(page.select("article")).isNotEmpty();
      assertThat(page.select(".head .centred.faint"))
          .as("labels on the axis")
          .hasSizeBetween(1, 14);
    }
  }

  @Test
  void aReplayShowsTheScenariosThatDifferFirstWithExpectedBesideActual(@TempDir Path folder)
      throws IOException {
    String scenario =
        """
        {"name":"%s","window":{"size":10},"input":[{"key":"a","ts":1,"value":7},{"watermark":10}],"fired":[{"values":[%s]}]}
        """;
    Path file =
        Files.writeString(
            folder.resolve("s.jsonl"),
            scenario.formatted("right", 7).repeat(11) + scenario.formatted("wrong", 8));

    Ran ran = Typed.de("replay", file, "--check --html", folder.resolve("page.html"));

    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err())
        .contains("It shows 10 of 12 scenarios, those that differ first (1 in the file).");
    Document page = Jsoup.parse(folder.resolve("page.html"));
    assertThat(page.select("option").eachText()).hasSize(10).startsWith("wrong (differs)", "right");
    assertThat(page.select(".comparison td").eachText())
        .containsExactly("values [8]", "ON_TIME a [0, 10) = [7] #1 final");
  }
}
