package ministream.tests.keyby;

import static ministream.keyby.Keys.keyBy;
import static ministream.source.Element.event;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.keyby.Keyed;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Receiver;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

@Exercise("2.3")
class ReduceTest {
  private static DataStream<Keyed<Character, String>> joinedByInitial(List<Element<String>> words) {
    return Streams.of(words)
        .apply(keyBy(word -> word.charAt(0)))
        .reduce((sofar, word) -> sofar + "+" + word);
  }

  /** The running count after each of these {@link OddKeys}, all on one worker. */
  private static List<Integer> countsOf(String... keys) {
    return Streams.of(Stream.of(keys).map(key -> event(Map.entry(key, 1), 0)).toList())
        .apply(keyBy(count -> OddKeys.named(count.getKey())))
        .hashedBy(key -> 0)
        .reduce((sofar, next) -> Map.entry(next.getKey(), sofar.getValue() + 1))
        .collect()
        .stream()
        .map(result -> result.value().getValue())
        .toList();
  }

  @Test
  void aKeysFirstValueIsItsFirstResult() {
    assertThat(Streams.outputOf(joinedByInitial(List.of(event("ant", 3)))))
        .isEqualTo("a=ant@3, end");
  }

  @Test
  void theReducerGetsTheResultSoFarAndThenTheNewValue() {
    assertThat(
            Streams.outputOf(
                joinedByInitial(List.of(event("a1", 3), event("a2", 1), event("a3", 2)))))
        .isEqualTo("a=a1@3, a=a1+a2@1, a=a1+a2+a3@2, end");
  }

  @Test
  void eachKeyHasItsOwnResult() {
    assertThat(
            Streams.outputOf(
                joinedByInitial(List.of(event("a1", 1), event("b1", 2), event("a2", 3)))))
        .isEqualTo("a=a1@1, b=b1@2, a=a1+a2@3, end");
  }

  @Test
  void equalKeysAreOneKeyEvenAsDifferentObjects() {
    assertThat(countsOf("\"Aa\"", "\"Aa\""))
        .as("compare keys with equals, not ==")
        .containsExactly(1, 2);
  }

  @Test
  void keysWithOneHashCodeAreStillTwoKeys() {
    assertThat(countsOf("\"Aa\"", "\"BB\""))
        .as("the counts of the keys Aa and BB")
        .containsExactly(1, 1);
  }

  @Test
  void aKeyNeedNotBeComparable() {
    assertThat(countsOf("[7]", "[7]"))
        .as("the counts of a key that is a list")
        .containsExactly(1, 2);
  }

  @Test
  void keysThatPrintAlikeAreStillTwoKeys() {
    assertThat(countsOf("1000L", "\"1000\""))
        .as("the counts of the number 1000 and the text 1000")
        .containsExactly(1, 1);
  }

  @Test
  void noKeyIsForgottenHoweverManyThereAre() {
    int keys = 4200;
    String[] names =
        IntStream.rangeClosed(0, keys).mapToObj(at -> at % keys + "L").toArray(String[]::new);

    assertThat(countsOf(names).get(keys))
        .as("the count of a key that comes again after %s others", keys - 1)
        .isEqualTo(2);
  }

  @Test
  void aKeyIsNotForgottenWhenItsObjectIsCollected() {
    List<Integer> sums = new ArrayList<>();
    Receiver<Integer> head =
        Streams.<Integer, Keyed<Object, Integer>>open(
            stream -> stream.apply(keyBy(number -> OddKeys.named("1000L"))).reduce(Integer::sum),
            Streams.showing(sum -> sums.add(sum.value())));

    head.onEvent(1, 0);
    System.gc();
    head.onEvent(2, 0);

    assertThat(sums)
        .as("running sums, with a garbage collection between the events")
        .containsExactly(1, 3);
  }

  @Test
  void aResultIsSentEvenIfItHasNotChanged() {
    DataStream<Integer> zeros = Streams.of(List.of(event(0, 1), event(0, 2), event(5, 3)));

    assertThat(
            Streams.outputOf(zeros.apply(keyBy(number -> "a")).reduce((one, other) -> one * other)))
        .as("running products. Every event gets a result, and 0 is one like any other")
        .isEqualTo("a=0@1, a=0@2, a=0@3, end");
  }

  @Test
  void onlyTheResultSoFarIsKept() {
    Leaks.assertNone(stream -> stream.apply(keyBy(number -> number % 3)).reduce(Integer::sum));
  }

  @Test
  void aSecondRunStartsFromNothing() {
    DataStream<Keyed<Character, String>> plan = joinedByInitial(List.of(event("a1", 1)));
    plan.run();

    assertThat(Streams.outputOf(plan)).as("is the state static?").isEqualTo("a=a1@1, end");
  }

  @Test
  void twoRunsAtOnceShareNothing() {
    Streams.assertRunsShareNothing(
        stream -> stream.apply(keyBy(number -> "a")).reduce(Integer::sum),
        List.of(event(1, 1), event(2, 2)));
  }

  @Test
  void anyNumberOfWorkersGivesTheBatchSums() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> {
          int workers = random.nextInt(1, 6);
          return new ListTrial<>(
              "running sums on " + workers + " workers, keyed by value / 10",
              Streams.random(random, scale),
              ReduceTest::batchSums,
              Streams.through(
                  stream ->
                      stream
                          .apply(keyBy(number -> number / 10))
                          .workers(workers)
                          .reduce(Integer::sum)));
        });
  }

  private static void batchSums(List<Element<Integer>> input, Transcript expected) {
    for (int at = 0; at < input.size(); at++) {
      if (input.get(at) instanceof Event<Integer> event) {
        int sum = 0;
        for (Element<Integer> earlier : input.subList(0, at + 1)) {
          if (earlier instanceof Event<Integer> other && other.value() / 10 == event.value() / 10) {
            sum += other.value();
          }
        }
        expected.add(at, event(new Keyed<>(event.value() / 10, sum), event.timestamp()));
      } else {
        expected.add(at, input.get(at));
      }
    }
    expected.add(input.size(), "end");
  }
}
