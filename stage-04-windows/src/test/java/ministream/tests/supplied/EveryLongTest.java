package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.tests.scenario.RandomScenarios.inAnyMode;
import static ministream.tests.scenario.RandomScenarios.job;
import static ministream.tests.scenario.RandomScenarios.sessionJob;
import static ministream.tests.supplied.Jobs.underOneKey;
import static ministream.tests.supplied.Readings.at;
import static ministream.tests.supplied.Readings.inTens;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Scale;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.window.Scaled;
import ministream.tests.window.ScenarioTrial;
import ministream.tests.window.Story;
import ministream.tests.window.UsersChoice;
import ministream.window.Fired;
import ministream.window.PaneStatistics;
import ministream.window.SlicedWindows;
import ministream.window.SlidingWindows;
import ministream.window.Trigger;
import ministream.window.TumblingWindows;
import ministream.window.Window;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The reference is exact for every {@code long}, also beyond the range that is graded. */
@ExtendWith(StandardError.class)
class EveryLongTest {
  private static final long MIN = Long.MIN_VALUE;
  private static final long MAX = Long.MAX_VALUE;

  @Test
  void subtractingTheOffsetDoesNotOverflow() {
    assertThat(TumblingWindows.of(10, MIN).assign(5)).hasToString("[[2,12)]");
    assertThat(SlidingWindows.of(10, 5, MIN).assign(6)).hasToString("[[-3,7), [2,12)]");
  }

  @Test
  void norDoesAHugeSizeOrSlide() {
    assertThat(TumblingWindows.of(MAX).assign(5)).containsExactly(new Window(0, MAX));
    assertThat(SlidingWindows.of(10, 3L << 61).assign(1L << 62)).isEmpty();
  }

  @Test
  void aWindowThatDoesNotFitALongIsRefusedByItsTimestamp() {
    assertRefused(TumblingWindows.of(10), MAX, MIN);
    assertRefused(SlidingWindows.of(10, 5), MAX - 3, MIN + 3);
  }

  @Test
  void aSliceThatFitsIsRefusedIfOneOfItsWindowsDoesNot() {
    assertRefused(SlicedWindows.of(100, 10), MAX - 50, MIN + 50);
    assertThat(count(SlicedWindows.of(1, 10), MAX).unassigned())
        .as("a timestamp in a gap has no window that could fail to fit")
        .hasSize(1);
  }

  private static Fired<String, Integer, Integer> count(WindowAssigner windows, long timestamp) {
    return runWindows(underOneKey(List.of(event(1, timestamp)), windows).aggregate(List::size));
  }

  private static void assertRefused(WindowAssigner windows, long... timestamps) {
    for (long timestamp : timestamps) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> count(windows, timestamp))
          .withMessageContaining("timestamp " + timestamp + " lies in a window whose bounds");
    }
  }

  @Test
  void timestampsAndOffsetsAtTheLimitsGetTheOraclesWindowsOrAreRefused() {
    SplittableRandom random = new SplittableRandom(4711);
    for (int round = 0; round < 800; round++) {
      Layout small = RandomScenarios.layout(random);
      Layout layout = small.resized(small.size(), small.slide(), atALimit(random));
      long timestamp = atALimit(random);

      assertThat(answer(layout.assigner(), timestamp, IllegalArgumentException.class))
          .as("%s in %s", timestamp, layout)
          .isEqualTo(answer(layout::windowsHolding, timestamp, ArithmeticException.class));
    }
  }

  private static long atALimit(SplittableRandom random) {
    return random.nextBoolean() ? MIN + random.nextLong(30) : MAX - random.nextLong(30);
  }

  private static String answer(WindowAssigner assigner, long timestamp, Class<?> refusal) {
    try {
      return assigner.assign(timestamp).toString();
    } catch (RuntimeException e) {
      return refusal.isInstance(e) ? "refused" : e.toString();
    }
  }

  @Test
  void windowsFarApartOnBothSidesOfZeroFallDueInOrder() {
    Story.tumbling(10)
        .event("a", 5_000_000_000_000_000_000L)
        .event("a", -5_000_000_000_000_000_000L)
        .watermark(0)
        .gives("a [-5000000000000000000,-4999999999999999990) = [2]")
        .check("The difference of two times can overflow. Compare them with Long.compare.");
  }

  @Test
  void aWindowMaySpanAllOfTime() {
    Window all = new Window(MIN, MAX);
    var windows =
        underOneKey(
            List.of(watermark(MIN), at(1), watermark(MAX - 1), at(2), watermark(MAX)),
            timestamp -> List.of(all));

    assertThat(runWindows(windows.aggregate(List::size))).hasToString("[a " + all + " = 2]");
  }

  @Test
  void endPlusLatenessSaturates() {
    Story.tumbling(10)
        .lateness(Long.MAX_VALUE - 5)
        .watermark(Long.MAX_VALUE - 1)
        .event("a", 3)
        .gives("a [0,10) = [1] LATE")
        .endOfTime()
        .event("a", 4)
        .gives("late: value 2")
        .check("A sum that would pass Long.MAX_VALUE counts as Long.MAX_VALUE, the end of time.");
  }

  @Test
  void theLongestIntervalDoesNotOverflow() {
    Story.tumbling(10)
        .trigger(new AfterTime(Long.MAX_VALUE))
        .tick(5)
        .event("a", 1)
        .tick(6)
        .check("A time plus an interval may not fit a long.");
  }

  @Test
  void elapsedTimeSaturates() {
    List<PaneStatistics> asked = new ArrayList<>();
    Trigger never = pane -> !asked.add(pane);

    inTens(List.of(watermark(0), tick(MIN), at(1), tick(MAX)))
        .emissions(WindowConfiguration.builder().trigger(never).build())
        .run();

    assertThat(asked).map(PaneStatistics::elapsed).containsExactly(0L, MAX);
  }

  @Test
  void sessionsMayLieAtBothLimitsOfLong() {
    long low = Long.MIN_VALUE;
    long high = Long.MAX_VALUE - 5;
    new Story(Layout.sessions(5))
        .event("a", high)
        .event("a", low)
        .watermark(0)
        .gives("a [%s,%s) = [2]".formatted(low, low + 5))
        .endOfTime()
        .gives("a [%s,%s) = [1]".formatted(high, high + 5))
        .check("Compare times with < or Long.compare. Their difference may overflow.");
  }

  @Test
  void slicedWindowsMayBeAsLongAsALongAllows() {
    long size = Long.MAX_VALUE - 1;
    long slide = Long.MAX_VALUE / 2 + 5;
    new Story(Layout.sliding(size, slide, 0).inSlices())
        .event("a", 1)
        .endOfTime()
        .gives("a [%s,%s) = [1]".formatted(-slide, size - slide), "a [0,%s) = [1]".formatted(size))
        .check("Both windows fit a long. The next does not, so do not build it.");
  }

  @Test
  void randomStreamsAgreeWithTheOracleInEveryKindOfJob() {
    List<Function<SplittableRandom, Job>> kinds =
        List.of(
            RandomScenarios::job,
            random -> inAnyMode(random, job(random)),
            random -> inAnyMode(random, sessionJob(random)),
            random -> Job.of(job(random).layout().inSlices(), job(random).allowedLateness()));
    for (Function<SplittableRandom, Job> kind : kinds) {
      Oracle.agreesOnEveryLong(
          (random, scale) -> new ScenarioTrial(Scaled.scenario(random, scale, kind.apply(random))));
    }
  }

  @Test
  void soDoThoseWithAUsersKeysAndWindows() {
    Oracle.agreesOnEveryLong(
        (random, scale) ->
            UsersChoice.keysAndWindows(
                random, scale, Scaled.scenario(random, scale, inAnyMode(random, job(random)))));
  }

  @Test
  void theOracle_sWindowsAreThoseThatHoldTheTimestamp() {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 3000; trial++) {
      Scale scale = List.of(Scale.values()).get(trial % Scale.values().length);
      Layout layout =
          Layout.sliding(
              scale.span(random.nextLong(1, 13)) + random.nextLong(2),
              scale.span(random.nextLong(1, 13)),
              random.nextBoolean() ? random.nextLong() : random.nextLong(-15, 16));
      long timestamp = scale.time(random.nextLong(-40, 41), random);

      assertThat(layout.windowsHolding(timestamp))
          .as("%s in %s", timestamp, layout)
          .isEqualTo(triedOneByOne(layout, BigInteger.valueOf(timestamp)));
    }
  }

  /** Tries the windows near the time, in numbers that cannot overflow. */
  private static List<Window> triedOneByOne(Layout layout, BigInteger time) {
    BigInteger slide = BigInteger.valueOf(layout.slide());
    BigInteger size = BigInteger.valueOf(layout.size());
    BigInteger offset = BigInteger.valueOf(layout.offset());
    BigInteger slidesToNearby = time.subtract(size).subtract(offset).divide(slide);
    List<Window> windows = new ArrayList<>();
    for (BigInteger start = offset.add(slidesToNearby.multiply(slide));
        start.compareTo(time) <= 0;
        start = start.add(slide)) {
      if (time.compareTo(start.add(size)) < 0) {
        windows.add(new Window(start.longValueExact(), start.add(size).longValueExact()));
      }
    }
    return windows;
  }
}
