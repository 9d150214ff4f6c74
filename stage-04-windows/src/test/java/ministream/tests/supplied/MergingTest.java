package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.tests.supplied.Jobs.underOneKey;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.DoubleStream;
import ministream.source.Element;
import ministream.window.Aggregator;
import ministream.window.Aggregators;
import ministream.window.MergingAggregator;
import ministream.window.SessionWindows;
import ministream.window.SlicedWindows;
import ministream.window.SlidingWindows;
import ministream.window.StateMode;
import ministream.window.TumblingWindows;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import org.junit.jupiter.api.Test;

/** The built-in aggregators' merges, what merging costs, and the jobs that are refused. */
class MergingTest {
  private final AtomicLong merges = new AtomicLong();
  private final Aggregator<Integer, Long, Long> countingMerges =
      MergingAggregator.of(
          () -> 0L,
          (count, value) -> count + 1,
          (earlier, later) -> {
            merges.incrementAndGet();
            return earlier + later;
          },
          count -> count);

  /** An event at each time, up to so far out of order, with a watermark after each. */
  private static List<Element<Integer>> events(int count, int disorder) {
    SplittableRandom random = new SplittableRandom(4711);
    List<Element<Integer>> input = new ArrayList<>();
    for (int time = 0; time < count; time++) {
      input.add(event(random.nextInt(100), time - random.nextInt(disorder + 1)));
      input.add(watermark(time));
    }
    input.add(watermark(Long.MAX_VALUE));
    return input;
  }

  @Test
  void eachBuiltInAggregatorGivesTheSameFromSlices() {
    List<Element<Integer>> input = events(300, 40);
    List<Aggregator<Integer, ?, ?>> aggregators =
        List.of(
            Aggregators.count(),
            Aggregators.sum(value -> value),
            Aggregators.mean(value -> value),
            Aggregators.<Integer>min(Comparator.naturalOrder()),
            Aggregators.<Integer>max(Comparator.naturalOrder()));

    for (Aggregator<Integer, ?, ?> aggregator : aggregators) {
      assertThat(
              runWindows(underOneKey(input, SlicedWindows.of(31, 3, 1)).aggregate(aggregator, 5))
                  .emissions())
          .isEqualTo(
              runWindows(underOneKey(input, SlidingWindows.of(31, 3, 1)).aggregate(aggregator, 5))
                  .emissions());
    }
  }

  @Test
  void ofEqualValuesSlicesGiveTheFirstToArrive() {
    List<Element<Integer>> input = events(300, 40);
    Comparator<Integer> byTens = Comparator.comparingInt(value -> value / 10);

    for (Aggregator<Integer, ?, Integer> pick :
        List.<Aggregator<Integer, ?, Integer>>of(
            Aggregators.min(byTens), Aggregators.max(byTens))) {
      assertThat(runWindows(underOneKey(input, SlicedWindows.of(31, 3)).aggregate(pick, 5)))
          .isEqualTo(runWindows(underOneKey(input, SlidingWindows.of(31, 3)).aggregate(pick, 5)));
    }
    List<Element<Integer>> tie = List.of(event(11, 4), event(12, 1), watermark(5));
    assertThat(
            runWindows(underOneKey(tie, SlicedWindows.of(5, 5)).aggregate(Aggregators.max(byTens))))
        .hasToString("[a [0,5) = 11]");
  }

  @Test
  void theMeanIsThatOfTheJdk() {
    for (double[] values :
        List.of(
            new double[] {1e16, 1, 1, 0.1, -1e16}, new double[] {1, Double.POSITIVE_INFINITY, 1})) {
      List<Element<Double>> input =
          new ArrayList<>(DoubleStream.of(values).mapToObj(value -> event(value, 1)).toList());
      input.add(watermark(10));

      assertThat(
              runWindows(
                      underOneKey(input, TumblingWindows.of(10))
                          .aggregate(Aggregators.<Double>mean(value -> value)))
                  .get(0)
                  .result())
          .isEqualTo(DoubleStream.of(values).summaryStatistics().getAverage());
    }
  }

  /** The mean of the window [0,10), of which the first value is in a slice of its own. */
  private static double slicedMeanOf(double first, double... others) {
    List<Element<Double>> input = new ArrayList<>(List.of(event(first, 1)));
    DoubleStream.of(others).forEach(value -> input.add(event(value, 6)));
    input.add(watermark(10));
    var job =
        underOneKey(input, SlicedWindows.of(10, 5))
            .aggregate(Aggregators.<Double>mean(value -> value));
    return runWindows(job).get(1).result();
  }

  @Test
  void aMergedMeanKeepsTheRoundingErrorAndTheInfinitiesOfItsParts() {
    assertThat(slicedMeanOf(-1e16, 1e16, 1)).isEqualTo(1.0 / 3);
    assertThat(slicedMeanOf(1, Double.POSITIVE_INFINITY)).isEqualTo(Double.POSITIVE_INFINITY);
    assertThat(slicedMeanOf(0x1p53, 1)).isEqualTo(0x1p52);
  }

  @Test
  void aBridgedSessionsMeanKeepsTheSignOfAnInfinity() {
    List<Element<Double>> input =
        List.of(event(1.0, 1), event(Double.POSITIVE_INFINITY, 11), event(1.0, 6), watermark(99));

    assertThat(
            runWindows(
                underOneKey(input, SessionWindows.withGap(5))
                    .aggregate(Aggregators.<Double>mean(value -> value))))
        .hasToString("[a [1,16) = Infinity]");
  }

  @Test
  void slicesWithStragglersLeaveTheSameWindowsPending() {
    List<Element<Integer>> input = events(300, 40).subList(0, 600);
    SlicedWindows sliced = SlicedWindows.of(31, 3);
    SlidingWindows plain = SlidingWindows.of(31, 3);

    assertThat(sliced.assign(7)).isEqualTo(plain.assign(7));
    assertThat(runWindows(underOneKey(input, sliced).aggregate(Aggregators.count())).pending())
        .isNotEmpty()
        .isEqualTo(runWindows(underOneKey(input, plain).aggregate(Aggregators.count())).pending());
  }

  @Test
  void firingASlicedWindowDoesNotCostItsOverlap() {
    var fired =
        runWindows(
            underOneKey(events(3_000, 3), SlicedWindows.of(360, 1)).aggregate(countingMerges));

    assertThat(fired).hasSizeGreaterThan(3_000);
    assertThat(merges.get()).isLessThan(10L * fired.size());
  }

  @Test
  void norDoesAnEventFarBehindTheWatermark() {
    List<Element<Integer>> input = events(3_000, 1_000);

    var fired =
        runWindows(underOneKey(input, SlicedWindows.of(1_000, 1)).aggregate(countingMerges));

    assertThat(merges.get()).as("a few for each level of a tree").isLessThan(40L * 3_000);
    assertThat(fired)
        .isEqualTo(
            runWindows(
                underOneKey(input, SlidingWindows.of(1_000, 1)).aggregate(Aggregators.count())));
  }

  /**
   * Copies show as memory that is allocated. A copy at each merge would be 40 kB for each event.
   */
  @Test
  void aSessionThatGrowsBackwardsIsNotCopiedAtEachMerge() {
    List<Element<Integer>> input = new ArrayList<>();
    for (int at = 0; at < 20_000; at++) {
      input.add(event(at, -(at ^ 1) * 8L));
    }
    input.add(watermark(99));
    var job = underOneKey(input, SessionWindows.withGap(10)).aggregate(Aggregators.items());
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();

    List<Integer> session = runWindows(job).get(0).result();

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4_000L * 20_000);
    assertThat(session).hasSize(20_000).startsWith(19_998, 19_996).endsWith(19_997, 19_999);
  }

  @Test
  void extendingASessionMergesNothing() {
    var fired =
        runWindows(
            underOneKey(events(1_000, 0), SessionWindows.withGap(5)).aggregate(countingMerges));

    assertThat(fired).hasToString("[a [0,1004) = 1000]");
    assertThat(merges).hasValue(0);
  }

  @Test
  void aDiscardingSessionThatFiredBeforeItWasMergedHasNoFinalResult() {
    var discarding =
        WindowConfiguration.<Integer>builder()
            .stateMode(StateMode.DISCARDING)
            .allowedLateness(9)
            .build();
    var input =
        List.of(
            event(1, 1), Element.<Integer>watermark(6), event(2, 4), Element.<Integer>watermark(9));

    assertThatThrownBy(
            runWindows(
                    underOneKey(input, SessionWindows.withGap(5)).aggregate(List::size, discarding))
                ::finalResults)
        .hasMessageStartingWith("a [1,6) fired in parts");
  }

  @Test
  void whatCannotRunIsRefusedWhenItIsBuilt() {
    var sliced =
        underOneKey(events(1, 0), SlicedWindows.of(Duration.ofSeconds(2), Duration.ofSeconds(1)));
    var early = WindowConfiguration.<Integer>builder().stateMode(ACCUMULATING).countTrigger(2);
    Aggregator<Integer, Long, Long> plain =
        Aggregator.of(() -> 0L, (sum, value) -> sum + value, sum -> sum);

    for (WindowAssigner windows :
        List.of(SlicedWindows.of(2, 1), SessionWindows.withGap(Duration.ofSeconds(1)))) {
      assertThatThrownBy(() -> underOneKey(events(1, 0), windows).aggregate(plain))
          .hasMessageContaining(windows + " need a MergingAggregator");
    }
    assertThatThrownBy(() -> sliced.aggregate(List::size, early.build()))
        .hasMessageContaining("trigger");
    assertThatThrownBy(() -> sliced.aggregate(List::size).triggeredBy(pane -> true))
        .hasMessageContaining("trigger");
    assertThatThrownBy(() -> sliced.emissions(WindowConfiguration.builder().build()))
        .hasMessageContaining("DISCARDING");
    assertThatThrownBy(() -> SlicedWindows.of(10, 0))
        .hasMessage("slide must be positive, but is 0");
    assertThatThrownBy(() -> SessionWindows.withGap(0))
        .hasMessage("gap must be positive, but is 0");
  }
}
