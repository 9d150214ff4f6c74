package ministream.tests.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The names and the order of an exercise's tests, which are the same under Maven and de. */
public final class TestMethods {
  private static final Pattern WORD_START = Pattern.compile("(?=[A-Z])|(?<=[a-z])(?=[0-9])");

  private TestMethods() {}

  /** Shows the test {@code aWindow_sEndIsExcluded} as "a window's end is excluded". */
  public static String sentenceOf(Method test) {
    String words = WORD_START.matcher(test.getName()).replaceAll(" ");
    return words.replace('_', '\'').toLowerCase(Locale.ROOT);
  }

  /** The order in which a class's methods are written. */
  public static Comparator<Method> asWrittenIn(Class<?> type) {
    // Reflection forgets the order, but a class file lists the names in it, each after its length.
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      String classFile = new String(in.readAllBytes(), ISO_8859_1);
      Map<String, Integer> places = new HashMap<>();
      return Comparator.comparing(
          test ->
              places.computeIfAbsent(
                  test.getName(), name -> classFile.indexOf("\1\0" + (char) name.length() + name)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
