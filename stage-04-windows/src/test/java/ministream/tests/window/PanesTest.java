package ministream.tests.window;

import static ministream.tests.kit.Scale.DAY;
import static ministream.tests.kit.Scale.LIMIT;
import static ministream.tests.window.Aspect.FIRING_ORDER;
import static ministream.tests.window.Aspect.VALUE_ORDER;

import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import org.junit.jupiter.api.Test;

/** No event here is late or unassigned, so none of it needs exercise 4.4. */
@Exercise("4.3")
class PanesTest {
  static final WindowChecks CHECKS = new WindowChecks(SwarmJobs::panes, 1, true);

  @Test
  @Rule("fire-and-drop")
  void aWatermarkPastTheEndFiresTheWindow() {
    Story.tumbling(10)
        .event("a", 3)
        .watermark(6)
        .watermark(15)
        .gives("a [0,10) = [1]")
        .watermark(17)
        .check("A pane fires once, at the watermark that makes its window due.");
  }

  @Test
  @Rule("own-pane")
  void eventsWithEqualKeysShareAPane() {
    Story.tumbling(10)
        .event("a", 7)
        .event("a", 3)
        .watermark(15)
        .gives("a [0,10) = [1, 2]")
        .check("A pane gathers all its key's values. Equal keys need not be the same object.");
  }

  @Test
  @Rule("own-pane")
  void eachKeyHasItsOwnPaneInEachWindow() {
    Story.tumbling(10)
        .event("a", 2)
        .event("b", 3)
        .event("a", 14)
        .event("a", 4)
        .watermark(12)
        .gives("a [0,10) = [1, 4]", "b [0,10) = [2]")
        .event("b", 15)
        .watermark(22)
        .gives("a [10,20) = [3]", "b [10,20) = [5]")
        .check("A pane is one key in one window. Neither alone finds it.");
  }

  @Test
  @Rule("own-pane")
  void anEventJoinsEveryOneOfItsWindows() {
    Story.sliding(10, 5)
        .event("a", 7)
        .event("a", 12)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .watermark(17)
        .gives("a [5,15) = [1, 2]")
        .watermark(22)
        .gives("a [10,20) = [2]")
        .check("The value goes into its key's pane in each of the windows.");
  }

  @Test
  @Rule("fire-and-drop")
  void oneWatermarkFiresEveryWindowThatItPasses() {
    Story.tumbling(10)
        .event("a", 25)
        .event("a", 5)
        .event("a", 15)
        .watermark(22)
        .gives("a [0,10) = [2]", "a [10,20) = [3]")
        .watermark(32)
        .gives("a [20,30) = [1]")
        .check("Windows fall due by their ends, in whatever order they were opened.");
  }

  @Test
  @Rule("fire-and-drop")
  void anEventBehindTheWatermarkIsNotLateWhileItsWindowIsOpen() {
    Story.tumbling(10)
        .watermark(7)
        .event("a", 2)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .check(
            "Judge the window, not the timestamp: [0,10) is open until the watermark reaches 10.");
  }

  @Test
  @Rule("fire-and-drop")
  void anExpiredSlidingWindowIsNotReopened() {
    Story.sliding(10, 5)
        .event("a", 7)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .event("a", 8)
        .endOfTime()
        .gives("a [5,15) = [1, 2]")
        .check("The second event is in time for [5,15) but not for [0,10). Ask each window.");
  }

  @Test
  @Rule("fire-and-drop")
  void thePanesOfExpiredWindowsAreDropped() {
    Story.tumbling(10)
        .event("a", 3)
        .event("a", 13)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .watermark(22)
        .gives("a [10,20) = [2]")
        .watermark(35)
        .leaves("panes in memory: 0")
        .check("A stream never ends, so a pane that is kept after it has expired is a leak.");
  }

  @Test
  @Rule("exact-moment")
  void aWindowIsDueWhenTheWatermarkEqualsItsEnd() {
    Story.tumbling(10)
        .event("a", 3)
        .watermark(9)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .watermark(10)
        .watermark(11)
        .check("Watermark 10 says that nothing below 10 will come, and [0,10) holds nothing else.");
  }

  @Test
  @Rule("exact-moment")
  void theEndOfTheInputDoesNotFlushTheWindows() {
    Story.tumbling(10)
        .event("b", 3)
        .event("a", 12)
        .event("a", 4)
        .watermark(7)
        .leaves(
            "pending: a [0,10)", "pending: b [0,10)", "pending: a [10,20)", "panes in memory: 3")
        .check("Only a watermark fires a window. What is not due stays, and is listed as pending.");
  }

  @Test
  @Rule("exact-moment")
  void aPaneIsDroppedByTheWatermarkThatExpiresIt() {
    Story.tumbling(10)
        .event("a", 3)
        .event("a", 13)
        .event("a", 23)
        .watermark(22)
        .gives("a [0,10) = [1]", "a [10,20) = [2]")
        .leaves("panes in memory: 1")
        .check("With no allowed lateness, one watermark fires a pane and then drops it.");
  }

  @Test
  @Rule("exact-moment")
  void noWindowIsDueBeforeTheFirstWatermark() {
    Story.tumbling(10)
        .event("a", -15)
        .event("a", -5)
        .watermark(-3)
        .gives("a [-20,-10) = [1]")
        .watermark(2)
        .gives("a [-10,0) = [2]")
        .check("Times below zero are times too, so neither 0 nor -1 can stand for none.");
  }

  @Test
  @Rule("order")
  void aPane_sValuesAreInArrivalOrder() {
    Story.tumbling(10)
        .minding(VALUE_ORDER)
        .event("a", 7)
        .event("a", 3)
        .event("a", 5)
        .watermark(15)
        .gives("a [0,10) = [1, 2, 3]")
        .check("Each value is added as it comes, whatever its timestamp.");
  }

  @Test
  @Rule("order")
  void keysFireInTheirOwnOrderNotInHashOrArrivalOrder() {
    Story.tumbling(10)
        .minding(FIRING_ORDER)
        .event(33, 1)
        .event(10, 1)
        .event(2, 1)
        .event(-1, 1)
        .watermark(12)
        .gives("-1 [0,10) = [4]", "2 [0,10) = [3]", "10 [0,10) = [2]", "33 [0,10) = [1]")
        .check("A map gives its panes in an order of its own. Sort them with firingOrder.");
  }

  @Test
  @Rule("order")
  void panesFireByStartFirstAndOnlyThenByKey() {
    Story.tumbling(10)
        .minding(FIRING_ORDER)
        .event("a", 25)
        .event("a", 15)
        .event("b", 5)
        .watermark(32)
        .gives("b [0,10) = [3]", "a [10,20) = [2]", "a [20,30) = [1]")
        .check("One watermark can make many windows due. They go out by start, across all keys.");
  }

  @Test
  @Rule("any-input")
  void epochMillisecondsWeeksApartAreExact() {
    Story.tumbling(DAY)
        .event("a", 20_030 * DAY)
        .event("a", 20_000 * DAY)
        .event("a", 20_000 * DAY + 1)
        .watermark(20_001 * DAY + 2)
        .gives("a [1728000000000,1728086400000) = [2, 3]")
        .check(
            "Epoch milliseconds fit no int, nor does a month of them. Compare boxed Longs with equals.");
  }

  @Test
  @Rule("any-input")
  void theLargestTimesAreExactToo() {
    Story.tumbling(16)
        .event("a", LIMIT - 20)
        .watermark(LIMIT - 19)
        .watermark(LIMIT - 10)
        .gives("a [%s,%s) = [1]".formatted(LIMIT - 32, LIMIT - 16))
        .check("A double cannot tell these times apart. Keep to long.");
    Story.tumbling(LIMIT)
        .event("a", -LIMIT)
        .watermark(LIMIT)
        .gives("a [%s,0) = [1]".formatted(-LIMIT))
        .event("a", LIMIT)
        .endOfTime()
        .gives("a [%s,%s) = [2]".formatted(LIMIT, 2 * LIMIT))
        .check("A window's end is a time plus a size, so it may lie beyond the largest time.");
  }

  @Test
  @Rule("any-input")
  void theEndOfTimeFiresAWindowBelowZero() {
    Story.tumbling(10)
        .event("a", -15)
        .endOfTime()
        .gives("a [-20,-10) = [1]")
        .check("Watermark end is Long.MAX_VALUE. Compare it with an end, and do not subtract.");
  }
}
