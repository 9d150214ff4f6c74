package ministream.grader.learn.practice;

import java.io.File;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.jvm.parent.Deadline;

/**
 * A workspace's sources and its set-up, as they were at one moment. The set-up is the files that a
 * start, an update or an add-on changes. Polling works the same for editors that save by renaming,
 * for new folders, and on file systems that send no events.
 */
final class SavedFiles {
  private static final long SETTLE_MILLIS = 15;

  /** Unzipping an add-on pauses for longer between two files than saving does. */
  private static final long SET_UP_SETTLE_MILLIS = 500;

  private static final List<String> SET_UP = List.of("state.json", "journal", "add-ons", "de.jar");

  /** An editor may move a file away or empty it before it writes it. */
  private static final Duration ABSENCE = Duration.ofSeconds(2);

  private final Course course;
  private final Path root;
  private final Map<File, Long> setUp;
  private final Map<Path, List<?>> stamps;
  private volatile boolean outdated;

  SavedFiles(Course course, Path root) {
    this.course = course;
    this.root = root;
    this.setUp = setUpNow();
    this.stamps = stampsNow();
  }

  boolean hasSetUpOf(SavedFiles other) {
    return setUp.equals(other.setUp);
  }

  /** Looks at the files. Once it has returned true, it always does. */
  boolean areOutdated() {
    if (!outdated && !(stamps.equals(stampsNow()) && setUp.equals(setUpNow()))) {
      outdated = true;
    }
    return outdated;
  }

  /** Whether an earlier call found them outdated. This does not look at the files. */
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
      next = new SavedFiles(course, root);
      Thread.sleep(next.hasSetUpOf(this) ? SETTLE_MILLIS : SET_UP_SETTLE_MILLIS);
    } while (next.areOutdated()
        || !(next.stamps.keySet().containsAll(stamps.keySet()) || patience.hasPassed()));
    return next;
  }

  /** It looks in the workspace's folders too, because an add-on may be unzipped into one. */
  private Map<File, Long> setUpNow() {
    Stream<File> folders = Stream.ofNullable(root.toFile().listFiles()).flatMap(Stream::of);
    return Stream.concat(
            Stream.of(root.toFile()),
            folders.flatMap(folder -> Stream.of(folder, new File(folder, "ministream"))))
        .map(folder -> new File(folder, ".ministream"))
        .filter(File::isDirectory)
        .flatMap(folder -> SET_UP.stream().map(name -> new File(folder, name)))
        .collect(Collectors.toMap(file -> file, File::lastModified));
  }

  /** The time, size and identity of each source that is not empty. */
  private Map<Path, List<?>> stampsNow() {
    Map<Path, List<?>> now = new HashMap<>();
    for (Stage stage : course.stages()) {
      stage.sourceFolders().forEach(folder -> stamp(root.resolve(folder), now));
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
