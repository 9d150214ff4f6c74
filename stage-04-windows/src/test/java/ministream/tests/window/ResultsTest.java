package ministream.tests.window;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.tests.window.Readings.TENS;
import static ministream.tests.window.Readings.at;
import static ministream.tests.window.Readings.inTens;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Streams;
import ministream.window.Aggregator;
import ministream.window.Aggregators;
import ministream.window.EmissionType;
import ministream.window.Fired;
import ministream.window.Firing;
import ministream.window.Window;
import ministream.window.WindowAssigner;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;
import ministream.window.WindowableStream;
import ministream.window.WindowedStream;
import org.junit.jupiter.api.Test;

/** What a user gets from the panes of exercise 4.3, through each method of the API. */
@Exercise("4.3")
class ResultsTest {
  private final WindowedStream<String, Integer> windows =
      inTens(List.of(at(4), at(1), at(7), at(12), watermark(10), barrier(1)));

  private <R> R firstResult(Aggregator<Integer, ?, R> aggregator) {
    return runWindows(windows.aggregate(aggregator)).get(0).result();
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
  void equalValuesAreSeparateEvents() {
    assertThat(runWindows(inTens(List.of(at(1), at(1), watermark(10))).aggregate(List::size)))
        .hasToString("[a [0,10) = 2]");
  }

  @Test
  void anEmissionGoesOutBeforeItsWatermarkAndInsideItsWindow() {
    WindowEmission<String, List<Integer>> emission =
        new WindowEmission<>(
            "a", new Window(0, 10), List.of(4, 1, 7), EmissionType.NORMAL, 1, true);

    assertThat(windows.emissions().collectElements())
        .containsExactly(event(emission, 9), watermark(10), barrier(1));
  }

  @Test
  void aShortWindowDoesNotWaitBehindALongOneThatStartedEarlier() {
    WindowAssigner twoSizes = timestamp -> List.of(new Window(0, 100), new Window(5, 10));
    WindowedStream<String, Integer> mixed =
        Streams.of(List.of(at(7), watermark(10))).apply(keyBy(value -> "a")).window(twoSizes);

    Fired<String, Integer, Integer> fired = runWindows(mixed.aggregate(List::size));

    assertThat(fired)
        .as("windows fall due in the order of their ends")
        .hasToString("[a [5,10) = 1]");
    assertThat(fired.retainedPanes())
        .as("panes kept; windows expire in that order too")
        .isEqualTo(1);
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
}
