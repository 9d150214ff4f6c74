package ministream.tests.supplied;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.tests.supplied.Readings.TENS;
import static ministream.tests.supplied.Readings.at;
import static ministream.tests.supplied.Readings.inTens;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.StateMode.DISCARDING;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.PushSource;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.window.Scaled;
import ministream.window.Aggregator;
import ministream.window.Aggregators;
import ministream.window.EmissionType;
import ministream.window.Fired;
import ministream.window.Firing;
import ministream.window.SlicedWindows;
import ministream.window.SlidingWindows;
import ministream.window.StateMode;
import ministream.window.Trigger;
import ministream.window.TumblingWindows;
import ministream.window.Window;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;
import ministream.window.WindowableStream;
import ministream.window.WindowedStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The API around the exercises: how a job is built, and what is made of its emissions. */
@ExtendWith(StandardError.class)
class FluentApiTest {
  private final WindowedStream<String, Integer> windows =
      inTens(List.of(at(4), at(1), at(7), at(12), watermark(10), barrier(1)));
  private final WindowedStream<String, Integer> twiceFired =
      inTens(List.of(at(1), watermark(10), at(2)));

  private <R> R firstResult(Aggregator<Integer, ?, R> aggregator) {
    return runWindows(windows.aggregate(aggregator)).get(0).result();
  }

  private static WindowConfiguration.Builder<Integer> accumulating() {
    return WindowConfiguration.<Integer>builder().stateMode(ACCUMULATING);
  }

  private static WindowConfiguration<Integer> lenient(StateMode mode) {
    return WindowConfiguration.<Integer>builder().stateMode(mode).allowedLateness(5).build();
  }

  @Test
  void nonsensicalWindowsAreRefusedWhenTheyAreBuilt() {
    assertThatThrownBy(() -> TumblingWindows.of(0)).hasMessage("size must be positive, but is 0");
    assertThatThrownBy(() -> new Window(5, 5)).hasMessageContaining("[5,5)");
    assertThatThrownBy(() -> SlidingWindows.of(-1, 5))
        .hasMessage("size must be positive, but is -1");
    assertThatThrownBy(() -> SlidingWindows.of(5, 0))
        .hasMessage("slide must be positive, but is 0");
    assertThatThrownBy(() -> SlidingWindows.of(20_001, 2))
        .hasMessageContainingAll("20001", "10001 windows");
  }

  @Test
  void aDurationMeansMilliseconds() {
    Duration second = Duration.ofSeconds(1);

    assertThat(TumblingWindows.of(second).assign(1500)).hasToString("[[1000,2000)]");
    assertThat(TumblingWindows.of(second, Duration.ofMillis(7)).assign(7))
        .hasToString("[[7,1007)]");
    assertThat(SlidingWindows.of(Duration.ofSeconds(2), second).assign(0))
        .hasToString("[[-1000,1000), [0,2000)]");
  }

  @Test
  void windowsSortByStartAndThenByEnd() {
    assertThat(new Window(0, 10)).isLessThan(new Window(1, 5)).isLessThan(new Window(0, 11));
  }

  @Test
  void firedListsTheResultsAndWhatIsPending() {
    Fired<String, Integer, Integer> fired = runWindows(windows.aggregate(List::size));

    assertThat(fired).hasToString("[a [0,10) = 3]");
    assertThat(fired.pending()).hasToString("[a [10,20)]");
    assertThat(fired.finalResults()).hasToString("{a [0,10)=3}");
  }

  @Test
  void aSecondRunStartsWithNoPanes() {
    WindowResult<String, Integer, Integer> job = windows.aggregate(List::size);

    assertThat(runWindows(job)).hasToString("[a [0,10) = 3]");
    assertThat(runWindows(job))
        .as("the second run; is any state static?")
        .hasToString("[a [0,10) = 3]");
  }

  @Test
  void theAggregatorsFoldAsTheValuesCome() {
    assertThat(firstResult(Aggregators.count())).isEqualTo(3);
    assertThat(firstResult(Aggregators.sum(value -> value))).isEqualTo(12);
    assertThat(firstResult(Aggregators.mean(value -> value))).isEqualTo(4);
    assertThat(firstResult(Aggregators.min(Integer::compare))).isEqualTo(1);
    assertThat(firstResult(Aggregators.max(Integer::compare))).isEqualTo(7);
  }

  @Test
  void aComparatorOrdersTheKeysOnAnyNumberOfWorkers() {
    WindowableStream<Integer, Integer> keyed =
        Streams.of(List.of(at(2), at(3), at(1), watermark(10)))
            .apply(keyBy(value -> value, Comparator.<Integer>reverseOrder()));

    assertThat(runWindows(keyed.workers(3).hashedBy(key -> key).window(TENS).aggregate(List::size)))
        .extracting(Firing::key)
        .containsExactly(3, 2, 1);
  }

  @Test
  void aFailingFunctionStopsTheRunAndNamesItsPane() {
    assertThatThrownBy(() -> runWindows(windows.aggregate(values -> values.get(99))))
        .hasMessageStartingWith("key a, window [0,10): ")
        .hasCauseInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> firstResult(Aggregators.sum(value -> Long.MAX_VALUE)))
        .hasMessageStartingWith("key a, window [0,10): ")
        .hasCauseInstanceOf(ArithmeticException.class);
    assertThatThrownBy(windows.emissions().map(emission -> emission.result().get(99))::run)
        .hasMessageStartingWith("key a, window [0,10): ");
  }

  @Test
  void aNullKeyIsRefused() {
    WindowableStream<String, Integer> keyed =
        Streams.of(List.of(at(2))).apply(keyBy(value -> null));

    assertThatThrownBy(keyed.window(TENS).emissions()::run).hasMessage("the key of 2 is null");
  }

  @Test
  void withoutAConfigurationAPaneHasOneNormalEmission() {
    WindowEmission<String, List<Integer>> emission =
        new WindowEmission<>(
            "a", new Window(0, 10), List.of(4, 1, 7), EmissionType.NORMAL, 1, true);

    assertThat(windows.emissions().collectElements())
        .containsExactly(event(emission, 9), watermark(10), barrier(1));
  }

  @Test
  void theLastResultOfAPaneReplacesTheEarlierOnes() {
    WindowedStream<String, Integer> straggling =
        inTens(List.of(at(1), watermark(10), at(2), watermark(15), at(3)));

    for (Fired<String, Integer, ?> fired :
        List.of(
            runWindows(straggling.aggregate(List::size, Duration.ofMillis(5))),
            runWindows(straggling.aggregate(Aggregators.count(), Duration.ofMillis(5))))) {
      assertThat(fired).hasToString("[a [0,10) = 1, a [0,10) = 2]");
      assertThat(fired.finalResults()).hasToString("{a [0,10)=2}");
      assertThat(fired.late()).as("the side output, with timestamps").hasToString("[3@3]");
    }
    assertThatThrownBy(() -> straggling.aggregate(List::size, -1))
        .hasMessage("allowed lateness must not be negative, but is -1");
  }

  @Test
  void firedKeepsEachLateEventWithItsTimestamp() {
    Element<Integer> event = event(7, 1_700_000_000_001L);

    assertThat(
            runWindows(
                    inTens(List.of(watermark(Long.MAX_VALUE), event, event)).aggregate(List::size))
                .late())
        .hasToString("[7@1700000000001, 7@1700000000001]");
  }

  @Test
  void anUnassignedEventKeepsItsTimestamp() {
    WindowAssigner nowhere = timestamp -> List.of();
    WindowedStream<Integer, Integer> gap =
        Streams.of(List.of(event(3, 3_024_000_000L))).apply(keyBy(value -> value)).window(nowhere);

    assertThat(runWindows(gap.aggregate(List::size)).unassigned()).hasToString("[3@3024000000]");
  }

  @Test
  void aPaneThatHasOnlyFiredEarlyHasNoFinalResult() {
    Fired<String, Integer, Integer> fired =
        runWindows(
            inTens(List.of(at(1))).aggregate(List::size, accumulating().countTrigger(1).build()));

    assertThat(fired).hasSize(1);
    assertThat(fired.finalResults()).isEmpty();
  }

  @Test
  void aLiveProgramGetsEarlyResultsWhileItsInputIsQuiet() {
    AtomicLong now = new AtomicLong();
    List<List<Integer>> results = new ArrayList<>();
    PushSource<Integer> source = PushSource.create(value -> value, now::get);
    source.start(
        source.stream()
            .apply(keyBy(value -> "a"))
            .window(TENS)
            .emissions(accumulating().earlyTrigger(Duration.ofSeconds(1)).build())
            .sink(emission -> results.add(emission.result())));

    source.emit(3);
    now.set(1000);
    source.tick();

    assertThat(results).containsExactly(List.of(3));
  }

  @Test
  void theShorthandsAreTheTriggersAndNonsenseIsRefusedByName() {
    assertThat(accumulating().countTrigger(3).build().trigger()).isEqualTo(Trigger.count(3));
    assertThat(accumulating().earlyTrigger(3).build().trigger()).isEqualTo(Trigger.every(3));
    assertThatThrownBy(() -> accumulating().countTrigger(0))
        .hasMessage("count must be positive, but is 0");
    assertThatThrownBy(() -> accumulating().processingTimeTrigger(-1))
        .hasMessage("interval must not be negative, but is -1");
    assertThatThrownBy(() -> accumulating().allowedLateness(Duration.ofNanos(5)))
        .hasMessageStartingWith("allowed lateness is finer");
    assertThatThrownBy(() -> accumulating().countTrigger(1).earlyTrigger(1))
        .hasMessageContaining("already set");
  }

  @Test
  void anAggregateThatCanFireTwiceMustNameItsMode() {
    Aggregator<Integer, ?, Long> sum = Aggregators.sum(value -> value);
    var plain = WindowConfiguration.<Integer>builder().build();
    var lenient = WindowConfiguration.<Integer>builder().allowedLateness(5).build();
    var early = WindowConfiguration.<Integer>builder().countTrigger(1).build();
    List<Runnable> refused =
        List.of(
            () -> twiceFired.aggregate(sum, lenient),
            () -> twiceFired.aggregate(List::size, early),
            () -> twiceFired.emissions(sum, early),
            () -> twiceFired.aggregate(sum, plain).triggeredBy(pane -> true));

    assertThat(refused)
        .allSatisfy(
            job -> assertThatThrownBy(job::run).hasMessageContaining("names no state mode"));
    assertThat(runWindows(twiceFired.aggregate(sum, plain))).hasToString("[a [0,10) = 1]");
    assertThat(twiceFired.emissions(lenient).map(WindowEmission::result).collect())
        .containsExactly(List.of(1), List.of(2));
  }

  @Test
  void aBuiltConfigurationDoesNotFollowItsBuilder() {
    var builder = accumulating();
    var built = builder.build();

    builder.allowedLateness(5).stateMode(DISCARDING).countTrigger(1);

    assertThat(List.of(built.allowedLateness(), built.stateMode(), built.trigger()))
        .containsExactly(0L, ACCUMULATING, Trigger.eventTime());
  }

  @Test
  void slicesTakeAnOverlapThatThePlainOperatorRefuses() {
    Duration day = Duration.ofDays(1);
    Duration second = Duration.ofSeconds(1);
    List<Element<Integer>> input = List.of(event(1, 0), event(2, 1_500), watermark(Long.MAX_VALUE));
    long[] total = new long[1];

    Jobs.underOneKey(input, SlicedWindows.of(day, second))
        .aggregate(Aggregators.<Integer>sum(value -> value))
        .emissions()
        .sink(sum -> total[0] += sum.result())
        .run();

    assertThat(total[0]).isEqualTo(3 * 86_400);
    assertThatThrownBy(() -> SlidingWindows.of(day, second)).hasMessageEndingWith("limit is 10000");
    assertThatThrownBy(() -> SlicedWindows.of(10_000_001, 1)).hasMessageEndingWith("is 10000000");
  }

  @Test
  void theModesWorkWithAnIncrementalAggregator() {
    Aggregator<Integer, ?, Long> sum = Aggregators.sum(value -> value);

    assertThat(twiceFired.emissions(sum, lenient(DISCARDING)).map(WindowEmission::result).collect())
        .containsExactly(1L, 2L);
    assertThat(
            twiceFired
                .emissions(sum, lenient(ACCUMULATING_AND_RETRACTING))
                .map(WindowEmission::result)
                .collect())
        .containsExactly(1L, 1L, 3L);
  }

  @Test
  void firedLeavesOutRetractionsAndDoesNotMistakeAPartForTheWhole() {
    Fired<String, Integer, Integer> retracting =
        runWindows(twiceFired.aggregate(List::size, lenient(ACCUMULATING_AND_RETRACTING)));

    assertThat(retracting).hasToString("[a [0,10) = 1, a [0,10) = 2]");
    assertThat(retracting.emissions()).hasSize(3);
    assertThatThrownBy(
            runWindows(twiceFired.aggregate(List::size, lenient(DISCARDING)))::finalResults)
        .hasMessageStartingWith("a [0,10) fired in parts");
  }

  @Test
  void aDiscardingPaneThatFiredOnceHasAFinalResult() {
    WindowedStream<String, Integer> onceFired = inTens(List.of(at(1), at(2), watermark(10)));

    assertThat(runWindows(onceFired.aggregate(List::size, lenient(DISCARDING))).finalResults())
        .hasToString("{a [0,10)=2}");
  }

  @Test
  void aSecondWindowCanAddUpDiscardingResults() {
    DataStream<WindowEmission<String, Long>> counts =
        inTens(List.of(at(1), watermark(10), at(2), at(13), watermark(20)))
            .emissions(Aggregators.count(), lenient(DISCARDING));

    Fired<String, WindowEmission<String, Long>, Long> totals =
        runWindows(
            counts
                .apply(keyBy(WindowEmission::key))
                .window(Layout.tumbling(20, 0)::windowsHolding)
                .aggregate(Aggregators.sum(WindowEmission::result), 5));

    assertThat(totals).hasToString("[a [0,20) = 3]");
  }

  @Test
  void inEveryModeAConsumerEndsUpWithTheBatchGrouping() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ConsumerTrial(
                Scaled.scenario(
                    random, scale, RandomScenarios.inAnyMode(random, RandomScenarios.job(random)))),
        4);
  }
}
