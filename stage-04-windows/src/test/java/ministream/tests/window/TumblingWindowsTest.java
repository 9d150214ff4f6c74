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
import ministream.window.TumblingWindows;
import ministream.window.Window;
import org.junit.jupiter.api.Test;

@Exercise("4.1")
class TumblingWindowsTest {
  @Test
  void aTimestampLiesInOneWindow() {
    assertThat(windows(TumblingWindows.of(10), 13)).as("13 in size 10").isEqualTo("[10,20)");
  }

  @Test
  void aWindowIncludesItsStartAndExcludesItsEnd() {
    assertThat(windows(TumblingWindows.of(10), 19)).as("19 in size 10").isEqualTo("[10,20)");
    assertThat(windows(TumblingWindows.of(10), 20)).as("20 in size 10").isEqualTo("[20,30)");
  }

  @Test
  void aNegativeTimestampRoundsDownNotTowardsZero() {
    assertThat(windows(TumblingWindows.of(5), -7))
        .as("-7 in size 5. Java's % and / round towards zero: -7 % 5 is -2, not 3")
        .isEqualTo("[-10,-5)");
    assertThat(windows(TumblingWindows.of(5), -5)).as("-5 in size 5").isEqualTo("[-5,0)");
  }

  @Test
  void anOffsetShiftsEveryWindow() {
    assertThat(windows(TumblingWindows.of(10, 3), 12))
        .as("12 in size 10, offset 3")
        .isEqualTo("[3,13)");
    assertThat(windows(TumblingWindows.of(10, 3), 2))
        .as("2 in size 10, offset 3")
        .isEqualTo("[-7,3)");
    assertThat(windows(TumblingWindows.of(10, -27), 12))
        .as("12 in size 10, offset -27")
        .isEqualTo("[3,13)");
  }

  @Test
  void windowsOfWeeksAreExact() {
    assertThat(windows(TumblingWindows.of(30 * DAY), 29 * DAY))
        .as("day 29 in size 30 days. An int holds only 24 days of milliseconds")
        .isEqualTo("[0,2592000000)");
    assertThat(windows(TumblingWindows.of(30 * DAY, 28 * DAY), 1_700_000_000_000L))
        .as("1700000000000 in size 30 days, offset 28 days")
        .isEqualTo("[1697587200000,1700179200000)");
  }

  @Test
  void subtractingTheOffsetMustNotOverflow() {
    assertThat(windows(TumblingWindows.of(10, Long.MIN_VALUE), 5))
        .as("5 in size 10, offset Long.MIN_VALUE. Reduce both modulo the size before you subtract")
        .isEqualTo("[2,12)");
  }

  @Test
  void aHugeSizeMustNotOverflowEither() {
    assertThat(windows(TumblingWindows.of(Long.MAX_VALUE), 5))
        .as("5 in size Long.MAX_VALUE. Adding the size to a remainder can overflow")
        .isEqualTo("[0," + Long.MAX_VALUE + ")");
  }

  @Test
  void aWindowThatDoesNotFitALongIsRefused() {
    for (long timestamp : new long[] {Long.MAX_VALUE, Long.MIN_VALUE}) {
      assertThatIllegalArgumentException()
          .as("%s in size 10 is refused by name, which Window.around does for you", timestamp)
          .isThrownBy(() -> TumblingWindows.of(10).assign(timestamp))
          .withMessageContaining("timestamp " + timestamp);
    }
  }

  @Test
  void aSizeIsPositiveAndADurationMeansMilliseconds() {
    assertThatThrownBy(() -> TumblingWindows.of(0)).hasMessage("size must be positive, but is 0");
    assertThatThrownBy(() -> new Window(5, 5)).hasMessageContaining("[5,5)");
    assertThat(windows(TumblingWindows.of(Duration.ofSeconds(1)), 1500)).isEqualTo("[1000,2000)");
    assertThat(windows(TumblingWindows.of(Duration.ofSeconds(1), Duration.ofMillis(7)), 7))
        .isEqualTo("[7,1007)");
  }

  @Test
  void windowsSortByStartAndThenByEnd() {
    assertThat(new Window(0, 10)).isLessThan(new Window(1, 5)).isLessThan(new Window(0, 11));
  }

  @Test
  void anAssignerKeepsNothingOfItsAnswers() {
    AssignerTrial.assertKeepsNothing(TumblingWindows.of(10));
  }

  @Test
  void randomTimestampsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            AssignerTrial.random(
                random, scale, Layout.tumbling(random.nextLong(1, 13), random.nextLong(-15, 16))));
  }
}
