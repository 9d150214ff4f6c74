package ministream.tests.source;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

@Exercise("1.2")
class TransformsTest {
  private final DataStream<Integer> numbers =
      Streams.of(List.of(event(1, 10), watermark(10), event(2, 5)));

  @Test
  void mapChangesTheValueAndKeepsTheTimestamp() {
    assertThat(Streams.outputOf(numbers.map(number -> number * 100)))
        .isEqualTo("100@10, watermark 10, 200@5, end");
  }

  @Test
  void filterDropsEventsButNeverMarkers() {
    assertThat(Streams.outputOf(numbers.filter(number -> number == 2)))
        .isEqualTo("watermark 10, 2@5, end");
  }

  @Test
  void flatMapGivesEveryResultTheSameTimestamp() {
    assertThat(Streams.outputOf(numbers.flatMap(number -> List.of(number, -number))))
        .isEqualTo("1@10, -1@10, watermark 10, 2@5, -2@5, end");
  }

  @Test
  void flatMapMayGiveNothing() {
    assertThat(Streams.outputOf(numbers.flatMap(number -> List.of())))
        .isEqualTo("watermark 10, end");
  }

  @Test
  void aFunctionIsCalledOnceAnEventAndOnlyWhenThePlanRuns() {
    List<Integer> calls = new ArrayList<>();
    DataStream<Boolean> plan =
        numbers
            .filter(calls::add)
            .flatMap(number -> List.of(calls.add(number) ? number : 0))
            .map(calls::add);

    assertThat(calls).as("calls before the run").isEmpty();
    plan.run();
    assertThat(calls)
        .as("the calls of filter, flatMap and then map, for each event")
        .containsExactly(1, 1, 1, 2, 2, 2);
  }

  @Test
  void flatMapSendsAllItsResultsEvenEqualOnes() {
    List<Integer> results = new ArrayList<>();

    numbers
        .flatMap(number -> Collections.nCopies(5000, number))
        .open(Streams.showing(results::add))
        .drain();

    assertThat(results.size()).as("events for 2 values with 5,000 results each").isEqualTo(10_000);
  }

  @Test
  @SuppressWarnings("StreamToIterable") // That it can be read only once is the point.
  void flatMapTakesAnyIterableAndReadsItOnce() {
    DataStream<Integer> plan =
        numbers.flatMap(number -> (Iterable<Integer>) Stream.of(number)::iterator);

    assertThat(Streams.outputOf(plan)).isEqualTo("1@10, watermark 10, 2@5, end");
  }

  @Test
  void aNullResultIsAResult() {
    assertThat(Streams.outputOf(numbers.map(number -> null)))
        .as("only filter and flatMap drop events")
        .isEqualTo("null@10, watermark 10, null@5, end");
  }

  @Test
  void nothingIsKeptOfAnEvent() {
    Leaks.assertNone(
        stream ->
            stream.map(number -> -number).flatMap(List::of).filter(number -> number % 2 == 0));
  }

  @Test
  void randomStreamsAgreeWithALoop() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ListTrial<>(
                "add 1, keep what is even, then give each value twice if it is over 10",
                Streams.random(random, scale),
                TransformsTest::asALoop,
                Streams.through(
                    stream ->
                        stream
                            .map(number -> number + 1)
                            .filter(number -> number % 2 == 0)
                            .flatMap(number -> Collections.nCopies(number > 10 ? 2 : 1, number)))));
  }

  private static void asALoop(List<Element<Integer>> input, Transcript expected) {
    for (int at = 0; at < input.size(); at++) {
      if (!(input.get(at) instanceof Event<Integer> event)) {
        expected.add(at, input.get(at));
      } else if (event.value() % 2 != 0) {
        expected.add(at, event(event.value() + 1, event.timestamp()));
        if (event.value() >= 10) {
          expected.add(at, event(event.value() + 1, event.timestamp()));
        }
      }
    }
    expected.add(input.size(), "end");
  }
}
