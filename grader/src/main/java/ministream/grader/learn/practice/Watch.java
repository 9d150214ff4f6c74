package ministream.grader.learn.practice;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.course.Exercise;
import ministream.grader.io.BadInput;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.Workspace;

/**
 * Tests again at every save. It polls the files, which works the same for editors that save by
 * renaming, for new folders, and on file systems that send no events.
 */
public final class Watch {
  private static final long POLL_MILLIS = 50;

  private final Workspace workspace;
  private final Terminal terminal;

  public Watch(Workspace workspace, Terminal terminal) {
    this.workspace = workspace;
    this.terminal = terminal;
  }

  /** Runs until it is interrupted, or nobody reads its output. */
  public void run(Practice practice, Optional<Exercise> only)
      throws IOException, InterruptedException {
    while (!terminal.out().checkError()) {
      Map<Path, String> tested = fileStamps();
      try {
        new AttemptReport(practice.attempt(only), terminal).showInFull();
      } catch (BadInput e) {
        terminal.warn("de: " + e.getMessage());
      }
      terminal.warn("\nWatching for a save. Ctrl-C stops.");
      practice.prepare();
      awaitChangeFrom(tested);
      terminal.print("\n" + "-".repeat(72));
    }
  }

  /** Returns once the files have changed and two polls agree, so that a save is complete. */
  private void awaitChangeFrom(Map<Path, String> tested) throws InterruptedException {
    Map<Path, String> previous;
    Map<Path, String> present = tested;
    do {
      previous = present;
      Thread.sleep(POLL_MILLIS);
      present = fileStamps();
    } while (present.equals(tested) || !present.equals(previous));
  }

  private Map<Path, String> fileStamps() {
    Map<Path, String> stamps = new HashMap<>();
    for (String folder :
        workspace.course().stages().stream()
            .flatMap(stage -> stage.sourceFolders().stream())
            .toList()) {
      try (Stream<Path> files = Files.walk(workspace.root().resolve(folder).toRealPath())) {
        for (Path file :
            files.filter(path -> path.getFileName().toString().matches("[^.].*\\.java")).toList()) {
          BasicFileAttributes seen =
              Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
          stamps.put(file, seen.lastModifiedTime() + " " + seen.size() + " " + seen.fileKey());
        }
      } catch (IOException | UncheckedIOException absentOrMidSave) {
        stamps.put(Path.of(folder), "cannot be read");
      }
    }
    return stamps;
  }
}
