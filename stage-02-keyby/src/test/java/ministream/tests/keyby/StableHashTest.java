package ministream.tests.keyby;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import ministream.keyby.StableHash;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Run;
import ministream.tests.kit.Script;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import org.junit.jupiter.api.Test;

@Exercise("2.1")
class StableHashTest {
  private static Script<String> hashes() {
    return Script.ofCalls("the hash of each key", key -> hex(StableHash.of(key)));
  }

  private static String hex(int hash) {
    return "0x" + HexFormat.of().toHexDigits(hash);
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
        .on("ltilalwn", "0x80000000")
        .on("hqduatcd", "0xffffffff")
        .on("fxdsatwp", "0x00000000")
        .on("fxdsatwps", hex(longHand("fxdsatwps")))
        .check("The hash is all 32 bits of the int, its sign too. No value is special.");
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
        .on(22_000, hex(longHand("a\0 ".repeat(22_000))))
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
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(StableHashTest::drawn, "A hash needs no memory.");
  }

  @Test
  @Rule("random")
  void randomKeysAgreeWithLongHandArithmetic() {
    Checks.results(StableHashTest::drawn, 4);
  }

  /** A text, shown by its UTF-8 bytes. */
  private record Key(String text) {
    @Override
    public String toString() {
      return "the bytes [" + HexFormat.ofDelimiter(" ").formatHex(text.getBytes(UTF_8)) + "]";
    }
  }

  private static Subject<?> drawn(Swarm swarm) {
    SplittableRandom random = swarm.random();
    Supplier<Integer> letter =
        swarm.mixOf(
            List.of(
                () -> 0,
                () -> swarm.oneOf(List.of(0x0a, 0x20, 0x41, 0x61, 0x7f, 0x80, 0xff, 0xfeff)),
                () -> random.nextInt(0x80),
                () -> random.nextInt(0x80, 0xd800),
                () -> random.nextInt(0x10000, 0x110000)));
    int longest = swarm.oneOf(List.of(1, 3, 3, 9, 9, 40));
    List<Key> keys =
        swarm.input(
            () -> {
              StringBuilder text = new StringBuilder();
              for (int left = random.nextInt(longest + 1); left > 0; left--) {
                text.appendCodePoint(letter.get());
              }
              return new Key(text.toString());
            });
    return Subject.of("the hash of each key", keys, probe -> hashing(StableHash::of, probe))
        .modelledBy(probe -> hashing(StableHashTest::longHand, probe))
        .repeatedAt((round, key) -> new Key(key.text() + round));
  }

  private static Run<Key> hashing(ToIntFunction<String> hash, Probe probe) {
    return new Run<>(
        StableHash.class,
        key -> probe.output("0x", Integer.toHexString(hash.applyAsInt(key.text()))));
  }

  private static int longHand(String text) {
    long state = 2_166_136_261L;
    for (byte part : text.getBytes(UTF_8)) {
      state = (state ^ (part < 0 ? part + 256 : part)) * 16_777_619L % (1L << 32);
    }
    return (int) state;
  }
}
