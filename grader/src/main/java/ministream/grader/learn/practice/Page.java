package ministream.grader.learn.practice;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.io.Terminal;
import ministream.grader.io.Terminal.Colour;

/** Text for a learner, as rows that are no wider than the terminal. */
public final class Page {
  /** A line of source, and the compiler's caret below it. */
  private static final Pattern CARET = Pattern.compile("(?m)^(.*)\n( *)\\^$");

  private final Terminal terminal;
  private final int width;
  private final List<String> rows = new ArrayList<>();

  public Page(Terminal terminal) {
    this.terminal = terminal;
    this.width = terminal.width();
  }

  public Page add(String text) {
    return add(text, row -> row);
  }

  Page add(String text, Colour colour) {
    return add(text, row -> terminal.coloured(row, colour));
  }

  private Page add(String text, UnaryOperator<String> style) {
    String plain = Terminal.harmless(text).replace('\t', ' ');
    for (String row : terminal.fitted(withCaretsInSight(plain)).split("\n", -1)) {
      while (row.length() > width) { // One word is too long, such as a path or a stack frame.
        int end = Math.max(row.lastIndexOf('/', width - 1), row.lastIndexOf('(', width - 1)) + 1;
        end = end > width / 2 ? end : width;
        rows.add(style.apply(row.substring(0, end)));
        row = row.substring(end);
      }
      rows.add(style.apply(row));
    }
    return this;
  }

  /** A wrapped line would part from its caret, so only the piece around the caret is shown. */
  private String withCaretsInSight(String text) {
    return CARET
        .matcher(text)
        .replaceAll(
            found -> {
              String line = found.group(1);
              int caret = found.group(2).length();
              int from = Math.max(0, Math.min(line.length() - width, caret - width / 2));
              String piece = line.substring(from, from + Math.min(line.length() - from, width));
              return Matcher.quoteReplacement(piece + "\n" + " ".repeat(caret - from) + "^");
            });
  }

  /**
   * Adds a path as a link, which may be followed by a line and a method. Where the row would be too
   * wide, the method is left out first, and then the folders.
   */
  Page addPath(String label, String path) {
    return addPath(label, path, row -> row);
  }

  Page addPath(String label, String path, Colour colour) {
    return addPath(label, path, row -> terminal.coloured(row, colour));
  }

  private Page addPath(String label, String path, UnaryOperator<String> style) {
    Place place = Place.of(path);
    String name = place.withoutMethod().replace(place.file().getParent() + File.separator, "");
    String shown =
        Stream.of(path, place.withoutMethod())
            .filter(text -> label.length() + text.length() <= width)
            .findFirst()
            .orElse(name);
    Path file = place.file().toAbsolutePath();
    return add(label + shown, row -> style.apply(row.replace(shown, terminal.linked(shown, file))));
  }

  /** Adds the places to open. The numbers are the keys that open them in the watch. */
  Page addPlaces(List<String> places) {
    for (int at = 0; at < places.size(); at++) {
      addPath(at == 0 ? "Open: " : "or " + (at + 1) + ": ", places.get(at));
    }
    return this;
  }

  /** Adds a command that can be pasted. A long one is continued, where the shell allows that. */
  Page addCommand(String line) {
    boolean continued = line.length() > width && File.separatorChar == '/';
    String text = continued ? line.replaceAll(" (?=--(dir|html) )", " \\\\\n    ") : line;
    rows.addAll(Terminal.harmless(text).lines().toList());
    return this;
  }

  /** The rows, with their escape codes. */
  List<String> rows() {
    return rows;
  }

  public void print() {
    rows.forEach(terminal.out()::println);
    terminal.out().flush();
  }
}
