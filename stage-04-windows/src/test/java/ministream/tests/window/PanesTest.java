package ministream.tests.window;

import static ministream.tests.kit.Scale.DAY;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Scale;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import org.junit.jupiter.api.Test;

/** No event here is late or unassigned, so none of it needs exercise 4.4. */
@Exercise("4.3")
class PanesTest {
  @Test
  void aWatermarkPastTheEndFiresTheWindow() {
    Script.tumbling(10)
        .event("a", 7)
        .event("a", 3)
        .watermark(15)
        .gives("a [0,10) = [1, 2]")
        .check("A pane gathers its values in arrival order, and fires when its window is due.");
  }

  @Test
  void aWindowIsDueWhenTheWatermarkEqualsItsEnd() {
    Script.tumbling(10)
        .event("a", 3)
        .watermark(9)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .check("Watermark 10 says that nothing below 10 will come, and [0,10) holds nothing else.");
  }

  @Test
  void aPaneThatHasFiredIsGoneForLaterWatermarks() {
    Script.tumbling(10)
        .event("a", 3)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .watermark(10)
        .watermark(11)
        .check("Later watermarks must not find the same pane newly due.");
  }

  @Test
  void theEndOfTheInputDoesNotFlushTheWindows() {
    Script.tumbling(10)
        .event("b", 3)
        .event("a", 12)
        .event("a", 4)
        .watermark(9)
        .leaves(
            "pending: a [0,10)", "pending: b [0,10)", "pending: a [10,20)", "panes in memory: 3")
        .check(
            "Only a watermark fires a window. What is not due stays, and is reported as pending.");
  }

  @Test
  void eachKeyHasItsOwnPaneInEachWindow() {
    Script.sliding(10, 5)
        .event("a", 2)
        .watermark(5)
        .gives("a [-5,5) = [1]")
        .event("b", 12)
        .event("a", 17)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .watermark(15)
        .gives("b [5,15) = [2]")
        .check("A pane is one key in one window, and an event joins all of its windows.");
  }

  @Test
  void keysFireInTheirOwnOrderNotInHashOrArrivalOrder() {
    Script.tumbling(10)
        .event(33, 1)
        .event(10, 1)
        .event(2, 1)
        .event(-1, 1)
        .watermark(10)
        .gives("-1 [0,10) = [4]", "2 [0,10) = [3]", "10 [0,10) = [2]", "33 [0,10) = [1]")
        .check("A map gives its panes in an order of its own. Sort them with firingOrder.");
  }

  @Test
  void panesFireByStartFirstAndOnlyThenByKey() {
    Script.tumbling(10)
        .event("a", 25)
        .event("a", 15)
        .event("b", 5)
        .watermark(30)
        .gives("b [0,10) = [3]", "a [10,20) = [2]", "a [20,30) = [1]")
        .check("One watermark can make many windows due. They go out by start, across all keys.");
  }

  @Test
  void anEventBehindTheWatermarkIsNotLateWhileItsWindowIsOpen() {
    Script.tumbling(10)
        .watermark(8)
        .event("a", 2)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .check(
            "Judge the window, not the timestamp: [0,10) is open until the watermark reaches 10.");
  }

  @Test
  void anExpiredSlidingWindowIsNotReopened() {
    Script.sliding(10, 5)
        .event("a", 7)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .event("a", 8)
        .endOfTime()
        .gives("a [5,15) = [1, 2]")
        .check("The second event is in time for [5,15) but not for [0,10). Ask each window.");
  }

  @Test
  void aPaneIsDroppedWhenItsWindowExpires() {
    Script.tumbling(10)
        .event("a", 3)
        .event("a", 13)
        .event("a", 23)
        .watermark(20)
        .gives("a [0,10) = [1]", "a [10,20) = [2]")
        .leaves("pending: a [20,30)", "panes in memory: 1")
        .check("A stream never ends, so a pane that is kept after it has expired is a leak.");
  }

  @Test
  void noWindowIsDueBeforeTheFirstWatermark() {
    Script.tumbling(10)
        .event("a", -15)
        .event("a", -5)
        .watermark(-1)
        .gives("a [-20,-10) = [1]")
        .watermark(0)
        .gives("a [-10,0) = [2]")
        .check("Times below zero are times too, so neither 0 nor -1 can stand for none.");
  }

  @Test
  void windowsWeeksApartFallDueInOrder() {
    Script.tumbling(DAY)
        .event("a", 20_030 * DAY)
        .event("a", 20_000 * DAY)
        .event("a", 20_000 * DAY + 1)
        .watermark(20_001 * DAY)
        .gives("a [1728000000000,1728086400000) = [2, 3]")
        .check(
            "Epoch milliseconds fit no int, nor does a month of them. Compare boxed Longs with equals.");
  }

  @Test
  void windowsFarApartOnBothSidesOfZeroFallDueInOrder() {
    Script.tumbling(10)
        .event("a", 5_000_000_000_000_000_000L)
        .event("a", -5_000_000_000_000_000_000L)
        .watermark(0)
        .gives("a [-5000000000000000000,-4999999999999999990) = [2]")
        .check("The difference of two times can overflow. Compare them with Long.compare.");
  }

  @Test
  void randomStreamsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale((random, scale) -> new ScenarioTrial(inTime(random, scale)));
  }

  /** A random scenario without the events that would go to the side output. */
  static Scenario inTime(SplittableRandom random, Scale scale) {
    Scenario scenario = Scaled.scenario(random, scale, Job.of(RandomScenarios.layout(random), 0));
    Outcome outcome = BatchOracle.run(scenario);
    Set<Integer> diverted =
        Stream.concat(outcome.late().stream(), outcome.unassigned().stream())
            .map(Diverted::at)
            .collect(Collectors.toSet());
    List<Step> kept =
        IntStream.range(0, scenario.input().size())
            .filter(at -> !diverted.contains(at))
            .mapToObj(scenario.input()::get)
            .toList();
    return new Scenario(scenario.name(), scenario.job(), kept);
  }
}
