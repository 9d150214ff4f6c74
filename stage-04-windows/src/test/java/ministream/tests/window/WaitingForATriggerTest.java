package ministream.tests.window;

import static ministream.window.Windows.keyBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.scenario.TriggerRule.Combined;
import ministream.tests.window.WatchedRun.Part;
import ministream.window.StateMode;
import org.junit.jupiter.api.Test;

/** The panes that wait for a trigger, with any keys, values and functions, and in any number. */
@Exercise("4.5")
class WaitingForATriggerTest {
  private static final WindowChecks CHECKS = new WindowChecks(SwarmJobs::triggers, 2);
  private static final Job IN_TENS = Job.of(Layout.tumbling(10, 0), 0);
  private static final int PANES = 1100;

  /** One early firing at a tick, and one at an event. */
  private static Story firingTwice() {
    return Story.tumbling(10)
        .trigger(new AfterTime(10))
        .tick(100)
        .event("a", 1)
        .tick(106)
        .tick(113)
        .gives("a [0,10) = [1] EARLY")
        .event("a", 2)
        .tick(126)
        .gives("a [0,10) = [1, 2] EARLY")
        .tick(139)
        .event("a", 3)
        .gives("a [0,10) = [1, 2, 3] EARLY");
  }

  @Test
  @Rule("oracle")
  void aTickFiresEveryKeyThatEqualsTellsApart() {
    Story.tumbling(10)
        .withOddKeys()
        .trigger(new AfterTime(5))
        .tick(0)
        .event("\"1000\"", 3)
        .event("1000L", 3)
        .event("\"Aa\"", 3)
        .event("\"aa\"", 3)
        .event("\"BB\"", 3)
        .tick(7)
        .gives(
            "\"1000\" [0,10) = [1] EARLY",
            "1000L [0,10) = [2] EARLY",
            "\"Aa\" [0,10) = [3] EARLY",
            "\"aa\" [0,10) = [4] EARLY",
            "\"BB\" [0,10) = [5] EARLY")
        .check("Some of these keys have one hash code, print alike, or tie in the firing order.");
  }

  @Test
  @Rule("oracle")
  void aTickFiresAnyNumberOfPanes() {
    Job job = IN_TENS.with(new AfterTime(5));
    List<Element<Integer>> input = new ArrayList<>(List.of(Element.watermark(0), Element.tick(0)));
    IntStream.range(0, PANES).forEach(key -> input.add(Element.event(key, 3)));
    input.add(Element.tick(7));
    var emissions =
        Streams.of(input)
            .apply(keyBy(value -> value))
            .window(job.layout()::windowsHolding)
            .emissions(job.configuration().build());

    Script.ofCalls(job.toString(), (String question) -> emissions.collect().size() + " panes fire")
        .on("tick 0, " + PANES + " keys in [0,10), tick 7", PANES + " panes fire")
        .check("A tick fires every pane whose trigger holds, however many.");
  }

  @Test
  @Rule("oracle")
  void aValueOrAResultMayBeNull() {
    firingTwice().checkWithNulls();
  }

  @Test
  @Rule("clean")
  void twoJobsAtOnceShareNothing() {
    TriggerRule either = new Combined(false, List.of(new AfterCount(2), new AfterTime(30)));

    firingTwice()
        .checkBeside(
            IN_TENS.with(new AfterTime(4)),
            IN_TENS.with(either),
            Job.of(Layout.tumbling(20, 0), 0).with(new AfterTime(17)));
  }

  @Test
  @Rule("clean")
  void anExceptionStopsTheRun() {
    CHECKS.exceptions();
  }

  @Test
  @Rule("clean")
  void anExceptionFromATriggerNamesItsPane() {
    firingTwice().checkFailuresName("key a, window [0,10)", Part.TRIGGER);
  }

  @Test
  @Rule("clean")
  void memoryDoesNotGrowWithTheInput() {
    CHECKS.memory(
        "Keep nothing for each element or firing. Forget a pane when it falls due, as no tick may follow.");
  }

  @Test
  @Rule("oracle")
  void randomStreamsAgreeWithTheOracle() {
    CHECKS.results();
    ManyKeys.check(Layout.tumbling(10, 0), StateMode.ACCUMULATING, true);
  }

  @Test
  @Rule("oracle")
  void randomStreamsWithAUser_sKeysAndWindowsAgreeWithTheOracle() {
    CHECKS.resultsWithAUsersKeysAndWindows();
  }

  @Test
  @Rule("oracle")
  void randomStreamsWithAUser_sCodeAndEveryMarkerAgreeWithTheOracle() {
    CHECKS.allThatLeavesTheOperator(1);
  }
}
