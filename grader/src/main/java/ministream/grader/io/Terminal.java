package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Standard output, for results, and standard error, for progress and warnings. */
public final class Terminal {
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

  /** A space at which a line may break. The spaces in "[1, 2]" and "[0, 10)" are not such. */
  private static final Pattern BREAK = Pattern.compile("(?<!\\d,) | (?![-\\d])");

  /** A line's indent, with a list's "- " or "a) " if one follows. */
  private static final Pattern INDENT = Pattern.compile("^ *(- |\\w\\) )?");

  private static final int USUAL_WIDTH = 80;

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean outIsTerminal;
  private final boolean errIsTerminal;
  private final boolean redraws;
  private final boolean colour;
  private final boolean links;
  private final String columns;
  private int transientLength;

  /** A colour for text on a terminal. */
  public enum Colour {
    RED(31),
    GREEN(32),
    YELLOW(33);

    private final int code;

    Colour(int code) {
      this.code = code;
    }
  }

  /**
   * A terminal on any two writers.
   *
   * @param terminals names those that a person is watching: "out", "err", both or neither
   */
  public Terminal(Writer out, Writer err, String terminals, Map<String, String> environment) {
    this.out = new PrintWriter(out);
    this.err = new PrintWriter(err);
    this.outIsTerminal = terminals.contains("out");
    this.errIsTerminal = terminals.contains("err");
    this.redraws = outIsTerminal && obeysEscapeCodes(environment);
    this.colour = redraws && environment.getOrDefault("NO_COLOR", "").isEmpty();
    // VS Code makes its own links of paths, and those lead to the line.
    this.links = colour && !"vscode".equals(environment.get("TERM_PROGRAM"));
    this.columns = environment.getOrDefault("COLUMNS", "");
  }

  /** This process's terminal. The launcher says which outputs are terminals, or else Java does. */
  @SuppressWarnings("SystemConsoleNull") // With this provider it is null without a terminal.
  public static Terminal ofSystem() {
    System.setProperty("jdk.console", "java.base"); // Not the default on Java 22 to 24.
    String terminals = System.getProperty("ministream.terminals");
    Console console = System.console();
    Charset charset = console == null ? UTF_8 : console.charset();
    return new Terminal(
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), charset),
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), charset),
        terminals != null ? terminals : console == null ? "" : "out,err",
        System.getenv());
  }

  /** Whether standard output can seek. A pipe cannot, and its reader is free to close it early. */
  public static boolean outIsFile() {
    try {
      return new FileOutputStream(FileDescriptor.out).getChannel().position() >= 0;
    } catch (IOException pipe) {
      return false;
    }
  }

  /** The classic Windows console prints escape codes as text. Newer ones set a variable. */
  private static boolean obeysEscapeCodes(Map<String, String> environment) {
    return !"dumb".equals(environment.get("TERM"))
        && (!"Windows_NT".equals(environment.get("OS"))
            || Stream.of("WT_SESSION", "TERM_PROGRAM", "TERM").anyMatch(environment::containsKey));
  }

  /** Text from a file or a submission, with control characters written as escapes. */
  public static String harmless(String text) {
    return CONTROL
        .matcher(text.replace("\r\n", "\n"))
        .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
  }

  /**
   * How many characters fit on a line of standard output: {@code COLUMNS} if that is set, and
   * otherwise the terminal's width at this moment. A file or a pipe has no limit. On a terminal the
   * first call loads JLine.
   */
  public int width() {
    if (columns.matches("[1-9]\\d{0,4}")) {
      return Integer.parseInt(columns);
    }
    int measured = outIsTerminal ? Keyboard.columns() : Integer.MAX_VALUE;
    return measured > 0 ? measured : USUAL_WIDTH;
  }

  /** The text for this terminal's {@link #width}: tables made narrower, and lines wrapped. */
  public String fitted(String text) {
    int width = width();
    return wrapped(Tables.fitted(text, width), width);
  }

  /**
   * Breaks each line that is wider than {@code width} between words, and keeps its indent. A word
   * that is too long stays whole, so that a path can be copied.
   */
  public static String wrapped(String text, int width) {
    StringJoiner lines = new StringJoiner("\n");
    for (String line : text.split("\n", -1)) {
      int indent = INDENT.matcher(line).results().findFirst().orElseThrow().end();
      String[] words = BREAK.split(line.substring(indent), -1);
      StringBuilder row = new StringBuilder(line.substring(0, indent)).append(words[0]);
      for (int at = 1; at < words.length; at++) {
        if (row.length() + 1 + words[at].length() <= width) {
          row.append(' ').append(words[at]);
        } else if (!words[at].isEmpty()) {
          lines.add(row.toString().stripTrailing());
          row = new StringBuilder(" ".repeat(indent)).append(words[at]);
        }
      }
      lines.add(row);
    }
    return lines.toString();
  }

  /** Prints a line of results. */
  public void print(String line) {
    out.println(harmless(line));
    out.flush();
  }

  /** Prints a line of results, in colour if that is wanted. */
  public void print(String line, Colour tint) {
    out.println(coloured(harmless(line), tint));
    out.flush();
  }

  /** The text with the escape codes of a colour, if colours are wanted. */
  public String coloured(String text, Colour tint) {
    return colour ? "\033[" + tint.code + "m" + text + "\033[0m" : text;
  }

  /** The text as a link to a file. A terminal that has no links shows only the text. */
  public String linked(String text, Path file) {
    return links ? "\033]8;;" + file.toUri() + "\033\\" + text + "\033]8;;\033\\" : text;
  }

  /** Prints a line of progress or a warning. */
  public void warn(String line) {
    err.println(harmless(line));
    err.flush();
  }

  /** Shows a line until the next call, if a person is watching. An empty line erases it. */
  public void showTransient(String line) {
    if (errIsTerminal) {
      String shown = harmless(line);
      err.print("\r" + " ".repeat(transientLength) + "\r" + shown);
      transientLength = shown.length();
      err.flush();
    }
  }

  /** Whether {@link #clear} works. */
  public boolean canRedraw() {
    return redraws;
  }

  /** Empties the screen, and leaves the lines that have scrolled off it. */
  public void clear() {
    out.print("\033[H\033[2J");
  }

  /** Standard output as it is, for bulk results. Its {@code checkError} tells of a closed pipe. */
  public PrintWriter out() {
    return out;
  }

  public PrintWriter err() {
    return err;
  }

  public boolean outIsTerminal() {
    return outIsTerminal;
  }

  public boolean errIsTerminal() {
    return errIsTerminal;
  }

  public boolean usesColour() {
    return colour;
  }
}
