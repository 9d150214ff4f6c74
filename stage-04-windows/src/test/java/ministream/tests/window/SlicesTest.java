package ministream.tests.window;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.window.Aggregators;
import ministream.window.Fired;
import ministream.window.MergingAggregator;
import ministream.window.SlicedWindows;
import org.junit.jupiter.api.Test;

/** A firing's values are listed in ascending order. Cost is counted in calls, and never timed. */
@Exercise("4.8")
class SlicesTest {
  private int adds;
  private int merges;

  private static Script sliced(long size, long slide) {
    return new Script(Layout.sliding(size, slide, 0).inSlices());
  }

  /** Counts the events of each window, and notes the aggregator's calls. */
  private Fired<String, String, Long> count(
      SlicedWindows windows, long lateness, List<Element<String>> input) {
    adds = 0;
    merges = 0;
    MergingAggregator<String, Long, Long> counting =
        MergingAggregator.of(
            () -> 0L,
            (count, value) -> {
              adds++;
              return count + 1;
            },
            (earlier, later) -> {
              merges++;
              return earlier + later;
            },
            count -> count);
    return runWindows(
        Streams.of(input)
            .apply(keyBy((String value) -> value))
            .window(windows)
            .aggregate(counting, lateness));
  }

  /** An event at every step from 0 up to 20,000, and then the end of time. */
  private static List<Element<String>> eventsEvery(int step) {
    List<Element<String>> input = new ArrayList<>();
    for (int time = 0; time < 20_000; time += step) {
      input.add(event("a", time));
    }
    input.add(watermark(Long.MAX_VALUE));
    return input;
  }

  @Test
  void aWindowFiresWithTheValuesOfAllItsSlices() {
    sliced(10, 5)
        .event("a", 1)
        .event("a", 7)
        .watermark(4)
        .watermark(5)
        .gives("a [-5,5) = [1]")
        .watermark(10)
        .gives("a [0,10) = [1, 2]")
        .check("[0,10) is made of the slices [0,5) and [5,10).");
  }

  @Test
  void firingLeavesASliceAsItWasForTheNextWindow() {
    sliced(15, 5)
        .event("a", 1)
        .event("a", 6)
        .event("a", 11)
        .watermark(20)
        .gives("a [-10,5) = [1]", "a [-5,10) = [1, 2]", "a [0,15) = [1, 2, 3]", "a [5,20) = [2, 3]")
        .check(
            "A slice serves several windows. Merge it into a new pane, and keep it until the last.");
  }

  @Test
  void aSlideThatDoesNotDivideTheSizeIsCutAtTheEndsToo() {
    sliced(7, 5)
        .event("a", 6)
        .event("a", 7)
        .endOfTime()
        .gives("a [0,7) = [1]", "a [5,12) = [1, 2]")
        .check("6 and 7 lie in one slide, but [0,7) ends between them.");
  }

  @Test
  void slicesFollowTheOffsetAlsoBelowZero() {
    new Script(Layout.sliding(10, 5, 3).inSlices())
        .event("a", -3)
        .event("a", -2)
        .endOfTime()
        .gives("a [-12,-2) = [1]", "a [-7,3) = [1, 2]", "a [-2,8) = [2]")
        .check("Windows start at the offset plus a multiple of the slide. Mind % below zero.");
  }

  @Test
  void anEventInAGapIsUnassigned() {
    sliced(2, 5)
        .event("a", 1)
        .event("a", 2)
        .gives("unassigned: value 2")
        .watermark(50)
        .gives("a [0,2) = [1]")
        .event("a", 3)
        .gives("unassigned: value 3")
        .check("It lies in no window, so it is never late, however old.");
  }

  @Test
  void panesFireByStartAndThenByKey() {
    sliced(10, 5)
        .event(33, 1)
        .event(2, 6)
        .event(10, 1)
        .endOfTime()
        .gives(
            "10 [-5,5) = [3]",
            "33 [-5,5) = [1]",
            "2 [0,10) = [2]",
            "10 [0,10) = [3]",
            "33 [0,10) = [1]",
            "2 [5,15) = [2]")
        .check("As in the plain job. A key with no event in a window does not fire for it.");
  }

  @Test
  void resultsGoOutBeforeTheWatermarkThatCausedThem() {
    var emissions =
        Streams.of(List.of(event(1, 1), Element.<Integer>watermark(5)))
            .apply(keyBy(value -> "a"))
            .window(SlicedWindows.of(10, 5))
            .emissions();

    assertThat(Streams.outputOf(emissions.map(it -> it.type() + " " + it.result())))
        .isEqualTo("NORMAL [1]@4, watermark 5, end");
  }

  @Test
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
  void anEventBehindTheWatermarkReachesOnlyTheWindowsThatHaveNotExpired() {
    sliced(15, 5)
        .watermark(10)
        .event("a", 1)
        .watermark(11)
        .watermark(15)
        .gives("a [0,15) = [1]")
        .event("a", 2)
        .gives("late: value 2")
        .check("It is late only once the last of its windows has expired.");
  }

  @Test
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
        .endOfTime()
        .gives("a [5,25) = [2, 3, 4, 5]", "a [10,30) = [3, 4, 5]", "a [15,35) = [3, 5]")
        .check("Whatever you keep of an earlier merge must learn of the events that follow it.");
  }

  @Test
  void aStragglerFiresEachOfItsDueWindowsWithAllTheirValues() {
    sliced(10, 5)
        .lateness(20)
        .event("a", 1)
        .watermark(15)
        .gives("a [-5,5) = [1]", "a [0,10) = [1]")
        .event("a", 7)
        .gives("a [0,10) = [1, 2] LATE", "a [5,15) = [2] LATE")
        .event("a", 12)
        .gives("a [5,15) = [2, 3] LATE")
        .watermark(20)
        .gives("a [10,20) = [3]")
        .check("Each pane numbers its own emissions, and none that is due fires on time again.");
  }

  @Test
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
  void aTimestampIsRefusedIfAnyOfItsWindowsDoesNotFitALong() {
    for (long timestamp : List.of(Long.MAX_VALUE - 50, Long.MIN_VALUE + 50)) {
      assertThatThrownBy(() -> count(SlicedWindows.of(100, 10), 0, List.of(event("a", timestamp))))
          .as("its slice fits, but its oldest or its newest window does not")
          .hasMessageContaining("timestamp " + timestamp + " lies in a window whose bounds");
    }
    assertThat(count(SlicedWindows.of(1, 10), 0, List.of(event("a", Long.MAX_VALUE))).unassigned())
        .as("a timestamp in a gap has no window that could fail to fit")
        .hasSize(1);
  }

  @Test
  void eachEventIsAddedOnceHoweverManyWindowsHoldIt() {
    count(SlicedWindows.of(10_000, 1_000), 0, eventsEvery(100));

    assertThat(adds).as("calls of add, for 200 events in 10 windows each").isEqualTo(200);
  }

  @Test
  void aStragglerIsAddedOnceToo() {
    List<Element<String>> input =
        List.of(event("a", 5), watermark(50), event("a", 6), event("a", 45), watermark(500));

    count(SlicedWindows.of(100, 10), 30, input);

    assertThat(adds).as("calls of add, for 3 events, of which 2 join due windows").isEqualTo(3);
  }

  @Test
  void mergesGrowWithTheSlicesAndNotWithTheEvents() {
    SlicedWindows windows = SlicedWindows.of(10_501, 1_000);
    count(windows, 0, eventsEvery(100));
    int forFew = merges;

    count(windows, 0, eventsEvery(10));

    assertThat(merges - forFew)
        .as("further merges, for 1,800 further events in the same 40 slices")
        .isLessThanOrEqualTo(2 * 1_800);
  }

  @Test
  void windowsMayBeAsLongAsALongAllows() {
    long size = Long.MAX_VALUE - 1;
    long slide = Long.MAX_VALUE / 2 + 5;
    sliced(size, slide)
        .event("a", 1)
        .endOfTime()
        .gives("a [%s,%s) = [1]".formatted(-slide, size - slide), "a [0,%s) = [1]".formatted(size))
        .check("Both windows fit a long. The next does not, so do not build it.");
  }

  @Test
  void nothingIsKeptOfASliceOrAKeyWhoseWindowsHaveExpired() {
    for (SlicedWindows windows : List.of(SlicedWindows.of(25, 10), SlicedWindows.of(8, 10))) {
      Leaks.assertNone(
          stream ->
              stream
                  .apply(keyBy((Integer value) -> value))
                  .window(windows)
                  .aggregate(Aggregators.count(), 5)
                  .emissions(),
          round -> {
            long start = 10L * round;
            return List.of(
                event(0, start + 1),
                event(round, start + 2),
                watermark(start + 9),
                event(-round, start + 3));
          },
          "Forget a slice and a due pane once they are of no more use, and a key that has neither.");
    }
  }

  @Test
  void twoRunsAtOnceShareNoSlices() {
    Streams.assertRunsShareNothing(
        stream -> stream.apply(keyBy(value -> "a")).window(SlicedWindows.of(10, 5)).emissions(),
        List.of(event(1, 1), event(2, 12), watermark(10), watermark(20)));
  }

  @Test
  void randomStreamsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale((random, scale) -> new ScenarioTrial(anyJob(random, scale)));
  }

  @Test
  void soDoThoseWithKeysThatOnlyEqualsTellsApart() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> UsersTrial.ofKeys(random, anyJob(random, scale)), 4);
  }

  private static Scenario anyJob(SplittableRandom random, Scale scale) {
    Job plain = RandomScenarios.job(random);
    return Scaled.scenario(
        random, scale, Job.of(plain.layout().inSlices(), plain.allowedLateness()));
  }
}
