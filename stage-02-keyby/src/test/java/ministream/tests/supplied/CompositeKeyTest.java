package ministream.tests.supplied;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import ministream.keyby.CompositeKey;
import ministream.keyby.Keys;
import ministream.keyby.StableHash;
import ministream.source.DataStream;
import org.junit.jupiter.api.Test;

class CompositeKeyTest {
  @Test
  void keysAreOrderedPartByPartAndOnlyEqualKeysSortAsEqual() {
    List<CompositeKey> ascending =
        List.of(
            CompositeKey.of("a"),
            CompositeKey.of("a", 2),
            CompositeKey.of("a", 2, "x"),
            CompositeKey.of("a", 2L),
            CompositeKey.of("a", 2.5),
            CompositeKey.of("a", new BigDecimal("3")),
            CompositeKey.of("a", 10),
            CompositeKey.of("a", Long.MAX_VALUE - 1),
            CompositeKey.of("a", Long.MAX_VALUE),
            CompositeKey.of("a", "1"),
            CompositeKey.of("a", DayOfWeek.MONDAY),
            CompositeKey.of("a", DayOfWeek.FRIDAY),
            CompositeKey.of("ab", 0),
            CompositeKey.of("b", 0));

    for (int i = 0; i < ascending.size(); i++) {
      for (int j = 0; j < ascending.size(); j++) {
        CompositeKey one = ascending.get(i);
        CompositeKey other = CompositeKey.of(ascending.get(j).parts().toArray());
        assertThat(Integer.signum(one.compareTo(other)))
            .as("%s and %s", one, other)
            .isEqualTo(Integer.compare(i, j));
        assertThat(one.equals(other)).isEqualTo(i == j);
      }
    }
  }

  @Test
  void theStableHashIsThatOfThePartsTextsWithAZeroByteAfterEach() {
    assertThat(StableHash.of(CompositeKey.of("GET", 404, DayOfWeek.MONDAY)))
        .isEqualTo(StableHash.of(String.join("\0", "GET", "404", "MONDAY", "")));
    assertThat(StableHash.of(CompositeKey.of("ab", "c")))
        .isNotEqualTo(StableHash.of(CompositeKey.of("a", "bc")));
  }

  @Test
  void aKeyedResultIsTheSameOnSeveralWorkers() {
    var sums =
        DataStream.from(List.of(1, 7, 2, 13), value -> 0)
            .apply(Keys.keyBy(value -> CompositeKey.of(value % 2, value % 3)))
            .workers(4)
            .reduce(Integer::sum);

    assertThat(sums.collect()).hasToString("[(1, 1)=1, (1, 1)=8, (0, 2)=2, (1, 1)=21]");
  }

  @Test
  void aKeyDoesNotFollowTheArrayThatItWasMadeFrom() {
    Object[] parts = {"a", 1};
    CompositeKey key = CompositeKey.of(parts);
    parts[0] = "b";

    assertThat(key.parts()).containsExactly("a", 1);
  }

  @Test
  void aPartThatHasNoStableHashIsRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> CompositeKey.of("a", null))
        .withMessage("the part null of the key [a, null] is not a string, number or enum");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> CompositeKey.of(new AtomicLong(7)))
        .withMessageContaining("the part 7");
    assertThatIllegalArgumentException()
        .isThrownBy(CompositeKey::of)
        .withMessageContaining("one part");
  }
}
