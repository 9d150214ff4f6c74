package ministream.tests.kit;

import java.util.Comparator;
import java.util.List;

/**
 * Keys that only {@code equals} tells apart. Among them are two with one hash code, two with one
 * {@code toString}, pairs that tie under {@link #ORDER}, and one that is not {@code Comparable}.
 */
public final class OddKeys {
  /** The keys as they are written in a table. */
  public static final List<String> NAMES =
      List.of("\"Aa\"", "\"BB\"", "\"aa\"", "1000L", "\"1000\"", "[7]");

  /** By their text, ignoring case. */
  public static final Comparator<Object> ORDER =
      Comparator.comparing(Object::toString, String.CASE_INSENSITIVE_ORDER);

  private OddKeys() {}

  /** The key with this name. Each call makes a new object, as parsing a line of input would. */
  public static Object named(String name) {
    String inside = name.substring(1, name.length() - 1);
    return switch (name.charAt(0)) {
      case '"' -> inside;
      case '[' -> List.of(inside);
      default -> Long.valueOf(name.replace("L", ""));
    };
  }

  public static String nameOf(Object key) {
    if (key instanceof String) {
      return "\"" + key + "\"";
    }
    return key instanceof Long ? key + "L" : key.toString();
  }
}
