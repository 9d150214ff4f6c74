package ministream.tests.window;

import static ministream.tests.kit.Scale.DAY;
import static ministream.tests.kit.Scale.LIMIT;
import static ministream.tests.scenario.Layout.sliding;
import static ministream.tests.window.AssignerTrial.ask;
import static ministream.tests.window.AssignerTrial.check;

import java.util.List;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import org.junit.jupiter.api.Test;

/** Each test asks about some timestamps, and the oracle knows the answers. */
@Exercise("4.2")
class SlidingWindowsTest {
  @Test
  @Rule("every-window")
  void aTimestampLiesInEveryWindowThatCoversIt() {
    check(
        "A window starts at each multiple of the slide. The answer is all that hold the timestamp.",
        List.of(ask(sliding(10, 5, 0), 17, 32), ask(sliding(40, 10, 0), 55)));
  }

  @Test
  @Rule("edges")
  void aWindowThatEndsAtTheTimestampDoesNotHoldIt() {
    check(
        "A window includes its start and excludes its end.",
        List.of(ask(sliding(10, 5, 0), 19, 20)));
  }

  @Test
  @Rule("edges")
  void aWindowMayStartBeforeZero() {
    check("Time does not begin at 0.", List.of(ask(sliding(10, 5, 0), 0, 2)));
  }

  @Test
  @Rule("edges")
  void aNegativeTimestampRoundsDownNotTowardsZero() {
    check(
        "Java's % and / round towards zero: -7 % 5 is -2, though -7 is 3 past the last start.",
        List.of(ask(sliding(10, 5, 0), -7)));
  }

  @Test
  @Rule("edges")
  void anOffsetShiftsEveryWindow() {
    check(
        "Windows start at the offset plus a multiple of the slide, on both sides of the offset.",
        List.of(ask(sliding(10, 5, 2), 1, 26), ask(sliding(10, 5, -27), 36)));
  }

  @Test
  @Rule("any-slide")
  void theNumberOfWindowsVariesIfTheSlideDoesNotDivideTheSize() {
    check(
        "Ask of each start whether its window still reaches the timestamp.",
        List.of(ask(sliding(10, 4, 0), 9, 11)));
  }

  @Test
  @Rule("any-slide")
  void aSlideLongerThanTheSizeLeavesGaps() {
    check("A timestamp in a gap lies in no window.", List.of(ask(sliding(3, 10, 0), 21, 26)));
  }

  @Test
  @Rule("exact")
  void windowsOfWeeksAreExact() {
    check(
        "These are 60 days of milliseconds: too many for an int, and too fine for a float.",
        List.of(ask(sliding(60 * DAY, 30 * DAY, 0), 30 * DAY - 1)));
  }

  @Test
  @Rule("exact")
  void theLargestNumbersAreExactToo() {
    check(
        "A double cannot tell 2^60 - 1 from 2^60. Keep to long.",
        List.of(ask(sliding(LIMIT, LIMIT / 2, 0), LIMIT - 1)));
  }

  @Test
  @Rule("exact")
  void aTimestampMayLieInTenThousandWindows() {
    check(
        "The constructor has refused anything more, so assign needs no limit of its own.",
        List.of(ask(sliding(20_000, 2, 0), 20_001)));
  }

  @Test
  @Rule("stateless")
  void anAnswerDependsOnNoEarlierCall() {
    check(
        "Timestamps come in any order, and two assigners may be asked about the same one.",
        List.of(
            ask(sliding(10, 5, 0), 76, 54),
            ask(sliding(20, 5, 0), 54, 76),
            ask(sliding(20, 10, 0), 76, 54),
            ask(sliding(20, 10, 5), 54, 76),
            ask(sliding(10, 5, 0), 76)));
  }

  @Test
  @Rule("stateless")
  void anAssignerLeavesItsAnswersAsTheyWere() {
    AssignerTrial.assertLeavesItsAnswers(sliding(10, 5, 0));
  }

  @Test
  @Rule("stateless")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(
        swarm -> AssignerTrial.drawn(swarm, true), "An assigner serves a stream without end.");
  }

  @Test
  @Rule("oracle")
  void randomTimestampsAgreeWithTheOracle() {
    Checks.results(swarm -> AssignerTrial.drawn(swarm, true));
  }
}
