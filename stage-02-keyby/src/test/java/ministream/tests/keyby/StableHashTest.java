package ministream.tests.keyby;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import ministream.keyby.StableHash;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Script;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

@Exercise("2.1")
class StableHashTest {
  private static Script<String> hashes() {
    return Script.ofCalls("the hash of each key", key -> hex(StableHash.of(key)));
  }

  private static String hex(int hash) {
    return "0x%08x".formatted(hash);
  }

  @Test
  @Rule("fnv")
  void eachByteIsXoredInBeforeTheMultiplication() {
    hashes()
        .on("7", "0x320ca3f6")
        .on("on", "0x61342fd0")
        .on("no", "0x62366ffa")
        .on("user", "0x60785ef2")
        .check("Begin with the offset basis. For each byte, first XOR it in and then multiply.");
  }

  @Test
  @Rule("bytes")
  void aHashMayBeNegative() {
    hashes()
        .on("a", "0xe40c292c")
        .on("foobar", "0xbf9cf968")
        .check("The hash is all 32 bits of the int, its sign too.");
  }

  @Test
  @Rule("bytes")
  void noBytesGiveTheOffsetBasis() {
    Script.<Integer>ofCalls("the hash of a key of this length", length -> hex(StableHash.of("")))
        .on(0, "0x811c9dc5")
        .check("With no bytes, the hash stays as it began.");
  }

  @Test
  @Rule("bytes")
  void aByteCountsFromZeroTo255() {
    Script.<String>ofCalls("the hash of e-acute", bytes -> hex(StableHash.of("\u00e9")))
        .on("the bytes 195, 169", "0x1e9de8c1")
        .check("A byte counts as 0 to 255, though Java's bytes from 128 up are negative.");
  }

  @Test
  @Rule("bytes")
  void everyByteCountsHoweverLongTheKey() {
    Script.<Integer>ofCalls(
            "the hash of the bytes 97, 0, 32, repeated so many times",
            times -> hex(StableHash.of("a\0 ".repeat(times))))
        .on(1, hex(longHand("a\0 ")))
        .on(400, hex(longHand("a\0 ".repeat(400))))
        .check("Every byte counts, a 0 too, however many there are.");
  }

  @Test
  @Rule("stable")
  void aHashDependsOnlyOnItsKey() {
    hashes()
        .on("Aa", hex(longHand("Aa")))
        .on("BB", hex(longHand("BB")))
        .on("Aa", hex(longHand("Aa")))
        .check("A key has the same hash whatever was hashed before it. Is any state static?");
  }

  @Test
  @Rule("stable")
  void nothingIsKeptOfAKey() {
    Leaks.assertNoneIn(
        StableHash.class,
        StableHash::of,
        "The keys were 0, 1, 2 and so on. A hash needs no memory.");
  }

  @Test
  @Rule("random")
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
        hashes.add(at, hex(hash.applyAsInt(String.join("", letters.subList(0, at + 1)))));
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
