package ministream.tests.kit;

import java.util.Comparator;
import java.util.List;

/**
 * Keys that only {@code equals} tells apart. Among them are two with one hash code, two with one
 * {@code toString}, pairs that tie under {@link #ORDER}, one that is not {@code Comparable}, blank
 * ones, and twins that are alike in all of these ways.
 */
public final class OddKeys {
  /** The keys as they are written in a table. */
  public static final List<String> NAMES =
      List.of(
          "\"Aa\"",
          "\"BB\"",
          "\"aa\"",
          "1000L",
          "\"1000\"",
          "1000",
          "[7]",
          "twin1",
          "twin2",
          "\"\"",
          "\" \"");

  /** By their text, ignoring case. */
  public static final Comparator<Object> ORDER =
      Comparator.comparing(Object::toString, String.CASE_INSENSITIVE_ORDER);

  /** Like the decimals 1.0 and 1.00, twins compare as 0 and yet are not equal. */
  private record Twin(String name) implements Comparable<Twin> {
    @Override
    public int compareTo(Twin other) {
      return 0;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Twin twin && name.equals(twin.name);
    }

    @Override
    public int hashCode() {
      return Integer.MIN_VALUE;
    }

    @Override
    public String toString() {
      return "twin";
    }
  }

  private OddKeys() {}

  /** The names of a few keys that are alike in some way, or of one, or of all. */
  public static List<String> drawn(Swarm swarm) {
    List<String> twins = NAMES.subList(7, 9);
    return swarm.oneOf(
        List.of(
            NAMES.subList(0, 3), NAMES.subList(3, 6), NAMES.subList(6, 7), twins, twins, NAMES));
  }

  /** The key with this name. Each call makes a new object, as parsing a line of input would. */
  public static Object named(String name) {
    String inside = name.substring(1, name.length() - 1);
    return switch (name.charAt(0)) {
      case '"' -> inside;
      case '[' -> List.of(inside);
      case 't' -> new Twin(name);
      default ->
          name.endsWith("L")
              ? (Object) Long.valueOf(name.replace("L", ""))
              : (Object) Integer.valueOf(name);
    };
  }

  public static String nameOf(Object key) {
    if (key instanceof String) {
      return "\"" + key + "\"";
    }
    if (key instanceof Twin twin) {
      return twin.name();
    }
    return key instanceof Long ? key + "L" : key.toString();
  }
}
