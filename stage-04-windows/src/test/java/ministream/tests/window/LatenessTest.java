package ministream.tests.window;

import static ministream.source.Element.watermark;
import static ministream.tests.window.Readings.at;
import static ministream.tests.window.Readings.inTens;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.RandomScenarios;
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
        .check("A window fires when it is due, once. If it fired again, see PaneStore.newlyDue.");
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
        .check("A due pane is kept until it expires. If value 1 is gone, see PaneStore.");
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
        .check(
            "A watermark can expire a window without firing anything. See PaneStore.dropExpired.");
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
  void anUnassignedEventKeepsItsTimestamp() {
    WindowAssigner nowhere = timestamp -> List.of();
    WindowedStream<Integer, Integer> windows =
        Streams.of(List.of(at(3))).apply(Windows.keyBy(value -> value)).window(nowhere);

    assertThat(runWindows(windows.aggregate(List::size)).unassigned()).hasToString("[3@3]");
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
  void randomStreamsAgreeWithTheOracle() {
    Oracle.agreesOn(
        random -> new ScenarioTrial(RandomScenarios.scenario(random, RandomScenarios.job(random))));
  }
}
