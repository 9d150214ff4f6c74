package ministream.tests.window;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.tests.window.Readings.TENS;
import static ministream.tests.window.Readings.at;
import static ministream.tests.window.Readings.inTens;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.StateMode.DISCARDING;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.TriggerRule;
import ministream.window.Aggregator;
import ministream.window.Aggregators;
import ministream.window.EmissionType;
import ministream.window.Fired;
import ministream.window.StateMode;
import ministream.window.Window;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.WindowedStream;
import org.junit.jupiter.api.Test;

/** Stragglers make the panes fire again here, so that only the last tests need a trigger. */
@Exercise(value = "4.6", advanced = true)
class StateModesTest {
  private final WindowedStream<String, Integer> twiceFired =
      inTens(List.of(at(1), watermark(10), at(2)));

  private static WindowConfiguration<Integer> lenient(StateMode mode) {
    return WindowConfiguration.<Integer>builder().stateMode(mode).allowedLateness(5).build();
  }

  @Test
  void discardingEmitsOnlyWhatIsNew() {
    Script.tumbling(10)
        .lateness(5)
        .mode(DISCARDING)
        .event("a", 1)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .event("a", 2)
        .gives("a [0,10) = [2] LATE")
        .check("A discarding pane lets go of its values as it fires them.");
  }

  @Test
  void aRetractionRepeatsTheOldResultBeforeTheNewOne() {
    Script.tumbling(10)
        .lateness(5)
        .mode(ACCUMULATING_AND_RETRACTING)
        .event("a", 1)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .event("a", 2)
        .gives("a [0,10) = [1] RETRACTION", "a [0,10) = [1, 2] LATE")
        .event("a", 3)
        .gives("a [0,10) = [1, 2] RETRACTION", "a [0,10) = [1, 2, 3] LATE")
        .check("A retraction has the result and the number of the emission that it withdraws.");
  }

  @Test
  void anEmissionIsNeverEmpty() {
    Script.tumbling(10)
        .mode(DISCARDING)
        .trigger(new TriggerRule.AfterCount(1))
        .event("a", 1)
        .gives("a [0,10) = [1] EARLY")
        .watermark(10)
        .check("The early firing took everything, so there is nothing to say on time.");
  }

  @Test
  void aRetractionIsNeverFinal() {
    Script.tumbling(10)
        .mode(ACCUMULATING_AND_RETRACTING)
        .trigger(new TriggerRule.AfterCount(1))
        .event("a", 1)
        .gives("a [0,10) = [1] EARLY")
        .watermark(10)
        .gives("a [0,10) = [1] RETRACTION", "a [0,10) = [1]")
        .check("The new result follows it, even if that is the same again.");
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
  void newEventsAreReportedEvenIfTheResultIsTheSameOrLooksLikeNothing() {
    for (Object same : List.of(0L, List.of())) {
      assertThat(runWindows(twiceFired.aggregate(values -> same, lenient(DISCARDING))).emissions())
          .as("the emissions of a discarding pane whose result is always %s", same)
          .hasSize(2);
      assertThat(
              runWindows(twiceFired.aggregate(values -> same, lenient(ACCUMULATING_AND_RETRACTING)))
                  .emissions())
          .as("the emissions of a retracting pane whose result is always %s", same)
          .hasSize(3);
    }
  }

  @Test
  void aPaneMayFireAnyNumberOfTimes() {
    List<Element<Integer>> input = new ArrayList<>(List.of(watermark(10)));
    input.addAll(Collections.nCopies(300, at(1)));

    assertThat(
            inTens(input)
                .emissions(Aggregators.count(), lenient(ACCUMULATING_AND_RETRACTING))
                .collectElements())
        .as("300 stragglers give 300 results and 299 retractions, each at the window's last moment")
        .hasSize(1 + 599)
        .element(598)
        .isEqualTo(
            event(
                new WindowEmission<>(
                    "a", new Window(0, 10), 299L, EmissionType.RETRACTION, 299, false),
                9));
  }

  @Test
  void twoRunsAtOnceShareNothing() {
    Streams.assertRunsShareNothing(
        stream ->
            stream
                .apply(keyBy(value -> "a"))
                .window(TENS)
                .emissions(lenient(ACCUMULATING_AND_RETRACTING)),
        List.of(at(1), watermark(10), at(2)));
  }

  @Test
  void nothingIsKeptOfAPaneThatHasExpired() {
    for (StateMode mode : List.of(DISCARDING, ACCUMULATING_AND_RETRACTING)) {
      WindowConfiguration<Integer> configuration =
          WindowConfiguration.<Integer>builder().stateMode(mode).allowedLateness(15).build();
      Leaks.assertNone(
          stream -> stream.apply(keyBy(value -> value)).window(TENS).emissions(configuration),
          Readings::withStragglers,
          "A pane expires without firing, so only what is kept in the pane itself goes with it.");
    }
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
  void randomStreamsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ScenarioTrial(
                anyJob(
                    random,
                    scale,
                    random.nextBoolean() ? DISCARDING : ACCUMULATING_AND_RETRACTING)));
  }

  @Test
  void soDoThoseWithAUsersKeysAndWindows() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            UsersTrial.of(
                random,
                scale,
                anyJob(
                    random,
                    scale,
                    random.nextBoolean() ? DISCARDING : ACCUMULATING_AND_RETRACTING)),
        8);
  }

  @Test
  void inEveryModeAConsumerEndsUpWithTheBatchGrouping() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ConsumerTrial(
                anyJob(random, scale, List.of(StateMode.values()).get(random.nextInt(3)))),
        4);
  }

  private static Scenario anyJob(SplittableRandom random, Scale scale, StateMode mode) {
    TriggerRule trigger =
        random.nextInt(4) == 0 ? TriggerRule.NONE : RandomScenarios.trigger(random);
    return Scaled.scenario(random, scale, RandomScenarios.job(random).with(mode).with(trigger));
  }
}
