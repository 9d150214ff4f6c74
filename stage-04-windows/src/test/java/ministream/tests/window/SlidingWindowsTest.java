package ministream.tests.window;

import static ministream.tests.kit.Scale.DAY;
import static ministream.tests.window.AssignerTrial.windows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Oracle;
import ministream.tests.scenario.Layout;
import ministream.window.SlidingWindows;
import org.junit.jupiter.api.Test;

@Exercise("4.2")
class SlidingWindowsTest {
  @Test
  void aTimestampLiesInEveryWindowThatCoversIt() {
    assertThat(windows(SlidingWindows.of(10, 5), 17))
        .as("17 in size 10, slide 5")
        .isEqualTo("[10,20) [15,25)");
  }

  @Test
  void aWindowThatEndsAtTheTimestampDoesNotHoldIt() {
    assertThat(windows(SlidingWindows.of(10, 5), 20))
        .as("20 in size 10, slide 5")
        .isEqualTo("[15,25) [20,30)");
  }

  @Test
  void aWindowMayStartBeforeZero() {
    assertThat(windows(SlidingWindows.of(10, 5), 0))
        .as("0 in size 10, slide 5")
        .isEqualTo("[-5,5) [0,10)");
  }

  @Test
  void aNegativeTimestampRoundsDownNotTowardsZero() {
    assertThat(windows(SlidingWindows.of(10, 5), -7))
        .as("-7 in size 10, slide 5. Java's % and / round towards zero")
        .isEqualTo("[-15,-5) [-10,0)");
  }

  @Test
  void theNumberOfWindowsVariesIfTheSlideDoesNotDivideTheSize() {
    assertThat(windows(SlidingWindows.of(10, 4), 9))
        .as("9 in size 10, slide 4")
        .isEqualTo("[0,10) [4,14) [8,18)");
    assertThat(windows(SlidingWindows.of(10, 4), 10))
        .as("10 in size 10, slide 4")
        .isEqualTo("[4,14) [8,18)");
  }

  @Test
  void aSlideLongerThanTheSizeLeavesGaps() {
    assertThat(windows(SlidingWindows.of(3, 10), 12))
        .as("12 in size 3, slide 10")
        .isEqualTo("[10,13)");
    assertThat(windows(SlidingWindows.of(3, 10), 13))
        .as("13 in size 3, slide 10")
        .isEqualTo("no window");
  }

  @Test
  void anOffsetShiftsEveryWindowWithoutOverflow() {
    assertThat(windows(SlidingWindows.of(10, 5, 2), 6))
        .as("6 in size 10, slide 5, offset 2")
        .isEqualTo("[-3,7) [2,12)");
    assertThat(windows(SlidingWindows.of(10, 5, Long.MIN_VALUE), 6))
        .as("6 with offset Long.MIN_VALUE. Reduce both modulo the slide before you subtract")
        .isEqualTo("[-3,7) [2,12)");
  }

  @Test
  void windowsOfWeeksAreExact() {
    assertThat(windows(SlidingWindows.of(60 * DAY, 30 * DAY), 30 * DAY - 1))
        .as(
            "the end of day 30 in size 60 days, slide 30 days. That is too long for an int, and too fine for a float")
        .isEqualTo("[-2592000000,2592000000) [0,5184000000)");
  }

  @Test
  void aHugeSizeIsExactToo() {
    assertThat(SlidingWindows.of(1L << 60, 1L << 59).assign(-1))
        .as("-1 in size 2^60, slide 2^59. A double cannot tell 2^60 - 1 from 2^60")
        .hasSize(2);
  }

  @Test
  void aHugeSlideMustNotOverflow() {
    assertThat(windows(SlidingWindows.of(10, 3L << 61), 1L << 62))
        .as("2^62 in size 10, slide 3 * 2^61. Adding the slide to a remainder can overflow")
        .isEqualTo("no window");
  }

  @Test
  void aTimestampMayLieInTenThousandWindows() {
    assertThat(SlidingWindows.of(20_000, 2).assign(0).size()).isEqualTo(10_000);
  }

  @Test
  void aWindowThatDoesNotFitALongIsRefused() {
    for (long timestamp : new long[] {Long.MAX_VALUE - 3, Long.MIN_VALUE + 3}) {
      assertThatIllegalArgumentException()
          .as(
              "%s in size 10, slide 5 is refused by name, which Window.around does for you",
              timestamp)
          .isThrownBy(() -> SlidingWindows.of(10, 5).assign(timestamp))
          .withMessageContaining("timestamp " + timestamp);
    }
  }

  @Test
  void nonsenseIsRefusedWhenItIsBuilt() {
    assertThatThrownBy(() -> SlidingWindows.of(-1, 5))
        .hasMessage("size must be positive, but is -1");
    assertThatThrownBy(() -> SlidingWindows.of(5, 0))
        .hasMessage("slide must be positive, but is 0");
    assertThatThrownBy(() -> SlidingWindows.of(20_001, 2))
        .hasMessageContainingAll("20001", "10001 windows");
  }

  @Test
  void aDurationMeansMilliseconds() {
    assertThat(windows(SlidingWindows.of(Duration.ofSeconds(2), Duration.ofSeconds(1)), 0))
        .isEqualTo("[-1000,1000) [0,2000)");
  }

  @Test
  void anAssignerKeepsNothingOfItsAnswers() {
    AssignerTrial.assertKeepsNothing(SlidingWindows.of(10, 5));
  }

  @Test
  void randomTimestampsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            AssignerTrial.random(
                random,
                scale,
                Layout.sliding(
                    random.nextLong(1, 13), random.nextLong(1, 16), random.nextLong(-15, 16))));
  }
}
