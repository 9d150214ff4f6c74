package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.tests.supplied.Jobs.restartedAt;
import static ministream.tests.supplied.Jobs.snapshotAfter;
import static ministream.tests.supplied.Jobs.underOneKey;
import static ministream.watermark.Watermarks.eventTimeTicks;
import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.processingTime;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.runWindows;
import static ministream.window.Windows.windowAll;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Watermark;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;
import ministream.window.SlicedWindows;
import ministream.window.SlidingWindows;
import ministream.window.SnapshotFormat;
import ministream.window.StateMode;
import ministream.window.TumblingWindows;
import ministream.window.Window;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;
import org.junit.jupiter.api.Test;

/** The small things that a job of one's own needs, each against a batch computation. */
class EverydayJobsTest {
  private static final SnapshotFormat FORMAT = SnapshotFormat.standard();

  @Test
  void aSumOfDoublesIsRightToTheLastDigitsAlsoWhenMergedOrRestored() {
    SplittableRandom random = new SplittableRandom(7);
    List<Element<Double>> input = new ArrayList<>(List.of(event(1e9, 0)));
    BigDecimal exact = new BigDecimal("1e9");
    for (int at = 0; at < 20_000; at++) {
      double price = random.nextInt(1, 4) / 10.0;
      input.add(event(price, random.nextInt(1_000)));
      exact = exact.add(new BigDecimal(price));
    }
    input.add(Element.marker(Watermark.END));

    for (WindowAssigner windows : List.of(TumblingWindows.of(1_000), SessionWindows.withGap(2))) {
      assertThat(
              restartedAt(
                      9_000,
                      input,
                      FORMAT,
                      part ->
                          underOneKey(part, windows)
                              .aggregate(Aggregators.sumOfDoubles(price -> price)))
                  .get(0)
                  .result())
          .isCloseTo(exact.doubleValue(), within(2 * Math.ulp(1e9)));
    }
  }

  @Test
  void aReductionKeepsTheOrderOfASessionsValuesAcrossARestart() {
    SplittableRandom random = new SplittableRandom(8);
    for (int round = 0; round < 100; round++) {
      List<Element<String>> input = new ArrayList<>();
      random.ints(20, 0, 60).forEach(time -> input.add(event(time + " ", time)));
      input.add(Element.marker(Watermark.END));
      WindowAssigner windows =
          round % 2 == 0 ? SessionWindows.withGap(4) : SlidingWindows.of(10, 5);

      assertThat(
              restartedAt(
                  random.nextInt(20),
                  input,
                  FORMAT,
                  part ->
                      underOneKey(part, windows).aggregate(Aggregators.reducing(String::concat))))
          .isEqualTo(
              underOneKey(input, windows)
                  .aggregate(all -> String.join("", all))
                  .emissions()
                  .collect());
    }
  }

  @Test
  void aSnapshotOfAMeanIsNoSumOfDoubles() {
    Function<List<Element<Double>>, WindowResult<String, Double, Double>> mean =
        input -> underOneKey(input, TumblingWindows.of(9)).aggregate(Aggregators.mean(it -> it));
    var sum =
        underOneKey(List.<Element<Double>>of(), TumblingWindows.of(9))
            .aggregate(Aggregators.sumOfDoubles(it -> it));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> sum.restoredFrom(FORMAT, snapshotAfter(List.of(), FORMAT, mean)))
        .withMessageEndingWith("the snapshot has mean, and this job sumOfDoubles");
  }

  @Test
  void processingTimeWindowsGroupByArrivalAndLoseNothing() {
    SplittableRandom random = new SplittableRandom(9);
    List<Element<Integer>> input = new ArrayList<>();
    Map<Long, List<Integer>> batch = new TreeMap<>();
    long latest = Long.MIN_VALUE;
    for (int at = 0; at < 2_000; at++) {
      long clock = at - 500L - random.nextInt(20); // It sometimes goes back.
      latest = Math.max(latest, clock);
      input.addAll(
          List.of(tick(clock), event(at, random.nextLong()), Element.watermark(random.nextLong())));
      batch.computeIfAbsent(Math.floorDiv(latest, 10), any -> new ArrayList<>()).add(at);
    }

    assertThat(
            DataStream.from(input)
                .apply(processingTime())
                .apply(finalWatermark())
                .apply(windowAll(TumblingWindows.of(10)))
                .emissions()
                .collect())
        .map(WindowEmission::result)
        .containsExactlyElementsOf(batch.values());
  }

  @Test
  void withEventTimeTicksAListGivesEarlyResultsAtIntervalsOfEventTime() {
    SplittableRandom random = new SplittableRandom(10);
    for (int round = 0; round < 100; round++) {
      List<Long> times = random.longs(40, 0, 200).sorted().distinct().boxed().toList();
      long interval = random.nextInt(1, 30);
      List<Long> batch = new ArrayList<>();
      long lastFiring = times.get(0);
      for (int at = 0; at < times.size(); at++) {
        if (times.get(at) - lastFiring >= interval) {
          lastFiring = times.get(at);
          batch.add(at + 1L);
        }
      }
      var early =
          WindowConfiguration.builder()
              .processingTimeTrigger(interval)
              .stateMode(StateMode.ACCUMULATING)
              .build();

      assertThat(
              runWindows(
                  DataStream.from(times, time -> time)
                      .apply(watermarks(0))
                      .apply(eventTimeTicks())
                      .apply(windowAll(TumblingWindows.of(1_000)))
                      .aggregate(Aggregators.count(), early)))
          .map(firing -> firing.result())
          .isNotEmpty()
          .isEqualTo(batch);
    }
  }

  @Test
  void aWindowsBoundsAreInstants() {
    assertThat(new Window(-1, 60_000).startInstant()).hasToString("1969-12-31T23:59:59.999Z");
    assertThat(new Window(-1, 60_000).endInstant()).hasToString("1970-01-01T00:01:00Z");
  }

  /** Java infers the closest type that they share, so this compiles only if that type is public. */
  @Test
  void assignersOfDifferentClassesCanBeMixedInOneExpression() {
    assertThat(Stream.of(TumblingWindows.of(4), SlidingWindows.of(4, 4)).map(it -> it.assign(0)))
        .containsOnly(List.of(new Window(0, 4)));
    assertThat(Stream.of(SessionWindows.withGap(4), SlicedWindows.of(4, 4)).map(it -> it.assign(0)))
        .containsOnly(List.of(new Window(0, 4)));
  }

  @Test
  void aMissingFunctionIsRefusedByName() {
    assertThatNullPointerException()
        .isThrownBy(() -> Aggregators.reducing(null))
        .withMessage("operator");
    assertThatNullPointerException()
        .isThrownBy(() -> Aggregators.sumOfDoubles(null))
        .withMessage("amountOf");
  }
}
