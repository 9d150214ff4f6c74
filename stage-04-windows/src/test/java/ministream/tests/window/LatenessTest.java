package ministream.tests.window;

import static ministream.source.Element.watermark;
import static ministream.tests.kit.Scale.WEEK;
import static ministream.tests.window.Readings.TENS;
import static ministream.tests.window.Readings.at;
import static ministream.tests.window.Readings.inTens;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.window.Aggregators;
import ministream.window.Fired;
import ministream.window.Window;
import ministream.window.WindowAssigner;
import ministream.window.WindowedStream;
import ministream.window.Windows;
import org.junit.jupiter.api.Test;

@Exercise("4.4")
class LatenessTest {
  @Test
  void anEventWhoseWindowHasExpiredGoesToTheSideOutput() {
    Script.tumbling(10)
        .watermark(10)
        .event("a", 9)
        .gives("late: value 1")
        .check("With no allowed lateness a window expires as it falls due.");
  }

  @Test
  void aLateEventIsReportedOnceHoweverManyWindowsItMissed() {
    Script.sliding(10, 5)
        .watermark(20)
        .event("a", 7)
        .gives("late: value 1")
        .check("The side output takes events, not windows.");
  }

  @Test
  void anEventInAGapIsUnassignedAndNeverLate() {
    Script.sliding(3, 10)
        .event("a", 5)
        .gives("unassigned: value 1")
        .watermark(50)
        .event("a", 5)
        .gives("unassigned: value 2")
        .check("It has no window, so there is none for it to miss.");
  }

  @Test
  void latenessDoesNotDelayTheOnTimeResult() {
    Script.tumbling(10)
        .lateness(5)
        .event("a", 3)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .watermark(12)
        .watermark(15)
        .check("A window fires when it is due, once, and expires only after its lateness.");
  }

  @Test
  void aStragglerFiresItsPaneAgainAtOnceWithAllItsValues() {
    Script.tumbling(10)
        .lateness(5)
        .event("a", 3)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .event("a", 4)
        .gives("a [0,10) = [1, 2] LATE")
        .check("A due pane is kept until it expires.");
  }

  @Test
  void everyStragglerDoes() {
    Script.tumbling(10)
        .lateness(5)
        .watermark(12)
        .event("a", 3)
        .gives("a [0,10) = [1] LATE")
        .event("a", 3)
        .gives("a [0,10) = [1, 2] LATE")
        .check("A late firing leaves the pane as it is, for the next straggler.");
  }

  @Test
  void aStragglerThatOpensAPaneGetsNoOnTimeFiring() {
    Script.tumbling(10)
        .lateness(5)
        .watermark(11)
        .event("a", 4)
        .gives("a [0,10) = [1] LATE")
        .watermark(12)
        .check("Its window was due before the pane was made, so no watermark makes it newly due.");
  }

  @Test
  void aWindowExpiresWhenTheWatermarkEqualsItsEndPlusTheLateness() {
    Script.tumbling(10)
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
  void eachSlidingWindowJudgesAStragglerForItself() {
    Script.sliding(15, 5)
        .lateness(5)
        .watermark(20)
        .event("a", 12)
        .gives("a [5,20) = [1] LATE")
        .endOfTime()
        .gives("a [10,25) = [1]")
        .check("[0,15) has expired, [5,20) is due, and [10,25) is still open.");
  }

  @Test
  void endPlusLatenessMustNotOverflow() {
    Script.tumbling(10)
        .lateness(Long.MAX_VALUE)
        .watermark(Long.MAX_VALUE - 1)
        .event("a", 3)
        .gives("a [0,10) = [1] LATE")
        .endOfTime()
        .event("a", 4)
        .gives("late: value 2")
        .check("A sum that would pass Long.MAX_VALUE counts as Long.MAX_VALUE, the end of time.");
  }

  @Test
  void aWindowThatEndsBelowZeroExpiresLikeAnyOther() {
    Script.tumbling(10)
        .lateness(5)
        .watermark(-5)
        .event("a", -11)
        .gives("late: value 1")
        .check("Look at your guard against overflow: Long.MAX_VALUE - end overflows if end < 0.");
  }

  @Test
  void theWatermarkLessTheLatenessMustNotOverflowEither() {
    Script.tumbling(10)
        .lateness(Long.MAX_VALUE)
        .watermark(-5)
        .event("a", 3)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .check("Taking a large lateness from a negative watermark wraps round to the far future.");
  }

  @Test
  void aLatenessOfWeeksIsExact() {
    Script.tumbling(10)
        .lateness(5 * WEEK)
        .watermark(5 * WEEK + 9)
        .event("a", 0)
        .gives("a [0,10) = [1] LATE")
        .watermark(5 * WEEK + 10)
        .event("a", 0)
        .gives("late: value 2")
        .check("Five weeks of milliseconds are too many for an int, and too fine for a float.");
  }

  @Test
  void aPaneIsKeptForItsLatenessAndNoLonger() {
    Script.tumbling(10)
        .lateness(15)
        .event("a", 3)
        .event("a", 13)
        .watermark(20)
        .gives("a [0,10) = [1]", "a [10,20) = [2]")
        .event("b", 4)
        .gives("b [0,10) = [3] LATE")
        .watermark(25)
        .leaves("panes in memory: 1")
        .check("A watermark can expire a window without firing anything.");
  }

  @Test
  void theLastResultOfAPaneReplacesTheEarlierOnes() {
    WindowedStream<String, Integer> windows =
        inTens(List.of(at(1), watermark(10), at(2), watermark(15), at(3)));

    for (Fired<String, Integer, ?> fired :
        List.of(
            runWindows(windows.aggregate(List::size, Duration.ofMillis(5))),
            runWindows(windows.aggregate(Aggregators.count(), Duration.ofMillis(5))))) {
      assertThat(fired).hasToString("[a [0,10) = 1, a [0,10) = 2]");
      assertThat(fired.finalResults()).hasToString("{a [0,10)=2}");
      assertThat(fired.late()).as("the side output, with timestamps").hasToString("[3@3]");
    }
    assertThatThrownBy(() -> windows.aggregate(List::size, -1))
        .hasMessage("allowed lateness must not be negative, but is -1");
  }

  @Test
  void equalEventsAreEachReportedWithTheirTimestamp() {
    Element<Integer> event = Element.event(7, 1_700_000_000_001L);

    assertThat(
            runWindows(
                    inTens(List.of(watermark(Long.MAX_VALUE), event, event)).aggregate(List::size))
                .late())
        .hasToString("[7@1700000000001, 7@1700000000001]");
  }

  @Test
  void anUnassignedEventKeepsItsTimestamp() {
    WindowAssigner nowhere = timestamp -> List.of();
    WindowedStream<Integer, Integer> windows =
        Streams.of(List.of(Element.event(3, 5 * WEEK)))
            .apply(Windows.keyBy(value -> value))
            .window(nowhere);

    assertThat(runWindows(windows.aggregate(List::size)).unassigned())
        .hasToString("[3@3024000000]");
  }

  @Test
  void anAssignerMayListItsWindowsInAnyOrder() {
    for (List<Integer> starts : List.of(List.of(2, 0, 1), List.of(2, 1, 0))) {
      WindowAssigner shuffled =
          timestamp -> starts.stream().map(start -> new Window(start, start + 10L)).toList();
      WindowedStream<String, Integer> windows =
          Streams.of(List.of(watermark(12), at(3)))
              .apply(Windows.keyBy(value -> "a"))
              .window(shuffled);

      assertThat(runWindows(windows.aggregate(List::size, 9)))
          .as("with windows that start at %s", starts)
          .hasToString("[a [0,10) = 1, a [1,11) = 1, a [2,12) = 1]");
    }
  }

  @Test
  void nothingIsKeptOfStragglersOrOfTheSideOutput() {
    WindowAssigner gapBelowZero = timestamp -> timestamp < 0 ? List.of() : TENS.assign(timestamp);

    Leaks.assertNone(
        stream ->
            stream
                .apply(Windows.keyBy(value -> value))
                .window(gapBelowZero)
                .aggregate(List::size, 15)
                .emissions(),
        round ->
            Stream.concat(
                    Readings.withStragglers(round).stream(),
                    Stream.of(at(50 * round), at(-1 - round)))
                .toList(),
        "Every window had expired by then, and every other event had been reported.");
  }

  @Test
  void randomStreamsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale((random, scale) -> new ScenarioTrial(anyJob(random, scale)));
  }

  @Test
  void soDoThoseWithAUsersKeysAndWindows() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> UsersTrial.of(random, scale, anyJob(random, scale)), 8);
  }

  private static Scenario anyJob(SplittableRandom random, Scale scale) {
    return Scaled.scenario(random, scale, RandomScenarios.job(random));
  }
}
