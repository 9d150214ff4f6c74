package ministream.tests.keyby;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import ministream.keyby.StableHash;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

@Exercise("2.1")
class StableHashTest {
  @Test
  void noBytesGiveTheOffsetBasis() {
    assertThat(StableHash.of("")).isEqualTo(0x811c9dc5);
  }

  @Test
  void eachByteIsXoredInBeforeTheMultiplication() {
    assertThat(StableHash.of("a")).as("the hash of \"a\"").isEqualTo(0xe40c292c);
    assertThat(StableHash.of("foobar")).as("the hash of \"foobar\"").isEqualTo(0xbf9cf968);
  }

  @Test
  void aByteCountsFromZeroTo255() {
    assertThat(StableHash.of("\u00e9"))
        .as("the hash of e-acute, whose two UTF-8 bytes are negative as Java bytes")
        .isEqualTo(0x1e9de8c1);
  }

  @Test
  void everyByteCountsHoweverLongTheKey() {
    String key = "a\0 ".repeat(400);

    assertThat(StableHash.of(key))
        .as("the hash of 1,200 bytes, of which some are 0")
        .isEqualTo(longHand(key));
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
  void randomKeysAgreeWithLongHandArithmetic() {
    Oracle.agreesOn(
        random ->
            new ListTrial<>(
                "the hash of the text up to each row",
                random.ints(random.nextInt(8), 32, 600).mapToObj(Character::toString).toList(),
                hashing(StableHashTest::longHand),
                hashing(StableHash::of)));
  }

  private static BiConsumer<List<String>, Transcript> hashing(ToIntFunction<String> hash) {
    return (letters, hashes) -> {
      for (int at = 0; at < letters.size(); at++) {
        hashes.add(at, hash.applyAsInt(String.join("", letters.subList(0, at + 1))));
      }
    };
  }

  private static int longHand(String text) {
    BigInteger state = new BigInteger("2166136261");
    for (byte part : text.getBytes(UTF_8)) {
      state = state.xor(new BigInteger(1, new byte[] {part})).multiply(new BigInteger("16777619"));
    }
    return state.intValue();
  }
}
