package ministream.tests.window;

import static ministream.tests.window.Aspect.FIRING_ORDER;

import java.util.ArrayList;
import java.util.List;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.window.Window;
import ministream.window.Windows;
import org.junit.jupiter.api.Test;

/** A pane is one key in one window, whatever keys and windows a user brings. */
@Exercise("4.3")
class UsersKeysAndWindowsTest {
  private static Story twoOddKeys(String first, String second) {
    return Story.tumbling(10).withOddKeys().event(first, 3).event(second, 3).watermark(12);
  }

  @Test
  @Rule("any-input")
  void keysWithOneHashCodeHaveTheirOwnPanes() {
    Story.tumbling(10)
        .event("Aa", 3)
        .event("BB", 3)
        .watermark(12)
        .gives("Aa [0,10) = [1]", "BB [0,10) = [2]")
        .check("Aa and BB have one hash code, and only equals tells them apart.");
  }

  @Test
  @Rule("any-input")
  void aKeyNeedNotBeComparable() {
    twoOddKeys("[7]", "[7]")
        .gives("[7] [0,10) = [1, 2]")
        .check("This key is a list. It has equals and hashCode, but no order of its own.");
  }

  @Test
  @Rule("any-input")
  void keysThatTieInTheOrderHaveTheirOwnPanes() {
    twoOddKeys("\"Aa\"", "\"aa\"")
        .gives("\"Aa\" [0,10) = [1]", "\"aa\" [0,10) = [2]")
        .check("A sorted set or map keeps only one of two that tie.");
  }

  @Test
  @Rule("any-input")
  void keysThatPrintAlikeHaveTheirOwnPanes() {
    twoOddKeys("\"1000\"", "1000L")
        .gives("\"1000\" [0,10) = [1]", "1000L [0,10) = [2]")
        .check("The text 1000 and the number 1000 have one toString, but are not equal.");
  }

  @Test
  @Rule("order")
  void aUser_sComparatorOrdersTheKeys() {
    twoOddKeys("\"BB\"", "\"aa\"")
        .minding(FIRING_ORDER)
        .gives("\"aa\" [0,10) = [2]", "\"BB\" [0,10) = [1]")
        .check(
            "The order of keys is the job's, which firingOrder knows, and not their natural one.");
  }

  @Test
  @Rule("any-input")
  void theAssigner_sListIsLeftAsItIs() {
    List<Window> shared = new ArrayList<>(List.of(new Window(0, 10), new Window(5, 15)));

    new Script<Step>(
            "a user's assigner that returns one list each time; that list after the run",
            (input, actual) -> {
              Streams.of(input.stream().map(EngineRun::elementOf).toList())
                  .apply(Windows.keyBy(Arrival::key))
                  .window(timestamp -> shared)
                  .emissions()
                  .run();
              actual.add(input.size(), shared);
            })
        .on(new WatermarkAt(12))
        .on(Downstream.event("a", 7, 1))
        .atTheEnd("[[0,10), [5,15)]")
        .check("The list of windows belongs to the assigner. Skip a window, and do not remove it.");
  }

  @Test
  @Rule("any-input")
  void windowsThatShareAnEndAreTwoWindows() {
    Story.inWindows(new Window(0, 10), new Window(5, 10))
        .event("a", 7)
        .watermark(12)
        .gives("a [0,10) = [1]", "a [5,10) = [1]")
        .check("The end alone does not tell windows apart.");
  }

  @Test
  @Rule("any-input")
  void windowsThatShareAStartAreTwoWindows() {
    Story.inWindows(new Window(0, 5), new Window(0, 10))
        .event("a", 3)
        .watermark(7)
        .gives("a [0,5) = [1]")
        .watermark(12)
        .gives("a [0,10) = [1]")
        .check("The start alone does not tell windows apart.");
  }

  @Test
  @Rule("any-input")
  void aShortWindowDoesNotWaitBehindALongOneThatStartedEarlier() {
    Story.inWindows(new Window(0, 100), new Window(5, 10))
        .event("a", 7)
        .watermark(12)
        .gives("a [5,10) = [1]")
        .leaves("panes in memory: 1")
        .check("Windows fall due and expire in the order of their ends, not of their starts.");
  }

  @Test
  @Rule("any-input")
  void windowsWithOneHashCodeAreTwoWindows() {
    Story.inWindows(new Window(0, 41), new Window(1, 10))
        .event("a", 7)
        .watermark(12)
        .gives("a [1,10) = [1]")
        .watermark(43)
        .gives("a [0,41) = [1]")
        .check("These two have one hash code, and only equals tells them apart.");
  }

  @Test
  @Rule("order")
  void windowsFallDueByTheirEndsButFireByTheirStarts() {
    Story.inWindows(new Window(0, 20), new Window(5, 10))
        .minding(FIRING_ORDER)
        .event("a", 7)
        .watermark(22)
        .gives("a [0,20) = [1]", "a [5,10) = [1]")
        .check("Sort all that one watermark fires, not each window's panes alone.");
    Story.inWindows(new Window(0, 10), new Window(0, 20))
        .minding(FIRING_ORDER)
        .event("a", 7)
        .event("b", 7)
        .watermark(22)
        .gives("a [0,10) = [1]", "a [0,20) = [1]", "b [0,10) = [2]", "b [0,20) = [2]")
        .check("Panes with one start go out by key, even if their windows differ.");
  }

  @Test
  @Rule("any-input")
  void anExpiredWindowMayLieBetweenOpenOnes() {
    Story.inWindows(new Window(0, 20), new Window(2, 10), new Window(4, 20), new Window(6, 10))
        .watermark(12)
        .event("a", 7)
        .watermark(22)
        .gives("a [0,20) = [1]", "a [4,20) = [1]")
        .check("Ask about each window. The event has joined if any of them took it.");
  }

  @Test
  @Rule("any-input")
  void randomStreamsAgreeWithTheOracle() {
    PanesTest.CHECKS.results();
  }

  @Test
  @Rule("any-input")
  void randomStreamsWithAUser_sKeysAndWindowsAgreeWithTheOracle() {
    PanesTest.CHECKS.resultsWithAUsersKeysAndWindows();
  }

  @Test
  @Rule("any-input")
  void randomStreamsWithAUser_sCodeAndEveryMarkerAgreeWithTheOracle() {
    PanesTest.CHECKS.allThatLeavesTheOperator();
  }
}
