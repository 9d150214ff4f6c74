package ministream.tests.source;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.OddValues;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Run;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import org.junit.jupiter.api.Test;

@Exercise("1.2")
public class TransformsTest {
  private static final List<Step> STEPS =
      List.of(
          map("n -> n", number -> number),
          map("n -> 7", number -> 7),
          map("n -> n + 1, and null -> 0", number -> number == null ? 0 : number + 1),
          map("n -> null if n is even, else n", number -> isEven(number) ? null : number),
          filter("n -> true", number -> true),
          filter("n -> n is even", TransformsTest::isEven),
          filter("n -> n is not even", number -> !isEven(number)),
          flatMap("n -> [n]", Collections::singletonList),
          flatMap("n -> [n, n, null, 0]", number -> Arrays.asList(number, number, null, 0)),
          flatMap(
              "n -> [] if n is even, else [5, n]",
              number -> isEven(number) ? List.of() : Arrays.asList(5, number)));

  private enum Kind {
    MAP("map"),
    FILTER("filter"),
    FLAT_MAP("flatMap");

    private final String prefix;
    private final String function;

    Kind(String operator) {
      this.prefix = operator + " of ";
      this.function = operator + "'s function";
    }
  }

  /** What flatMap's function returns. */
  private enum Results {
    UNMODIFIABLE,
    READABLE_ONCE,
    ONE_ARRAY_LIST,
    ONE_LINKED_LIST
  }

  /** An operator of a random chain, with the values that it makes of a value. */
  private record Step(Kind kind, String text, Function<Integer, List<Integer>> results) {
    List<Integer> call(Integer number, Probe probe) {
      probe.output(kind.prefix, number);
      return probe.call(kind.function, results.apply(number));
    }

    DataStream<Integer> after(DataStream<Integer> stream, Probe probe, Results form) {
      return switch (kind) {
        case MAP -> stream.map(number -> call(number, probe).get(0));
        case FILTER -> stream.filter(number -> !call(number, probe).isEmpty());
        case FLAT_MAP -> stream.flatMap(returning(form, probe));
      };
    }

    /** A function that has one list fills it anew only if the results differ from the last. */
    @SuppressWarnings("JdkObsolete") // A LinkedList is also a queue.
    private Function<Integer, Iterable<Integer>> returning(Results form, Probe probe) {
      List<Integer> one = form == Results.ONE_ARRAY_LIST ? new ArrayList<>() : new LinkedList<>();
      List<Integer> last = new ArrayList<>();
      return number -> {
        List<Integer> all = Collections.unmodifiableList(call(number, probe));
        if (form == Results.UNMODIFIABLE) {
          return all;
        } else if (form == Results.READABLE_ONCE) {
          Iterator<Integer> once = all.iterator();
          return probe.reading(once::hasNext, once::next);
        } else if (!last.equals(all)) {
          for (List<Integer> list : List.of(one, last)) {
            list.clear();
            list.addAll(all);
          }
        }
        return one;
      };
    }

    Receiver<Integer> modelBefore(Receiver<Integer> next, Probe probe) {
      return Streams.link(
          next,
          (number, timestamp) ->
              call(number, probe).forEach(result -> next.onEvent(result, timestamp)));
    }
  }

  private static Step map(String text, UnaryOperator<Integer> function) {
    return new Step(
        Kind.MAP, "map(" + text + ")", number -> Collections.singletonList(function.apply(number)));
  }

  private static Step filter(String text, Predicate<Integer> condition) {
    return new Step(
        Kind.FILTER,
        "filter(" + text + ")",
        number -> Collections.nCopies(condition.test(number) ? 1 : 0, number));
  }

  private static Step flatMap(String text, Function<Integer, List<Integer>> function) {
    return new Step(Kind.FLAT_MAP, "flatMap(" + text + ")", function);
  }

  private static boolean isEven(Integer number) {
    return number != null && number % 2 == 0;
  }

  /** Each of the three operators, with a function that leaves the stream as it is. */
  private static void forEachOperator(BiConsumer<String, UnaryOperator<DataStream<Object>>> test) {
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
        (name, operator) -> {
          Script<Element<Object>> script = Script.of(name, operator::apply);
          OddValues.ALL.forEach(value -> script.on(event(value, 2), value + "@2"));
          script.check(OddValues.LESSON);
        });
  }

  @Test
  @Rule("values")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(TransformsTest::drawn, "A stream may have no end, so keep nothing of an event.");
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
  void anExceptionStopsTheRun() {
    Checks.exceptions(TransformsTest::drawn);
  }

  @Test
  @Rule("random")
  void randomStreamsAgreeWithALoop() {
    Checks.results(TransformsTest::drawn, 2);
  }

  public static Subject<?> drawn(Swarm swarm) {
    List<Step> chain =
        Stream.generate(() -> swarm.oneOf(STEPS))
            .limit(swarm.has() ? 1 : swarm.random().nextInt(2, 4))
            .toList();
    Results form = swarm.has() ? Results.READABLE_ONCE : swarm.oneOf(List.of(Results.values()));
    return Subject.of(
            chain.stream().map(Step::text).collect(Collectors.joining(", then "))
                + (form.compareTo(Results.ONE_ARRAY_LIST) < 0
                    ? ""
                    : "; a flatMap's function reuses one list")
                + "; the calls of the functions are shown too",
            Streams.drawn(swarm),
            probe ->
                Run.<Integer, Integer>of(
                    stream -> planOf(chain, stream, probe, form), probe.downstream()))
        .modelledBy(probe -> Run.of(modelOf(chain, probe)))
        .repeatedAt(Streams.pace(swarm));
  }

  private static DataStream<Integer> planOf(
      List<Step> chain, DataStream<Integer> input, Probe probe, Results form) {
    DataStream<Integer> plan = input;
    for (Step step : chain) {
      plan = step.after(plan, probe, form);
    }
    return plan;
  }

  private static Receiver<Integer> modelOf(List<Step> chain, Probe probe) {
    return chain.isEmpty()
        ? probe.downstream()
        : chain.get(0).modelBefore(modelOf(chain.subList(1, chain.size()), probe), probe);
  }
}
