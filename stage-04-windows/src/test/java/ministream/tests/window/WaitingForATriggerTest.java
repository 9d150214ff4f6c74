package ministream.tests.window;

import java.util.List;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.scenario.TriggerRule.Combined;
import ministream.tests.window.WatchedRun.Part;
import org.junit.jupiter.api.Test;

/** The panes that wait for a trigger, with any keys, values and functions, and in any number. */
@Exercise("4.5")
class WaitingForATriggerTest {
  private static final WindowChecks CHECKS = new WindowChecks(SwarmJobs::triggers, 4);
  private static final Job IN_TENS = Job.of(Layout.tumbling(10, 0), 0);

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
    for (Crowd crowd : List.of(Crowd.KEYS, Crowd.WINDOWS, Crowd.REPEATS)) {
      crowd.check(IN_TENS.with(new AfterTime(5)));
    }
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
  }

  @Test
  @Rule("oracle")
  void randomStreamsWithAUser_sKeysAndWindowsAgreeWithTheOracle() {
    CHECKS.resultsWithAUsersKeysAndWindows();
  }

  @Test
  @Rule("oracle")
  void randomStreamsWithAUser_sCodeAndEveryMarkerAgreeWithTheOracle() {
    CHECKS.allThatLeavesTheOperator();
  }
}
