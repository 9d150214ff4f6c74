package ministream.tests.source;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.tests.kit.Faults.raise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Faults;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import ministream.tests.kit.Trial;
import org.junit.jupiter.api.Test;

@Exercise("1.2")
public class TransformsTest {
  private static final List<Element<Integer>> ONE_EVENT = List.of(event(1, 10));

  /** Each of the three operators, with a function that leaves the stream as it is. */
  private static void forEachOperator(BiConsumer<String, UnaryOperator<DataStream<Integer>>> test) {
    test.accept("map(n -> n)", stream -> stream.map(number -> number));
    test.accept("filter(n -> true)", stream -> stream.filter(number -> true));
    test.accept("flatMap(n -> a list of n)", stream -> stream.flatMap(Collections::singletonList));
  }

  @Test
  @Rule("map")
  void mapChangesTheValueAndKeepsTheTimestamp() {
    Script.<Integer>of("map(n -> n * 100)", stream -> stream.map(number -> number * 100))
        .on(event(1, 10), "100@10")
        .on(watermark(10), "watermark 10")
        .on(event(2, 5), "200@5")
        .check("map gives one event for each event, with the same timestamp.");
  }

  @Test
  @Rule("filter")
  void filterDropsTheEventsThatFailTheCondition() {
    Script.<Integer>of("filter(n -> n is even)", stream -> stream.filter(number -> number % 2 == 0))
        .on(event(1, 10))
        .on(watermark(10), "watermark 10")
        .on(event(2, 5), "2@5")
        .on(event(3, 6))
        .on(event(4, 7), "4@7")
        .check("An event that meets the condition goes on as it is, and no other does.");
  }

  @Test
  @Rule("flat-map")
  void flatMapGivesEveryResultTheSameTimestamp() {
    Script.<Integer>of(
            "flatMap(n -> [n, n + 1])",
            stream -> stream.flatMap(number -> List.of(number, number + 1)))
        .on(event(1, 10), "1@10", "2@10")
        .on(watermark(10), "watermark 10")
        .on(event(7, 5), "7@5", "8@5")
        .inAnyOrder()
        .check("flatMap gives one event for each result, all with the timestamp that came in.");
  }

  @Test
  @Rule("values")
  void flatMapMayGiveNothing() {
    Script.<Integer>of("flatMap(n -> [])", stream -> stream.flatMap(number -> List.of()))
        .on(event(1, 10))
        .check("No results make no events.");
  }

  @Test
  @Rule("values")
  void flatMapSendsItsResultsInOrderEvenEqualOnes() {
    Script.<Integer>of(
            "flatMap(n -> [3, 1, 1, 2])", stream -> stream.flatMap(number -> List.of(3, 1, 1, 2)))
        .on(event(1, 10), "3@10", "1@10", "1@10", "2@10")
        .check("Every result is sent, in the order that the function gives them.");
  }

  @Test
  @Rule("values")
  void flatMapSendsAnyNumberOfResults() {
    Script.<Integer>ofCalls(
            "flatMap(n -> n results), on one event",
            count ->
                Streams.of(List.of(event(count, 0)))
                        .flatMap(number -> Collections.nCopies(number, 0))
                        .collect()
                        .size()
                    + " events")
        .on(5000, "5000 events")
        .check("Every result is sent, however many there are.");
  }

  @Test
  @Rule("values")
  @SuppressWarnings("StreamToIterable") // That it can be read only once is the point.
  void flatMapTakesAnyIterableAndReadsItOnce() {
    Script.<Integer>of(
            "flatMap(n -> Stream.of(n)::iterator)",
            stream -> stream.flatMap(number -> (Iterable<Integer>) Stream.of(number)::iterator))
        .on(event(1, 10), "1@10")
        .check("The results need not be a collection, and may be readable only once.");
  }

  @Test
  @Rule("values")
  void aValueMayBeNullOrEqualToTheLast() {
    forEachOperator(
        (name, operator) ->
            Script.<Integer>of(name, operator::apply)
                .on(event(null, 1), "null@1")
                .on(event(7, 2), "7@2")
                .on(event(7, 2), "7@2")
                .check("A null or a repeat is a value like any other, coming in or going out."));
  }

  @Test
  @Rule("values")
  void nothingIsKeptOfAnEvent() {
    forEachOperator((name, operator) -> Leaks.assertNone(operator));
  }

  @Test
  @Rule("functions")
  void aFunctionIsCalledOnceAnEvent() {
    Map<String, BiConsumer<DataStream<Integer>, List<Integer>>> runs =
        Map.of(
            "map", (stream, calls) -> stream.map(calls::add).run(),
            "filter", (stream, calls) -> stream.filter(calls::add).run(),
            "flatMap",
                (stream, calls) -> stream.flatMap(number -> List.of(calls.add(number))).run());

    Script.<String>ofCalls(
            "each operator on 1@1, 2@2, 2@3",
            operator -> {
              List<Integer> calls = new ArrayList<>();
              runs.get(operator)
                  .accept(Streams.of(List.of(event(1, 1), event(2, 2), event(2, 3))), calls);
              return "called with " + calls;
            })
        .on("map", "called with [1, 2, 2]")
        .on("filter", "called with [1, 2, 2]")
        .on("flatMap", "called with [1, 2, 2]")
        .check("The user's function is called exactly once for each event.");
  }

  @Test
  @Rule("functions")
  void twoOperatorsOfOneKindShareNothing() {
    Script.<Integer>of(
            "flatMap(n -> [n, n + 1]), then flatMap(n -> [n, -n])",
            stream ->
                stream
                    .flatMap(number -> List.of(number, number + 1))
                    .flatMap(number -> List.of(number, -number)))
        .on(event(30, 1), "30@1", "-30@1", "31@1", "-31@1")
        .inAnyOrder()
        .check("Each operator has its own function and its own results. Is any state static?");
    Script.<Integer>ofTwoJobs(
            "map(n -> -n), then filter(n -> n is even)",
            stream -> stream.map(number -> -number).filter(number -> number % 2 == 0),
            "filter(n -> n is odd), then map(n -> 2 * n)",
            stream -> stream.filter(number -> number % 2 != 0).map(number -> 2 * number))
        .on(event(41, 1), "B: 82@1")
        .on(event(-41, 2), "B: -82@2")
        .on(event(42, 3), "A: -42@3")
        .check("Each operator has its own function and its own results. Is any state static?");
  }

  @Test
  @Rule("functions")
  void anExceptionFromAFunctionIsNotSwallowed() {
    Faults.assertPassedOnBy(
        "map, whose function throws",
        ONE_EVENT,
        (stream, fault) -> stream.map(number -> raise(fault)));
    Faults.assertPassedOnBy(
        "filter, whose condition throws",
        ONE_EVENT,
        (stream, fault) -> stream.filter(number -> Faults.<Boolean>raise(fault)));
    Faults.assertPassedOnBy(
        "flatMap, whose function throws",
        ONE_EVENT,
        (stream, fault) -> stream.<Integer>flatMap(number -> raise(fault)));
    Faults.assertPassedOnBy(
        "flatMap, whose results throw as they are read",
        ONE_EVENT,
        (stream, fault) -> stream.flatMap(number -> Faults.unreadable(fault)));
  }

  @Test
  @Rule("functions")
  void anExceptionFromDownstreamIsNotSwallowed() {
    forEachOperator(
        (name, operator) -> Faults.assertPassedOnFromDownstream(name, ONE_EVENT, operator::apply));
  }

  @Test
  @Rule("random")
  void randomStreamsAgreeWithALoop() {
    Oracle.agreesAtEveryScale(TransformsTest::randomTrial);
  }

  public static Trial randomTrial(SplittableRandom random, Scale scale) {
    return new ListTrial<>(
        "add 1, keep what is even, then give each value twice if it is over 10",
        Streams.random(random, scale),
        TransformsTest::asALoop,
        Streams.through(
            stream ->
                stream
                    .map(number -> number + 1)
                    .filter(number -> number % 2 == 0)
                    .flatMap(number -> Collections.nCopies(number > 10 ? 2 : 1, number))));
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
