package ministream.tests.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The command that replays a saved failure. It works from any folder, as pasted. */
public final class ReplayLine {
  private static final boolean WINDOWS = File.separatorChar == '\\';

  private ReplayLine() {}

  /** Saves the scenario under the module's {@code target}, and returns the line to show. */
  public static String save(Path module, String exercise, String scenario) throws IOException {
    Path root = module.toAbsolutePath().getParent();
    Path failures = Files.createDirectories(module.toAbsolutePath().resolve("target/failures"));
    Path file = Files.writeString(failures.resolve(exercise + ".jsonl"), scenario + "\n");
    return "Replay: %s replay %s --dir %s --html %s"
        .formatted(
            quoted(root.resolve(WINDOWS ? "de.cmd" : "de").toString()),
            quoted(file.toString()),
            quoted(root.toString()),
            quoted(failures.resolve(exercise + ".html").toString()));
  }

  /** A word that a shell takes as it is. */
  public static String quoted(String word) {
    if (word.matches(WINDOWS ? "[\\w./:\\\\-]+" : "[\\w./:,-]+")) {
      return word;
    }
    return WINDOWS ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
  }
}
