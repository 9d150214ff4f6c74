package ministream.grader.learn.practice;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file to open.
 *
 * @param line its line, or 0 if no line is meant
 */
record Place(Path file, int line) {
  private static final Pattern TEXT = Pattern.compile("(.*):(\\d{1,9})( \\(.*\\))?");

  /** Reads a path, which may be followed by a line and a method: {@code A.java:12 (assign)}. */
  static Place of(String text) {
    Matcher parts = TEXT.matcher(text);
    return parts.matches()
        ? new Place(Path.of(parts.group(1)), Integer.parseInt(parts.group(2)))
        : new Place(Path.of(text), 0);
  }

  String withoutMethod() {
    return line == 0 ? file.toString() : file + ":" + line;
  }
}
