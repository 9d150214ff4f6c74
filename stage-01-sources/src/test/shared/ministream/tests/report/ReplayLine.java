package ministream.tests.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The command that replays a saved failure, and the quoting of its words. */
public final class ReplayLine {
  private static final boolean WINDOWS = File.separatorChar == '\\';

  /** How {@code de} is called in a project's root. On Windows, cmd and PowerShell both take it. */
  public static final String DE = WINDOWS ? ".\\de" : "./de";

  private ReplayLine() {}

  /**
   * Saves the scenario in a project's {@code target} folder, and returns the line to show.
   *
   * @param de how the user calls {@code de}
   * @param shownRoot the path of the project from the folder that the user is in
   */
  public static String save(
      Path root, String exercise, String scenario, String de, Path shownRoot) {
    Path file = Path.of("target", exercise + ".jsonl");
    try {
      Files.createDirectories(root.resolve(file).getParent());
      Files.writeString(root.resolve(file), scenario + "\n");
    } catch (IOException e) {
      return "No replay, since " + root.resolve(file) + " cannot be written: " + e.getMessage();
    }
    return "Replay: %s replay %s --dir %s --check --html %s"
        .formatted(
            de,
            quoted(shownRoot.resolve(file).normalize().toString()),
            quoted(shownRoot.toString()),
            quoted(
                shownRoot.resolve(file.resolveSibling(exercise + ".html")).normalize().toString()));
  }

  /** A word that a shell takes as it is. */
  public static String quoted(String word) {
    if (word.matches(WINDOWS ? "[\\w./:\\\\-]+" : "[\\w./:,-]+")) {
      return word;
    }
    return WINDOWS ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
  }
}
