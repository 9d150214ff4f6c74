package ministream.grader.learn.practice;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ministream.grader.course.Stage;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.learn.workspace.Workspace;

/**
 * A workspace's sources as they were at one moment. It polls them, which works the same for editors
 * that save by renaming, for new folders, and on file systems that send no events.
 */
final class SavedFiles {
  private static final long SETTLE_MILLIS = 15;

  /** An editor may move a file away or empty it before it writes it. */
  private static final Duration ABSENCE = Duration.ofSeconds(2);

  private final Workspace workspace;
  private final Map<Path, List<?>> stamps;
  private volatile boolean outdated;

  SavedFiles(Workspace workspace) {
    this.workspace = workspace;
    this.stamps = stampsNow();
  }

  /** Looks at the files. Once true, it stays so. */
  boolean areOutdated() {
    if (!outdated && !stamps.equals(stampsNow())) {
      outdated = true;
    }
    return outdated;
  }

  /** What the last look found. */
  boolean wereOutdated() {
    return outdated;
  }

  /** Makes them outdated, whatever the files are. */
  void discard() {
    outdated = true;
  }

  /** Waits until a save is complete: two polls agree, and each file is back or has stayed away. */
  SavedFiles afterSave() throws InterruptedException {
    Deadline patience = new Deadline(ABSENCE);
    SavedFiles next;
    do {
      next = new SavedFiles(workspace);
      Thread.sleep(SETTLE_MILLIS);
    } while (next.areOutdated()
        || !(next.stamps.keySet().containsAll(stamps.keySet()) || patience.hasPassed()));
    return next;
  }

  /** Of the files that are not empty. */
  private Map<Path, List<?>> stampsNow() {
    Map<Path, List<?>> now = new HashMap<>();
    for (Stage stage : workspace.course().stages()) {
      stage.sourceFolders().forEach(folder -> stamp(workspace.root().resolve(folder), now));
    }
    return now;
  }

  private static void stamp(Path folder, Map<Path, List<?>> stamps) {
    FileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes seen) {
            String name = file.getFileName().toString();
            if (name.endsWith(".java") && !name.startsWith(".") && seen.size() > 0) {
              stamps.put(file, Arrays.asList(seen.lastModifiedTime(), seen.size(), seen.fileKey()));
            }
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(folder.toRealPath(), visitor);
    } catch (IOException absentOrMidSave) {
      // Its files count as absent.
    }
  }
}
