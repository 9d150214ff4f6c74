package ministream.tests.window;

import static ministream.tests.window.Aspect.FIRING_ORDER;
import static ministream.tests.window.Aspect.NUMBER;
import static ministream.tests.window.Aspect.TYPE;
import static ministream.tests.window.Downstream.watermark;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.StateMode.DISCARDING;

import java.util.List;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.window.StateMode;
import org.junit.jupiter.api.Test;

@Exercise("4.6")
class StateModesTest {
  private static final WindowChecks CHECKS = new WindowChecks(SwarmJobs::modes, 3);
  private static final Layout TENS = Layout.tumbling(10, 0);

  /** A pane that fires early, on time and twice late, and has something new each time. */
  private static Story discarding() {
    return Story.tumbling(10)
        .lateness(8)
        .mode(DISCARDING)
        .trigger(new AfterCount(2))
        .event("a", 1)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY")
        .event("a", 3)
        .watermark(12)
        .gives("a [0,10) = [3]")
        .event("a", 4)
        .gives("a [0,10) = [4] LATE")
        .event("a", 5)
        .gives("a [0,10) = [5] LATE");
  }

  private static Story retracting() {
    return Story.tumbling(10)
        .lateness(8)
        .mode(ACCUMULATING_AND_RETRACTING)
        .trigger(new AfterCount(2))
        .event("a", 1)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY")
        .event("a", 3)
        .watermark(12)
        .gives("a [0,10) = [1, 2] RETRACTION", "a [0,10) = [1, 2, 3]")
        .event("b", 4)
        .gives("b [0,10) = [4] LATE")
        .event("a", 5)
        .gives("a [0,10) = [1, 2, 3] RETRACTION", "a [0,10) = [1, 2, 3, 5] LATE");
  }

  @Test
  @Rule("discarding")
  void discardingEmitsOnlyWhatIsNew() {
    discarding().check("A discarding pane lets go of its values once it has fired them.");
  }

  @Test
  @Rule("retracting")
  void aRetractionRepeatsThePane_sLastResult() {
    retracting()
        .check("Each result after a pane's first comes with a retraction of the one before.");
  }

  @Test
  @Rule("details")
  void aRetractionComesFirstAndHasTheNumberThatItWithdraws() {
    Story.tumbling(10)
        .minding(FIRING_ORDER, TYPE, NUMBER)
        .lateness(8)
        .mode(ACCUMULATING_AND_RETRACTING)
        .event("a", 1)
        .watermark(12)
        .gives("a [0,10) = [1] #1")
        .event("a", 2)
        .gives("a [0,10) = [1] RETRACTION #1", "a [0,10) = [1, 2] LATE #2")
        .event("a", 3)
        .gives("a [0,10) = [1, 2] RETRACTION #2", "a [0,10) = [1, 2, 3] LATE #3")
        .check("A retraction uses no number of its own, and the new result follows it.");
  }

  @Test
  @Rule("something-new")
  void anEmissionIsNeverEmpty() {
    Story.tumbling(10)
        .minding(NUMBER)
        .lateness(8)
        .mode(DISCARDING)
        .trigger(new AfterCount(1))
        .event("a", 1)
        .gives("a [0,10) = [1] EARLY #1")
        .watermark(12)
        .event("a", 2)
        .gives("a [0,10) = [2] LATE #2")
        .check("The early firing took everything, so on time nothing is sent and no number used.");
  }

  @Test
  @Rule("something-new")
  void aRetractingPaneFiresOnTimeEvenWithNothingNew() {
    Story.tumbling(10)
        .mode(ACCUMULATING_AND_RETRACTING)
        .trigger(new AfterCount(1))
        .event("a", 1)
        .gives("a [0,10) = [1] EARLY")
        .watermark(12)
        .gives("a [0,10) = [1] RETRACTION", "a [0,10) = [1]")
        .check("The on-time result marks the window's close, even if it is the same again.");
  }

  @Test
  @Rule("details")
  void aRetractionIsNeverFinal() {
    Story.tumbling(10)
        .minding(NUMBER)
        .mode(ACCUMULATING_AND_RETRACTING)
        .trigger(new AfterCount(2))
        .event("a", 1)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY #1")
        .event("a", 3)
        .watermark(12)
        .gives("a [0,10) = [1, 2] RETRACTION #1", "a [0,10) = [1, 2, 3] #2 final")
        .check("The new result follows it, though the window has expired.");
  }

  @Test
  @Rule("details")
  void aRetractionHasTheTimestampOfTheResultThatItWithdraws() {
    Downstream.of(Job.of(TENS, 8).with(ACCUMULATING_AND_RETRACTING))
        .on(Downstream.event("a", 1, 1))
        .on(watermark(12), "a [0,10) ON_TIME at 9", "watermark 12")
        .on(Downstream.event("a", 2, 2), "a [0,10) RETRACTION at 9", "a [0,10) LATE at 9")
        .inAnyOrder()
        .check("Both are at end - 1, so that a second window finds them in the same pane.");
  }

  @Test
  @Rule("something-new")
  void newEventsAreReportedEvenIfTheResultIsTheSameOrLooksLikeNothing() {
    for (Object same : List.of(0L, List.of())) {
      discarding().checkWithResult(same, "It is events that are new, not results.");
      retracting().checkWithResult(same, "It is events that are new, not results.");
    }
  }

  @Test
  @Rule("something-new")
  void aValueOrAResultMayBeNull() {
    discarding().checkWithNulls();
    retracting().checkWithNulls();
  }

  @Test
  @Rule("details")
  void aPaneMayFireAnyNumberOfTimes() {
    for (StateMode mode : List.of(DISCARDING, ACCUMULATING_AND_RETRACTING)) {
      Crowd.REPEATS.check(Job.of(TENS, 8).with(mode));
    }
  }

  @Test
  @Rule("clean")
  void twoJobsAtOnceShareNothing() {
    Job retracting = retracting().job();

    discarding().checkBeside(retracting, discarding().job().with(new AfterCount(1)));
    retracting()
        .checkBeside(
            retracting.with(new AfterCount(1)),
            Job.of(Layout.tumbling(5, 0), 20).with(ACCUMULATING_AND_RETRACTING));
  }

  @Test
  @Rule("clean")
  void anExceptionStopsTheRun() {
    CHECKS.exceptions();
  }

  @Test
  @Rule("clean")
  void memoryDoesNotGrowWithTheInput() {
    CHECKS.memory(
        "Only a pane's last emission is needed. Keep it in the pane, which may expire without firing.");
  }

  @Test
  @Rule("oracle")
  void randomStreamsAgreeWithTheOracle() {
    CHECKS.results();
    Crowd.KEYS.check(Job.of(TENS, 8).with(ACCUMULATING_AND_RETRACTING).with(new AfterTime(5)));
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
