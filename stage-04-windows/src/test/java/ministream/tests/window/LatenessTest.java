package ministream.tests.window;

import static ministream.tests.kit.Scale.LIMIT;
import static ministream.tests.kit.Scale.WEEK;
import static ministream.tests.window.Aspect.FIRING_ORDER;
import static ministream.tests.window.Aspect.NUMBER;
import static ministream.tests.window.Aspect.TYPE;
import static ministream.tests.window.Downstream.watermark;

import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.window.WatchedRun.Part;
import ministream.window.Window;
import org.junit.jupiter.api.Test;

@Exercise("4.4")
class LatenessTest {
  private static final WindowChecks CHECKS = new WindowChecks(SwarmJobs::lateness, 1);

  /** Stragglers for an old pane and a new one, a late event and an unassigned one. */
  private static Story ofEveryKind() {
    return Story.sliding(10, 20)
        .lateness(8)
        .event("a", 3)
        .watermark(13)
        .gives("a [0,10) = [1]")
        .event("a", 4)
        .gives("a [0,10) = [1, 2] LATE")
        .event("b", 4)
        .gives("b [0,10) = [3] LATE")
        .watermark(22)
        .event("a", 4)
        .gives("late: value 4")
        .event("a", 15)
        .gives("unassigned: value 5");
  }

  @Test
  @Rule("side-output")
  void anEventWhoseWindowHasExpiredGoesToTheSideOutput() {
    Story.tumbling(10)
        .event("a", 13)
        .watermark(12)
        .event("a", 7)
        .gives("late: value 2")
        .event("b", 8)
        .gives("late: value 3")
        .watermark(22)
        .gives("a [10,20) = [1]")
        .check("With no allowed lateness a window expires as it falls due.");
  }

  @Test
  @Rule("reports")
  void aLateEventIsReportedOnceHoweverManyWindowsItMissed() {
    Story.sliding(10, 5)
        .watermark(20)
        .event("a", 7)
        .gives("late: value 1")
        .check("The side output takes events, not windows.");
  }

  @Test
  @Rule("reports")
  void anEventInAGapIsUnassignedAndNeverLate() {
    Story.sliding(3, 10)
        .event("a", 5)
        .gives("unassigned: value 1")
        .watermark(50)
        .event("a", 5)
        .gives("unassigned: value 2")
        .check("It has no window, so there is none for it to miss.");
  }

  @Test
  @Rule("stragglers")
  void aWindowFiresWhenItIsDueAndExpiresOnlyAfterItsLateness() {
    Story.tumbling(10)
        .lateness(8)
        .event("a", 3)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .watermark(15)
        .leaves("panes in memory: 1")
        .check("[0,10) is due at its end, 10, and expires at its end plus the lateness, 18.");
  }

  @Test
  @Rule("stragglers")
  void aStragglerFiresItsPaneAgainAtOnceWithAllItsValues() {
    Story.tumbling(10)
        .lateness(8)
        .event("a", 3)
        .watermark(13)
        .gives("a [0,10) = [1]")
        .event("a", 4)
        .gives("a [0,10) = [1, 2] LATE")
        .event("a", 2)
        .gives("a [0,10) = [1, 2, 3] LATE")
        .check("Each straggler fires its pane, and leaves it as it is for the next.");
  }

  @Test
  @Rule("side-output")
  void onceTheLatenessHasRunOutAnEventIsLate() {
    Story.tumbling(10)
        .lateness(8)
        .event("a", 3)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .watermark(21)
        .event("a", 7)
        .gives("late: value 2")
        .check("[0,10) with lateness 8 expires at 18, and takes no event from then on.");
  }

  @Test
  @Rule("reports")
  void aStraggler_sFiringIsLateAndCountsOn() {
    Story.tumbling(10)
        .minding(TYPE, NUMBER)
        .lateness(8)
        .event("a", 3)
        .watermark(13)
        .gives("a [0,10) = [1] #1")
        .event("a", 4)
        .gives("a [0,10) = [1, 2] LATE #2")
        .check("Its type is LATE and it has the pane's next number. It is not final.");
  }

  @Test
  @Rule("exact-moment")
  void aStragglerThatOpensAPaneFiresItAtOnceAndNeverOnTime() {
    Story.tumbling(10)
        .lateness(8)
        .watermark(12)
        .event("a", 4)
        .gives("a [0,10) = [1] LATE")
        .watermark(14)
        .check("Its window was due before the pane was made, so no watermark makes it newly due.");
  }

  @Test
  @Rule("exact-moment")
  void aWindowExpiresWhenTheWatermarkEqualsItsEndPlusTheLateness() {
    Story.tumbling(10)
        .lateness(5)
        .watermark(14)
        .event("a", 0)
        .gives("a [0,10) = [1] LATE")
        .watermark(15)
        .event("a", 9)
        .gives("late: value 2")
        .check("[0,10) with lateness 5 takes events at watermark 14, and none at 15.");
  }

  @Test
  @Rule("exact-moment")
  void eachSlidingWindowJudgesAStragglerForItself() {
    Story.sliding(15, 5)
        .lateness(5)
        .watermark(22)
        .event("a", 12)
        .gives("a [5,20) = [1] LATE")
        .endOfTime()
        .gives("a [10,25) = [1]")
        .check("[0,15) has expired, [5,20) is due, and [10,25) is still open.");
  }

  @Test
  @Rule("exact-moment")
  void aWindowThatEndsBelowZeroExpiresLikeAnyOther() {
    Story.tumbling(10)
        .lateness(5)
        .event("a", -12)
        .watermark(-8)
        .gives("a [-20,-10) = [1]")
        .watermark(-3)
        .event("a", -11)
        .gives("late: value 2")
        .check(
            "An end may be negative, and so may its sum with the lateness. That is no overflow.");
  }

  @Test
  @Rule("exact-moment")
  void aLatenessOfWeeksIsExact() {
    Story.tumbling(10)
        .lateness(5 * WEEK)
        .watermark(5 * WEEK + 9)
        .event("a", 0)
        .gives("a [0,10) = [1] LATE")
        .watermark(5 * WEEK + 10)
        .event("a", 0)
        .gives("late: value 2")
        .check("Five weeks of milliseconds are too many for an int, and too fine for a float.");
    Story.tumbling(10)
        .lateness(LIMIT)
        .watermark(-1)
        .event("a", -LIMIT + 6)
        .gives("a [%s,%s) = [1] LATE".formatted(-LIMIT + 6, -LIMIT + 16))
        .watermark(16)
        .event("a", -LIMIT + 6)
        .gives("late: value 2")
        .check("Only a lateness of Long.MAX_VALUE lasts for ever.");
  }

  @Test
  @Rule("exact-moment")
  void theLargestLatenessLastsUntilTheEndOfTime() {
    Story.tumbling(10)
        .lateness(Long.MAX_VALUE)
        .watermark(-5)
        .event("a", 3)
        .watermark(LIMIT)
        .gives("a [0,10) = [1]")
        .event("a", 4)
        .gives("a [0,10) = [1, 2] LATE")
        .endOfTime()
        .event("a", 5)
        .gives("late: value 3")
        .check(
            "A lateness of Long.MAX_VALUE ends at watermark end. Added or subtracted, it overflows.");
  }

  @Test
  @Rule("exact-moment")
  void aPaneIsKeptForItsLatenessAndNoLonger() {
    Story.tumbling(10)
        .lateness(15)
        .event("a", 13)
        .watermark(22)
        .gives("a [10,20) = [1]")
        .event("b", 4)
        .gives("b [0,10) = [2] LATE")
        .watermark(27)
        .leaves("panes in memory: 1")
        .check(
            "[0,10) expires at 25, though a straggler opened it last and that watermark fires nothing.");
  }

  @Test
  @Rule("exact-moment")
  void eachOfAUser_sWindowsIsKeptUntilItsOwnExpiry() {
    Story.inWindows(new Window(0, 20), new Window(2, 20), new Window(5, 10))
        .lateness(15)
        .event("a", 7)
        .watermark(22)
        .gives("a [0,20) = [1]", "a [2,20) = [1]", "a [5,10) = [1]")
        .watermark(27)
        .leaves("panes in memory: 2")
        .check("Due windows expire in the order of their ends, and two may have one end.");
  }

  @Test
  @Rule("reports")
  void theSideOutputGetsEachEvent_sOwnTimestamp() {
    long start = 1_700_000_000_000L;
    Downstream.of(Job.of(Layout.sliding(3, 10, 0), 5))
        .on(watermark(start + 15), "watermark " + (start + 15))
        .on(Downstream.event("a", start + 1, 1), "late: value 1 at " + (start + 1))
        .on(Downstream.event("a", start + 5, 2), "unassigned: value 2 at " + (start + 5))
        .on(
            Downstream.event("a", start + 10, 3),
            "a [%s,%s) LATE at %s".formatted(start + 10, start + 13, start + 12))
        .check("An event keeps its timestamp. A result has end - 1, also when it is late.");
  }

  @Test
  @Rule("reports")
  void anAssignerMayListItsWindowsInAnyOrder() {
    Story.inWindows(new Window(2, 12), new Window(0, 10), new Window(1, 11))
        .minding(FIRING_ORDER)
        .lateness(9)
        .watermark(14)
        .event("a", 3)
        .gives("a [0,10) = [1] LATE", "a [1,11) = [1] LATE", "a [2,12) = [1] LATE")
        .check("A straggler fires each of its due windows, by start.");
  }

  @Test
  @Rule("reports")
  void aValueOrAResultMayBeNull() {
    ofEveryKind().checkWithNulls();
  }

  @Test
  @Rule("clean")
  void twoJobsAtOnceShareNothing() {
    Layout same = ofEveryKind().job().layout();

    ofEveryKind().checkBeside(Job.of(same, 1), Job.of(same, 30), Job.of(Layout.tumbling(5, 0), 11));
  }

  @Test
  @Rule("clean")
  void anExceptionStopsTheRun() {
    CHECKS.exceptions();
  }

  @Test
  @Rule("clean")
  void anExceptionFromTheLateCallbackNamesItsEvent() {
    Story.tumbling(10)
        .watermark(12)
        .event("a", 1)
        .gives("late: value 1")
        .checkFailuresName("key a, windows [[0,10)]", Part.LATE);
  }

  @Test
  @Rule("clean")
  void memoryDoesNotGrowWithTheInput() {
    CHECKS.memory(
        "Keep nothing for each straggler or late event, and nothing of an expired window.");
  }

  @Test
  @Rule("oracle")
  void randomStreamsAgreeWithTheOracle() {
    CHECKS.results();
    Job lenient = Job.of(Layout.tumbling(10, 0), 1);
    Crowd.REPEATS.check(lenient);
    if (!WhileDueTest.hasAStore()) {
      Crowd.WINDOWS.check(lenient); // A store's limit is charged to 4.3.
    }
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
