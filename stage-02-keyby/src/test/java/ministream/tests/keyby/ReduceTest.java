package ministream.tests.keyby;

import static ministream.keyby.Keys.keyBy;
import static ministream.source.Element.event;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import ministream.keyby.Keyed;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.tests.keyby.NumberKeys.Shown;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Run;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import org.junit.jupiter.api.Test;

@Exercise("2.3")
public class ReduceTest {
  private static final List<Reducer> REDUCERS =
      List.of(
          new Reducer("a + b", Integer::sum),
          new Reducer("a - b", (sofar, next) -> sofar - next),
          new Reducer("max(a, b)", Math::max),
          new Reducer("a", (sofar, next) -> sofar),
          new Reducer("b", (sofar, next) -> next));

  private record Reducer(String text, IntBinaryOperator function) {}

  private static DataStream<Keyed<String, Integer>> reduced(
      DataStream<Integer> numbers, String key, BinaryOperator<Integer> reducer) {
    return numbers.apply(keyBy(number -> key)).reduce(reducer);
  }

  private static Script<Element<Integer>> sumsOf(String key) {
    return Script.of(
        "running sums; the key is always " + key, numbers -> reduced(numbers, key, Integer::sum));
  }

  /** The running count of each of the {@link OddKeys}, all on one worker. */
  private static DataStream<Keyed<Object, Map.Entry<String, Integer>>> counts(
      DataStream<Map.Entry<String, Integer>> ones) {
    return ones.apply(keyBy(one -> OddKeys.named(one.getKey())))
        .hashedBy(key -> 0)
        .reduce((sofar, next) -> Map.entry(next.getKey(), sofar.getValue() + 1));
  }

  private static List<Integer> countsOf(List<String> keys) {
    return counts(Streams.of(keys.stream().map(key -> event(Map.entry(key, 1), 0)).toList()))
        .collect()
        .stream()
        .map(result -> result.value().getValue())
        .toList();
  }

  private static Script<String> countsByKey() {
    return new Script<>(
        "a running count for each key; each row makes a new object for its key",
        (keys, actual) -> {
          List<Integer> counts = countsOf(keys);
          IntStream.range(0, counts.size())
              .forEach(at -> actual.add(Math.min(at, keys.size()), "count " + counts.get(at)));
        });
  }

  @Test
  @Rule("running")
  void aKey_sFirstValueIsItsFirstResult() {
    sumsOf("a")
        .on(event(7, 3), "a=7@3")
        .check("The reducer is not needed until a key's second value.");
  }

  @Test
  @Rule("running")
  void eachEventGivesTheResultSoFar() {
    sumsOf("b")
        .on(event(1, 1), "b=1@1")
        .on(event(20, 2), "b=21@2")
        .on(event(300, 3), "b=321@3")
        .check("Each new value is reduced with the result so far, which is stored and sent.");
  }

  @Test
  @Rule("own-result")
  void eachKeyHasItsOwnResult() {
    Script.<Integer>of(
            "running sums on one worker, keyed by odd or even",
            numbers ->
                numbers
                    .apply(keyBy(number -> number % 2 == 0 ? "even" : "odd"))
                    .reduce(Integer::sum))
        .on(event(1, 1), "odd=1@1")
        .on(event(2, 2), "even=2@2")
        .on(event(3, 3), "odd=4@3")
        .check("One worker has many keys, and keeps a result for each.");
  }

  @Test
  @Rule("own-result")
  void equalKeysAreOneKeyEvenAsDifferentObjects() {
    countsByKey()
        .on("\"c\"", "count 1")
        .on("\"c\"", "count 2")
        .check("Keys are compared with equals, not ==.");
  }

  @Test
  @Rule("clean")
  void aSecondRunStartsFromNothing() {
    DataStream<?> plan = reduced(Streams.of(List.of(event(5, 1))), "d", Integer::sum);

    Script.<String>ofCalls("running sums of the one event 5@1", run -> Streams.outputOf(plan))
        .on("first run", "d=5@1, end")
        .on("second run", "d=5@1, end")
        .check("Each run has fresh state. Is any state static?");
  }

  @Test
  @Rule("clean")
  void twoJobsWithTheSameKeysShareNothing() {
    Script.<Integer>ofTwoJobs(
            "running sums", numbers -> reduced(numbers, "e", Integer::sum),
            "running products", numbers -> reduced(numbers, "e", (one, other) -> one * other))
        .on(event(3, 1), "A: e=3@1", "B: e=3@1")
        .on(event(4, 2), "A: e=7@2", "B: e=12@2")
        .check("Each job has its own reducer and its own results. Is any state static?");
  }

  @Test
  @Rule("details")
  void theReducerGetsTheResultSoFarAndThenTheNewValue() {
    Script.<String>of(
            "a reducer that joins its two arguments with +",
            words -> words.apply(keyBy(word -> "f")).reduce((sofar, word) -> sofar + "+" + word))
        .on(event("x", 1), "f=x@1")
        .on(event("y", 2), "f=x+y@2")
        .check("The reducer's first argument is the result so far, and its second the new value.");
  }

  @Test
  @Rule("details")
  void aResultHasTheTimestampOfItsEvent() {
    sumsOf("g")
        .on(event(1, 9), "g=1@9")
        .on(event(1, -4), "g=2@-4")
        .check("A result has its own event's timestamp, even if that is lower than the last.");
  }

  @Test
  @Rule("details")
  void aResultIsSentEvenIfItHasNotChanged() {
    Script.<Integer>of(
            "running products", numbers -> reduced(numbers, "h", (one, other) -> one * other))
        .on(event(0, 1), "h=0@1")
        .on(event(0, 2), "h=0@2")
        .on(event(5, 3), "h=0@3")
        .check("Every event gets a result, and 0 is one like any other.");
  }

  @Test
  @Rule("any-key")
  void keysWithOneHashCodeAreStillTwoKeys() {
    countsByKey()
        .on("\"Aa\"", "count 1")
        .on("\"BB\"", "count 1")
        .check("Only equals tells keys apart. These two have one hashCode.");
  }

  @Test
  @Rule("any-key")
  void aKeyNeedNotBeComparable() {
    countsByKey()
        .on("[7]", "count 1")
        .on("[7]", "count 2")
        .check("A key need not be Comparable. This one is a list.");
  }

  @Test
  @Rule("any-key")
  void keysThatPrintAlikeAreStillTwoKeys() {
    countsByKey()
        .on("1000L", "count 1")
        .on("\"1000\"", "count 1")
        .check("Only equals tells keys apart. These are a number and a text.");
  }

  @Test
  @Rule("any-key")
  void aKeyIsNotForgottenWhenItsObjectIsCollected() {
    new Script<Integer>(
            "running sums; each row makes a new object for the key 2000, and the garbage is collected between",
            (numbers, actual) -> {
              AtomicInteger at = new AtomicInteger();
              Receiver<Integer> head =
                  Streams.<Integer, Keyed<Object, Integer>>open(
                      stream ->
                          stream
                              .apply(keyBy(number -> OddKeys.named("2000L")))
                              .reduce(Integer::sum),
                      actual.recorder(at::get));
              head.onEvent(numbers.get(0), 0);
              System.gc();
              head.onEvent(numbers.get(at.incrementAndGet()), 0);
            })
        .on(1, "2000=1@0")
        .on(2, "2000=3@0")
        .check("A key's result is kept even when nothing else refers to the key.");
  }

  @Test
  @Rule("any-key")
  void noKeyIsForgottenHoweverManyThereAre() {
    Script.ofCalls("a running count for each key", (String question) -> countAfterACrowd())
        .on("a key, then up to " + Crowd.SIZE + " other keys, then the first again", "count 2")
        .check("A key's result is kept however many keys there are.");
  }

  private static String countAfterACrowd() {
    Crowd crowd = new Crowd();
    Object[] key = {crowd.key(0)};
    int[] count = {0};
    Receiver<Integer> head =
        Streams.<Integer, Keyed<Object, Integer>>open(
            ones -> ones.apply(keyBy(one -> key[0])).hashedBy(any -> 0).reduce(Integer::sum),
            Streams.showing(result -> count[0] = result.value()));
    for (int number = 0; crowd.hasRoomFor(number); number++) {
      key[0] = crowd.key(number);
      head.onEvent(1, 0);
    }
    key[0] = crowd.key(0);
    count[0] = 0;
    head.onEvent(1, 0);
    return count[0] == 0 ? "no result" : "count " + count[0];
  }

  @Test
  @Rule("clean")
  void anExceptionStopsTheRun() {
    Checks.exceptions(ReduceTest::drawn);
  }

  @Test
  @Rule("clean")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(ReduceTest::drawn, "Keep the result of each key, and nothing for each event.");
  }

  @Test
  @Rule("random")
  void anyNumberOfWorkersGivesTheSameResults() {
    Checks.results(ReduceTest::drawn, 2);
  }

  public static Subject<?> drawn(Swarm swarm) {
    Reduction reduction =
        new Reduction(
            swarm.has() ? 1 : swarm.random().nextInt(2, 6),
            NumberKeys.drawn(swarm),
            swarm.oneOf(REDUCERS),
            swarm.rarelyHas(),
            swarm.random().nextInt(3) == 0);
    return Subject.of(reduction.toString(), Streams.drawn(swarm, false), reduction::code)
        .modelledBy(reduction::model)
        .repeatedAt(Streams.pace(swarm));
  }

  /** A number that a reducer can change. Its equals may ignore the number. */
  private static final class Amount {
    private final boolean allEqual;
    private int number;

    Amount(int number, boolean allEqual) {
      this.number = number;
      this.allEqual = allEqual;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Amount amount && (allEqual || amount.number == number);
    }

    @Override
    public int hashCode() {
      return allEqual ? 0 : number;
    }
  }

  /** A keyed reduce, whose reducer either makes a new value or changes its first argument. */
  private record Reduction(
      int workers, NumberKeys keys, Reducer reducer, boolean inPlace, boolean allEqual) {
    Run<Element<Integer>> code(Probe probe) {
      Receiver<Shown> next = probe.downstream();
      Receiver<Amount> head =
          Streams.open(
              stream ->
                  stream
                      .apply(keyBy(amount -> keys.keyOf(amount.number)))
                      .workers(workers)
                      .hashedBy(key -> keys.names().indexOf(OddKeys.nameOf(key)) / 2)
                      .reduce((sofar, more) -> reduced(probe.call("the reducer", sofar), more)),
              Streams.<Keyed<Object, Amount>, Shown>link(
                  next,
                  (result, timestamp) ->
                      next.onEvent(new Shown(result.key(), result.value().number), timestamp)));
      Amount[] last = {new Amount(0, allEqual)};
      Run<Element<Integer>> run =
          Run.of(
              Streams.link(
                  head,
                  (Integer number, long timestamp) -> {
                    // A value that no reducer changes may be the very object of the last event.
                    last[0] =
                        inPlace || last[0].number != number
                            ? new Amount(number, allEqual)
                            : last[0];
                    head.onEvent(last[0], timestamp);
                  }));
      return new Run<>(head, run.step(), run.end());
    }

    private Amount reduced(Amount sofar, Amount more) {
      Amount result = inPlace ? sofar : new Amount(0, allEqual);
      result.number = reducer.function().applyAsInt(sofar.number, more.number);
      return result;
    }

    Run<Element<Integer>> model(Probe probe) {
      Receiver<Shown> next = probe.downstream();
      Map<Integer, Integer> results = new HashMap<>();
      return Run.of(
          Streams.link(
              next,
              (Integer number, long timestamp) -> {
                int result =
                    results.merge(keys.indexOf(number), number, reducer.function()::applyAsInt);
                next.onEvent(new Shown(keys.keyOf(number), result), timestamp);
              }));
    }

    @Override
    public String toString() {
      return "reduce((a, b) -> "
          + reducer.text()
          + (inPlace ? ", stored in a" : "")
          + ") on workers("
          + workers
          + "); "
          + keys
          + (allEqual ? "\n  The values are objects that equals does not tell apart" : "");
    }
  }
}
