package ministream.tests.keyby;

import static ministream.keyby.Keys.keyBy;
import static ministream.source.Element.event;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import ministream.keyby.Keyed;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.ListTrial;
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
  void aSecondRunStartsFromNothing() {
    DataStream<Keyed<Character, String>> plan = joinedByInitial(List.of(event("a1", 1)));
    plan.run();

    assertThat(Streams.outputOf(plan)).as("is the state static?").isEqualTo("a=a1@1, end");
  }

  @Test
  void anyNumberOfWorkersGivesTheBatchSums() {
    Oracle.agreesOn(
        random -> {
          int workers = random.nextInt(1, 6);
          return new ListTrial<>(
              "running sums on " + workers + " workers, keyed by value / 10",
              Streams.random(random),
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
