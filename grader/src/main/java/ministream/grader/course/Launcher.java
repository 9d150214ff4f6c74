package ministream.grader.course;

import java.nio.file.Files;
import java.nio.file.Path;
import ministream.tests.report.ReplayLine;

/** The script and the Java that have started de. */
public final class Launcher {
  /** The program that runs de, and every JVM that de starts. */
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private Launcher() {}

  /** How the user calls {@code de}, for commands that they can paste. */
  public static String command() {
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
    return (launcher.endsWith(".cmd") || Files.isExecutable(file) ? "" : "sh ")
        + ReplayLine.quoted(launcher);
  }
}
