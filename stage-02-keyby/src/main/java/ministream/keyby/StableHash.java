package ministream.keyby;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.Collectors;

/**
 * A hash that is the same in every run and on every machine, which {@code hashCode()} need not be.
 * It is 32-bit FNV-1a over the UTF-8 bytes of the key's text:
 *
 * <ul>
 *   <li>a string or character as it is, and an enum constant by its name;
 *   <li>a whole number in decimal, so 7 and 7L agree;
 *   <li>a {@code BigDecimal} as its {@code toString()};
 *   <li>a float or double as its {@code doubleToLongBits} in decimal, because the way that Java
 *       prints fractions differs between versions;
 *   <li>a {@link CompositeKey} as the text of each part, followed by a zero byte.
 * </ul>
 */
public final class StableHash {
  private static final int OFFSET_BASIS = 0x811c9dc5;
  private static final int PRIME = 0x01000193;

  private StableHash() {}

  /** The hash of a string, a number, an enum constant or a composite key. It may be negative. */
  public static int of(Object key) {
    return fnv1a(textOf(key).getBytes(UTF_8));
  }

  /**
   * Starts from the offset basis. For each byte, taken as 0 to 255, XORs it in and then multiplies
   * by the prime, letting the {@code int} wrap.
   */
  private static int fnv1a(byte[] bytes) {
    // >>> exercise 2.1
    int hash = OFFSET_BASIS;
    for (byte next : bytes) {
      hash = (hash ^ Byte.toUnsignedInt(next)) * PRIME;
    }
    return hash;
    // <<< exercise 2.1
  }

  private static String textOf(Object key) {
    if (key instanceof Enum<?> constant) {
      return constant.name();
    }
    if (key instanceof Double || key instanceof Float) {
      return Long.toString(Double.doubleToLongBits(((Number) key).doubleValue()));
    }
    if (key instanceof String || key instanceof Character || isExactNumber(key)) {
      return key.toString();
    }
    if (key instanceof CompositeKey composite) {
      return composite.parts().stream()
          .map(part -> textOf(part) + '\0')
          .collect(Collectors.joining());
    }
    throw new IllegalArgumentException(
        "the key " + key + " is not a string, number or enum; give a hash with hashedBy(...)");
  }

  private static boolean isExactNumber(Object key) {
    return key instanceof Long
        || key instanceof Integer
        || key instanceof Short
        || key instanceof Byte
        || key instanceof BigInteger
        || key instanceof BigDecimal;
  }
}
