package ministream.grader.explore.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.ScenarioJson;
import ministream.tests.scenario.Step;
import ministream.window.StateMode;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayIT {
  private static final String STRAGGLER =
      """
      {"name":"straggler","window":{"size":10},"allowedLateness":5,"mode":"accumulating",
       "input":[{"key":"a","ts":1,"value":0},{"watermark":10},{"key":"a","ts":2,"value":2},{"watermark":"end"},{"key":"a","ts":2,"value":4}]%s}
      """;

  @TempDir Path folder;

  private Ran replay(String text, String... options) throws IOException {
    Path file = Files.writeString(folder.resolve("s.jsonl"), text);
    return Ran.de(Stream.concat(Stream.of("replay", file), Stream.of(options)).toArray());
  }

  @Test
  void aResultHasEveryField() throws IOException {
    assertThat(replay(STRAGGLER.formatted("")).exited(0).out())
        .hasLineCount(1)
        .isEqualToIgnoringWhitespace(
            """
            {"name":"straggler","fired":[
              {"at":1,"key":"a","start":0,"end":10,"type":"ON_TIME","values":[0],"sequence":1,"final":false},
              {"at":2,"key":"a","start":0,"end":10,"type":"LATE","values":[0,2],"sequence":2,"final":false}],
             "late":[4],"unassigned":[],"pending":[]}
            """);
  }

  @Test
  void aCheckComparesTheFieldsThatTheFileHasAndEachOfThem() throws IOException {
    String wrong =
        Stream.of(
                "\"fired\":[{}]",
                "\"fired\":[{},{},{}]",
                "\"fired\":[{\"at\":0},{}]",
                "\"fired\":[{\"key\":\"b\"},{}]",
                "\"fired\":[{\"start\":1},{}]",
                "\"fired\":[{\"end\":1},{}]",
                "\"fired\":[{\"type\":\"EARLY\"},{}]",
                "\"fired\":[{},{\"values\":[2,0]}]",
                "\"fired\":[{\"sequence\":2},{}]",
                "\"fired\":[{\"final\":true},{}]",
                "\"late\":[]",
                "\"late\":[\"4\"]",
                "\"unassigned\":[4]",
                "\"retained\":1",
                "\"pending\":[{\"key\":\"a\",\"start\":0,\"end\":10}]")
            .map(field -> STRAGGLER.formatted("," + field))
            .collect(Collectors.joining());

    Ran ran =
        replay(
            STRAGGLER.formatted(",\"fired\":[{\"at\":1},{\"values\":[0,2]}],\"late\":[4]") + wrong,
            "--check");

    assertThat(ran.exited(1).out()).contains("1 of 16 scenarios agree", "<- first difference");
  }

  @Test
  void theExpectedColumnShowsOnlyWhatTheFileGives() throws IOException {
    String fired = ",\"fired\":[{\"type\":\"ON_TIME\"},{\"start\":10,\"values\":[2]},{}]";
    Path page = folder.resolve("page.html");

    Ran ran = replay(STRAGGLER.formatted(fired), "--check", "--html", page.toString());

    assertThat(ran.exited(1).out())
        .containsPattern("watermark 10 +ON_TIME +a \\[0,10\\) = \\[0] ON_TIME #1\\R")
        .containsPattern("start 10 values \\[2] +a \\[0,10\\).*<- first difference")
        .containsPattern("a@2 value 4 +late: value 4\\R")
        .containsPattern("end of input +an emission +panes in memory: 0");
    assertThat(Jsoup.parse(page).select(".expected").eachText())
        .containsExactly("start 10 values [2]", "an emission");
  }

  @Test
  void whatTheTestsSaveIsWhatReplayReads() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    StringJoiner lines = new StringJoiner("\r\n\r\n", "\uFEFF", "");
    for (StateMode mode : StateMode.values()) {
      for (int i = 0; i < 50; i++) {
        Scenario scenario =
            RandomScenarios.scenario(
                random,
                RandomScenarios.job(random).with(mode).with(RandomScenarios.trigger(random)));
        lines.add(saved(scenario));
      }
    }
    for (int i = 0; i < 25; i++) {
      Job sessions = RandomScenarios.inAnyMode(random, RandomScenarios.sessionJob(random));
      List<Step> input = new ArrayList<>(RandomScenarios.scenario(random, sessions).input());
      input.add(random.nextInt(input.size()), new Step.Restart());
      lines.add(saved(new Scenario("restarted", sessions, input)));
      Layout days = Layout.calendar(Layout.Kind.DAY, ZoneId.of("Europe/London"));
      Layout layout = i % 5 == 0 ? days : RandomScenarios.layout(random).inSlices();
      lines.add(saved(RandomScenarios.scenario(random, Job.of(layout, i % 7))));
    }

    assertThat(replay(lines.toString(), "--check").exited(0).out()).contains("200 of 200");
  }

  private static String saved(Scenario scenario) {
    return ScenarioJson.scenario(scenario, BatchOracle.run(scenario));
  }

  @Test
  void aBadScenarioIsNamedByLineAndFieldAndTheOthersStillRun() throws IOException {
    Ran ran =
        replay(
            """
            {"window":{"size":0},"input":[]}
            {"window":{"size":5,"slid":1},"input":[]}
            {"window":{"size":5},"mode":"sum","input":[]}
            {"window":{"size":5},"input":[{"key":null,"ts":1}]}
            {"window":{"size":5},"input":[{"key":1,"ts":9223372036854775807}]}
            {"window":{"size":5},"trigger":{"or":[{"count":1.5}]},"input":[]}
            {"window":{"gap":5,"size":5},"input":[]}
            {"window":{"size":5},"sliced":true,"input":[]}
            {"window":{"size":5},"sliced":true,"mode":"accumulating","input":[{"restart":true}]}
            {"name":"good","window":{"size":5},"lateness":1,"input":[]}
            {"window":
            """);

    assertThat(ran.exited(2).out()).contains("\"good\"");
    assertThat(ran.err())
        .contains(
            "line 1: window.size must be at least 1, but is 0",
            "line 2: window has \"slid\"",
            "line 3: mode must be one of",
            "line 4: input[0] needs \"key\"",
            "line 5: input[0] has timestamp 9223372036854775807",
            "line 6: trigger.or[0].count must be a whole number",
            "line 7: window has \"size\", but takes only gap",
            "line 8: sliced needs",
            "line 9: sliced does not go with a restart",
            "\"lateness\" means nothing",
            "cannot be read as JSON")
        .doesNotContain("\tat ");
    assertThat(replay("").exited(2).err()).contains("holds no scenario");
  }

  @Test
  void aLearnersUnwrittenExerciseIsNamed() throws IOException {
    Path root = Project.reference().solvedUpTo("4.3").writeTo(folder.resolve("work"));

    assertThat(replay(STRAGGLER.formatted(""), "--dir", root.toString()).exited(1).err())
        .contains("exercise 4.4 is not written yet");
  }
}
