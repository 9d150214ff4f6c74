package ministream.tests.supplied;

import static ministream.keyby.Keys.keyBy;
import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.List;
import ministream.keyby.Keyed;
import ministream.keyby.KeyedStream;
import ministream.keyby.StableHash;
import ministream.source.DataStream;
import ministream.tests.keyby.ReduceTest;
import ministream.tests.keyby.RoutingTest;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Streams;
import org.junit.jupiter.api.Test;

/** What a keyed stream does around the exercises of stage 2, and beyond what they are graded on. */
class KeysTest {
  private static KeyedStream<Integer, Integer> keyed(DataStream<Integer> numbers, int workers) {
    return numbers.apply(keyBy(number -> number)).workers(workers).hashedBy(key -> key);
  }

  @Test
  void theWorkersOutputsAreJoinedAgain() {
    DataStream<Integer> numbers = Streams.of(List.of(event(1, 1), watermark(1), event(2, 2)));

    DataStream<Keyed<Integer, Integer>> joined =
        keyed(numbers, 2).process((worker, output) -> output);

    assertThat(Streams.outputOf(joined)).isEqualTo("1=1@1, watermark 1, 2=2@2, end");
  }

  @Test
  void aNullKeyAndNoWorkersAreRefused() {
    KeyedStream<String, Integer> nulls =
        Streams.of(List.of(event(7, 0))).apply(keyBy(number -> null));

    assertThatThrownBy(nulls.<Keyed<String, Integer>>process((worker, output) -> output)::run)
        .hasMessage("the key of 7 is null");
    assertThatThrownBy(() -> nulls.workers(0)).hasMessage("workers must be positive, but is 0");
  }

  @Test
  void aKeyedStreamStillKnowsTheStreamThatWasKeyed() {
    DataStream<Integer> numbers = Streams.of(List.of(event(7, 0)));

    assertThat(keyed(numbers, 3).stream()).isSameAs(numbers);
  }

  @Test
  void numbersAndEnumsHashAsTheirText() {
    List<Object> sevens =
        List.of(7, 7L, (short) 7, (byte) 7, '7', BigInteger.valueOf(7), new BigDecimal("7"));

    assertThat(sevens).extracting(StableHash::of).containsOnly(StableHash.of("7"));
    assertThat(StableHash.of(DayOfWeek.MONDAY)).isEqualTo(StableHash.of("MONDAY"));
    assertThat(StableHash.of(0.5))
        .isEqualTo(StableHash.of("4602678819172646912"))
        .isEqualTo(StableHash.of(0.5f));
  }

  @Test
  void anyOtherKeyNeedsAHashOfItsOwn() {
    assertThatThrownBy(() -> StableHash.of(List.of(1))).hasMessageContainingAll("[1]", "hashedBy");
  }

  @Test
  void aNullIsAValueAndAResultLikeAnyOther() {
    DataStream<String> words = Streams.of(List.of(event(null, 1), event("a", 2), event("b", 3)));

    assertThat(
            Streams.outputOf(
                words
                    .apply(keyBy(word -> "k"))
                    .reduce((sofar, word) -> word.equals("a") ? sofar : sofar + word)))
        .isEqualTo("k=null@1, k=null@2, k=nullb@3, end");
  }

  @Test
  void everyLongGoesThroughUnchanged() {
    Checks.resultsOnEveryLong(RoutingTest::drawn);
    Checks.resultsOnEveryLong(ReduceTest::drawn);
  }
}
