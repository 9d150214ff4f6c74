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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.tests.report.ReplayLine;

/** Standard output, for results, and standard error, for progress and warnings. */
public final class Terminal {
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean outIsTerminal;
  private final boolean errIsTerminal;
  private final boolean redraws;
  private final boolean colour;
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
  }

  /** This process's own. The launcher says which outputs are terminals, or else Java does. */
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

  /** The classic Windows console prints escape codes. Those that obey them set a variable. */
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

  /** Prints a line of results. */
  public void print(String line) {
    out.println(harmless(line));
    out.flush();
  }

  /** Prints a line of results, in colour if that is wanted. */
  public void print(String line, Colour tint) {
    out.println(colour ? "\033[" + tint.code + "m" + harmless(line) + "\033[0m" : harmless(line));
    out.flush();
  }

  /** Prints a line of progress or a warning. */
  public void warn(String line) {
    err.println(harmless(line));
    err.flush();
  }

  /** Shows a line that the next one replaces, if a person is watching. An empty one wipes it. */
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

  /** How the user calls {@code de}, for commands that they can paste. */
  public static String de() {
    String launcher = System.getProperty("ministream.launcher");
    if (launcher == null) {
      return "de";
    }
    // de.cmd knows only its whole path, and PowerShell takes no command in quotes.
    Path here = Path.of("").toAbsolutePath();
    Path file = Path.of(launcher);
    if (launcher.endsWith(".cmd") && here.startsWith(file.getParent())) {
      Path folder = here.relativize(file.getParent());
      return folder.toString().isEmpty() ? ReplayLine.DE : folder.resolve("de").toString();
    }
    return ReplayLine.quoted(launcher);
  }
}
