package ministream.tests.window;

import static ministream.tests.kit.Scale.DAY;
import static ministream.tests.window.Aspect.FIRING_ORDER;
import static ministream.tests.window.Aspect.NUMBER;
import static ministream.tests.window.Aspect.TYPE;
import static ministream.tests.window.Downstream.watermark;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import ministream.source.Receiver;
import ministream.source.Watermark;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Reachable;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Swarm;
import ministream.tests.kit.Transcript;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.window.WatchedRun.Part;
import ministream.window.MergingAggregator;
import ministream.window.SlicedWindows;
import ministream.window.Windows;
import org.junit.jupiter.api.Test;

/** A firing's values are listed in ascending order. Cost is counted in calls, and never timed. */
@Exercise("4.8")
class SlicesTest {
  private static final WindowChecks CHECKS = new WindowChecks(SwarmJobs::slices, 3);

  /** So large that the accumulators outweigh all else that an operator holds. */
  private static final int ACCUMULATOR_SIZE = 10_000;

  private static Story sliced(long size, long slide) {
    return new Story(Layout.sliding(size, slide, 0).inSlices());
  }

  private static Job job(long size, long slide, long lateness) {
    return Job.of(Layout.sliding(size, slide, 0).inSlices(), lateness);
  }

  /** Merges, firings on time and late, and a late event. */
  private static Story ofEveryKind() {
    return sliced(10, 5)
        .lateness(8)
        .event("a", 6)
        .event("b", 7)
        .event("a", 12)
        .watermark(12)
        .gives("a [0,10) = [1]", "b [0,10) = [2]")
        .event("a", 8)
        .gives("a [0,10) = [1, 4] LATE")
        .watermark(42)
        .gives("a [5,15) = [1, 3, 4]", "b [5,15) = [2]", "a [10,20) = [3]")
        .event("a", 8)
        .gives("late: value 5");
  }

  private static Story withAGap() {
    return sliced(2, 5)
        .event("a", 1)
        .event("a", 3)
        .gives("unassigned: value 2")
        .watermark(50)
        .gives("a [0,2) = [1]")
        .event("a", 3)
        .gives("unassigned: value 3");
  }

  /** How often a job calls a part, for an event at every step from 0 up to 20,000. */
  private static int calls(Part counted, Job job, int step) {
    List<Step> input = new ArrayList<>();
    for (int time = 0; time < 20_000; time += step) {
      input.add(Downstream.event("a", time, 1));
    }
    input.add(watermark(40_000));
    AtomicInteger calls = new AtomicInteger();
    WatchedRun.run(
        new Scenario("cost", job, input),
        (part, element) -> calls.addAndGet(part == counted ? 1 : 0));
    return calls.get();
  }

  @Test
  @Rule("same-results")
  void aWindowFiresWithTheValuesOfAllItsSlices() {
    sliced(10, 5)
        .event("a", 6)
        .event("a", 12)
        .watermark(8)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .watermark(17)
        .gives("a [5,15) = [1, 2]")
        .watermark(22)
        .gives("a [10,20) = [2]")
        .check(
            "[5,15) is made of the slices [5,10) and [10,15). Keep a slice until its last window.");
  }

  @Test
  @Rule("same-results")
  void firingLeavesASliceAsItWasForTheNextWindow() {
    sliced(15, 5)
        .event("a", 11)
        .event("a", 16)
        .event("a", 21)
        .watermark(37)
        .gives(
            "a [0,15) = [1]",
            "a [5,20) = [1, 2]",
            "a [10,25) = [1, 2, 3]",
            "a [15,30) = [2, 3]",
            "a [20,35) = [3]")
        .check("A slice serves several windows, so merge it into a new pane for each.");
  }

  @Test
  @Rule("same-results")
  void eachKeyHasItsOwnSlices() {
    sliced(10, 5)
        .event("a", 6)
        .event("b", 7)
        .event("a", 8)
        .event("b", 12)
        .watermark(22)
        .gives(
            "a [0,10) = [1, 3]",
            "b [0,10) = [2]",
            "a [5,15) = [1, 3]",
            "b [5,15) = [2, 4]",
            "b [10,20) = [4]")
        .check("A window merges one key's slices, and does not fire for a key that has none.");
  }

  @Test
  @Rule("slices")
  void eachEventIsAddedOnceHoweverManyWindowsHoldIt() {
    Job job = job(10_000, 1_000, 0);

    Script.ofCalls(job.toString(), (String question) -> calls(Part.ADD, job, 100) + " calls of add")
        .on("200 events, in 10 windows each", "200 calls of add")
        .check("An event is added to its slice, and not to its windows.");
  }

  @Test
  @Rule("slices")
  void mergesGrowWithTheSlicesAndNotWithTheEvents() {
    Job job = job(10_501, 1_000, 0);
    String few = "at most 3600 further merges";

    Script.ofCalls(
            job.toString(),
            (String question) -> {
              int further = calls(Part.MERGE, job, 10) - calls(Part.MERGE, job, 100);
              return further <= 3600 ? few : further + " further merges";
            })
        .on("2000 events in place of 200, in the same 40 slices", few)
        .check("Time is cut only where a window starts or ends, and windows merge whole slices.");
  }

  @Test
  @Rule("slices")
  void slicesAreDroppedOnceTheirWindowsHaveExpired() {
    assertFewAccumulators(
        10, 5, "Drop a slice after its last window, and a window's pane when it has expired.");
  }

  @Test
  @Rule("slices")
  void theEventsOfASliceShareOneAccumulator() {
    assertFewAccumulators(
        2000,
        1000,
        "They all lie in the slice [0,1000). Time is cut only where a window starts or ends.");
  }

  private static void assertFewAccumulators(long size, long slide, String lesson) {
    String few = "at most 15";

    Script.ofCalls(
            job(size, slide, 0) + "; a@1, watermark 2, a@6, watermark 7 and so on",
            (String question) -> {
              int kept = accumulatorsKept(size, slide);
              return kept <= 15 ? few : String.valueOf(kept);
            })
        .on("the accumulators in memory after 60 events", few)
        .check(lesson);
  }

  private static int accumulatorsKept(long size, long slide) {
    MergingAggregator<String, byte[], String> bulky =
        MergingAggregator.of(
            () -> new byte[ACCUMULATOR_SIZE],
            (bytes, value) -> bytes,
            (earlier, later) -> earlier,
            bytes -> "");
    Receiver<String> head =
        Streams.open(
            stream ->
                stream
                    .apply(Windows.keyBy((String value) -> value))
                    .window(SlicedWindows.of(size, slide))
                    .aggregate(bulky)
                    .emissions(),
            Streams.ignoring());
    for (int event = 0; event < 60; event++) {
      head.onEvent("a", 5L * event + 1);
      head.onMarker(new Watermark(5L * event + 2));
    }
    return Reachable.from(head).values().stream().mapToInt(held -> held).sum() / ACCUMULATOR_SIZE;
  }

  @Test
  @Rule("cuts")
  void aSlideThatDoesNotDivideTheSizeIsCutAtTheEndsToo() {
    sliced(7, 5)
        .event("a", 6)
        .event("a", 7)
        .watermark(7)
        .gives("a [0,7) = [1]")
        .watermark(20)
        .gives("a [5,12) = [1, 2]")
        .check("6 and 7 lie in one slide, but [0,7) ends between them.");
  }

  @Test
  @Rule("cuts")
  void slicesFollowTheOffsetAlsoBelowZero() {
    new Story(Layout.sliding(10, 5, 3).inSlices())
        .event("a", -3)
        .event("a", -2)
        .watermark(20)
        .gives("a [-12,-2) = [1]", "a [-7,3) = [1, 2]", "a [-2,8) = [2]")
        .check("Windows start at the offset plus a multiple of the slide, on both sides of zero.");
  }

  @Test
  @Rule("cuts")
  void anEventInAGapIsUnassigned() {
    withAGap().check("It lies in no window, so it is never late, however old.");
  }

  @Test
  @Rule("cuts")
  void panesFireByStartAndThenByKey() {
    sliced(10, 5)
        .minding(FIRING_ORDER)
        .event(33, 1)
        .event(2, 6)
        .event(10, 1)
        .watermark(20)
        .gives(
            "10 [-5,5) = [3]",
            "33 [-5,5) = [1]",
            "2 [0,10) = [2]",
            "10 [0,10) = [3]",
            "33 [0,10) = [1]",
            "2 [5,15) = [2]")
        .check("As in the plain job. Sort a window's keys with plan.keyOrder().");
  }

  @Test
  @Rule("cuts")
  void aResultIsOnTimeAndGoesOutBeforeItsWatermark() {
    Downstream.ofPlainEmissions(job(10, 5, 0))
        .on(Downstream.event("a", 6, 1))
        .on(watermark(12), "a [0,10) NORMAL at 9", "watermark 12")
        .check("Fire the window's own pane as ON_TIME, which emissions() shows as NORMAL.");
  }

  @Test
  @Rule("oracle")
  void slicesOfWeeksAreExact() {
    sliced(70 * DAY, 40 * DAY)
        .event("a", 29 * DAY)
        .event("a", 31 * DAY)
        .watermark(200 * DAY)
        .gives("a [-3456000000,2592000000) = [1]", "a [0,6048000000) = [1, 2]")
        .check("Time is cut at 30 days of milliseconds here, and an int holds only 24.");
  }

  @Test
  @Rule("stragglers")
  void anEventBehindTheWatermarkReachesOnlyTheWindowsThatHaveNotExpired() {
    sliced(15, 5)
        .watermark(10)
        .event("a", 1)
        .watermark(11)
        .watermark(15)
        .gives("a [0,15) = [1]")
        .event("a", 2)
        .gives("late: value 2")
        .check("It counts for those that are open, and is late only once the last has expired.");
  }

  @Test
  @Rule("stragglers")
  void aSliceThatHasBeenMergedCanStillGrowForTheWindowsToCome() {
    sliced(20, 5)
        .watermark(19)
        .event("a", 1)
        .event("a", 6)
        .event("a", 16)
        .watermark(20)
        .gives("a [0,20) = [1, 2, 3]")
        .event("a", 12)
        .event("a", 17)
        .watermark(40)
        .gives("a [5,25) = [2, 3, 4, 5]", "a [10,30) = [3, 4, 5]", "a [15,35) = [3, 5]")
        .check("An event that comes after a window has fired must reach the windows still open.");
  }

  @Test
  @Rule("stragglers")
  void aStragglerFiresEachOfItsDueWindowsWithAllTheirValues() {
    sliced(10, 5)
        .minding(TYPE, NUMBER)
        .lateness(20)
        .event("a", 1)
        .watermark(15)
        .gives("a [-5,5) = [1] #1", "a [0,10) = [1] #1")
        .event("a", 7)
        .gives("a [0,10) = [1, 2] LATE #2", "a [5,15) = [2] LATE #1")
        .event("a", 12)
        .gives("a [5,15) = [2, 3] LATE #2")
        .watermark(20)
        .gives("a [10,20) = [3] #1")
        .check("A due window keeps its values and its sequence, and does not fire on time again.");
  }

  @Test
  @Rule("stragglers")
  void aStragglerIsAddedOnceToo() {
    Job job = job(100, 10, 30);

    new Script<Step>(job + "; the calls of add", (input, actual) -> noteAdds(job, input, actual))
        .on(Downstream.event("a", 5, 1), "add")
        .on(watermark(50))
        .on(Downstream.event("a", 6, 2), "add")
        .on(Downstream.event("a", 45, 3), "add")
        .check("Add a straggler to one new pane, and merge that into each of its due windows.");
  }

  private static void noteAdds(Job job, List<Step> input, Transcript actual) {
    WatchedRun.run(
        new Scenario("cost", job, input),
        (part, element) -> {
          if (part == Part.ADD) {
            actual.add(element, "add");
          }
        });
  }

  @Test
  @Rule("stragglers")
  void whatIsLeftAtTheEndIsReportedAsWindowsNotAsSlices() {
    sliced(15, 5)
        .lateness(5)
        .event("a", 1)
        .event("a", 6)
        .watermark(10)
        .gives("a [-10,5) = [1]", "a [-5,10) = [1, 2]")
        .leaves("pending: a [0,15)", "pending: a [5,20)", "panes in memory: 3")
        .check("paneIds() names each pane that has not expired once, as the plain job would.");
  }

  @Test
  @Rule("oracle")
  void windowsWithoutEventsAreSkippedNotVisited() {
    sliced(2, 1)
        .event("a", 1)
        .event("a", 4_000_000_000_000_001L)
        .endOfTime()
        .gives(
            "a [0,2) = [1]",
            "a [1,3) = [1]",
            "a [4000000000000000,4000000000000002) = [2]",
            "a [4000000000000001,4000000000000003) = [2]")
        .check("There are too many windows between the two to try each. Go by the slices.");
  }

  @Test
  @Rule("oracle")
  void aStreamWithFiringsOfEveryKindGivesTheRightResults() {
    ofEveryKind().check("The next tests build on this stream.");
  }

  @Test
  @Rule("oracle")
  void aValueOrAResultMayBeNull() {
    ofEveryKind().checkWithNulls();
    withAGap().checkWithNulls();
  }

  @Test
  @Rule("clean")
  void twoJobsAtOnceShareNothing() {
    ofEveryKind()
        .checkBeside(job(10, 5, 0), job(14, 5, 8), Job.of(Layout.sliding(9, 3, 1).inSlices(), 20));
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
        "Forget a slice and a due pane once they are of no more use, and a key that has neither.");
  }

  @Test
  @Rule("oracle")
  void randomStreamsAgreeWithTheOracle() {
    CHECKS.results();
  }

  @Test
  @Rule("oracle")
  void randomStreamsWithKeysThatOnlyEqualsTellsApartAgreeWithTheOracle() {
    CHECKS.resultsWithAUsersKeysAndWindows();
  }

  @Test
  @Rule("oracle")
  void randomStreamsWithAUser_sCodeAndEveryMarkerAgreeWithTheOracle() {
    CHECKS.allThatLeavesTheOperator();
  }

  @Test
  @Rule("stragglers")
  void anEventThatFiresNoWindowCostsNoMergeForEachOfItsWindows() {
    Oracle.search(
        random -> FurtherEvents.drawn(new Swarm(random, Scale.SMALL)),
        Math.min(Oracle.rounds(), 16));
  }

  @Test
  @Rule("oracle")
  void oneWatermarkMayFireAnyNumberOfPanes() {
    new ManyPanes(Layout.tumbling(10, 0).inSlices(), 1100, 10).check();
    for (Crowd crowd : List.of(Crowd.KEYS, Crowd.WINDOWS, Crowd.REPEATS, Crowd.OVERLAP)) {
      crowd.check(job(10, 5, 1));
    }
    Crowd.SLICES.check(job(10, 5, 0), 300);
    Crowd.OVERLAP.check(job(10, 5, 0), Layout.MOST_WINDOWS_PER_EVENT);
  }
}
