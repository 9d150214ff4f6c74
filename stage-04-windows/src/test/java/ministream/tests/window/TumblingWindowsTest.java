package ministream.tests.window;

import static ministream.tests.kit.Scale.DAY;
import static ministream.tests.kit.Scale.LIMIT;
import static ministream.tests.scenario.Layout.tumbling;
import static ministream.tests.window.AssignerTrial.ask;
import static ministream.tests.window.AssignerTrial.check;

import java.util.List;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import org.junit.jupiter.api.Test;

/** Each test asks about some timestamps, and the oracle knows the answers. */
@Exercise("4.1")
class TumblingWindowsTest {
  @Test
  @Rule("one-window")
  void aTimestampLiesInOneWindow() {
    check(
        "Windows of one size lie end to end, and the answer is the one that holds the timestamp.",
        List.of(ask(tumbling(10, 0), 13, 47), ask(tumbling(60, 0), 135)));
  }

  @Test
  @Rule("edges")
  void aWindowIncludesItsStartAndExcludesItsEnd() {
    check("20 lies in [20,30), and not in [10,20).", List.of(ask(tumbling(10, 0), 0, 19, 20)));
  }

  @Test
  @Rule("edges")
  void aNegativeTimestampRoundsDownNotTowardsZero() {
    check(
        "Java's % and / round towards zero: -7 % 5 is -2, though -7 is 3 past its window's start.",
        List.of(ask(tumbling(5, 0), -7, -5, -1)));
  }

  @Test
  @Rule("offset")
  void anOffsetShiftsEveryWindow() {
    check(
        "Windows start at the offset plus a multiple of the size, on both sides of the offset.",
        List.of(ask(tumbling(10, 3), 2, 12, 25), ask(tumbling(10, -27), 32)));
  }

  @Test
  @Rule("exact")
  void windowsOfWeeksAreExact() {
    check(
        "These are 30 days of milliseconds, and an int holds only 24.",
        List.of(
            ask(tumbling(30 * DAY, 0), 29 * DAY),
            ask(tumbling(30 * DAY, 28 * DAY), 1_700_000_000_000L)));
  }

  @Test
  @Rule("exact")
  void theLargestNumbersAreExactToo() {
    check(
        "A double cannot tell 2^60 - 1 from 2^60. Keep to long.",
        List.of(ask(tumbling(LIMIT, 0), LIMIT - 1), ask(tumbling(10, -LIMIT), LIMIT - 3)));
  }

  @Test
  @Rule("stateless")
  void anAnswerDependsOnNoEarlierCall() {
    check(
        "Timestamps come in any order, and two assigners may be asked about the same one.",
        List.of(
            ask(tumbling(10, 0), 76, 54),
            ask(tumbling(20, 0), 54, 76),
            ask(tumbling(10, 5), 76, 54),
            ask(tumbling(10, 0), 54)));
  }

  @Test
  @Rule("stateless")
  void anAssignerLeavesItsAnswersAsTheyWere() {
    AssignerTrial.assertLeavesItsAnswers(tumbling(10, 0));
  }

  @Test
  @Rule("stateless")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(
        swarm -> AssignerTrial.drawn(swarm, false), "An assigner serves a stream without end.");
  }

  @Test
  @Rule("oracle")
  void randomTimestampsAgreeWithTheOracle() {
    Checks.results(swarm -> AssignerTrial.drawn(swarm, false));
  }
}
