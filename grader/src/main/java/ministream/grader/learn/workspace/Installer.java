package ministream.grader.learn.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Stage;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.BadInput;
import ministream.grader.io.Cleanup;

/**
 * Brings a workspace's files in line with the course. It replaces only what is not the learner's.
 */
public final class Installer {
  private static final String COURSE_JAR = ".ministream/course-jar";

  private final Course course;
  private final Path root;
  private final State before;
  private final Backup backup;
  private int changed;

  /**
   * What an update did.
   *
   * @param backup where the learner's versions of replaced tests and lessons went, if anywhere
   */
  public record Update(int changedFiles, Optional<String> backup) {}

  private Installer(Course course, Path root) throws IOException {
    this.course = course;
    this.root = root;
    this.before = Workspace.stateOf(course, root);
    this.backup = new Backup(root, "update");
  }

  /** Makes or extends a workspace, with this stage unwritten unless the learner has begun it. */
  public static Workspace start(Course course, Path dir, Stage stage, Set<String> tracks)
      throws IOException {
    Path root = Workspace.absolute(dir);
    if (Files.exists(root)
        || !AtomicFile.createFolder(
            root, made -> new Installer(course, made).start(stage, tracks))) {
      requireUsable(root);
      new Installer(course, root).start(stage, tracks);
    }
    return Workspace.open(course, Optional.of(root));
  }

  private void start(Stage stage, Set<String> tracks) throws IOException {
    Set<String> supplied = new TreeSet<>(before.supplied());
    for (Stage each : course.upTo(stage)) {
      if (!isUntouched(each)) {
        continue;
      }
      if (each.equals(stage)) {
        supplied.remove(each.module());
      } else {
        supplied.add(each.module());
      }
    }
    install(
        new State(
            stage.number(),
            course.tracks(Stream.concat(tracks.stream(), before.tracks().stream()).toList()),
            course.id(),
            supplied,
            before.written()),
        false);
  }

  /**
   * Refreshes tests and lessons, even edited ones, which are saved first. Solutions stay as they
   * are.
   */
  public static Update update(Workspace workspace) throws IOException {
    workspace.requireOwn();
    Installer installer = new Installer(workspace.course(), workspace.root());
    State old = workspace.state();
    installer.install(
        new State(
            old.stage(), old.tracks(), workspace.course().id(), old.supplied(), old.written()),
        true);
    return new Update(installer.changed, installer.backup.place());
  }

  private static void requireUsable(Path root) throws IOException {
    try (Stream<Path> children = Files.list(root)) {
      if (!Files.isDirectory(root.resolve(".ministream"))
          && children.anyMatch(child -> !child.getFileName().toString().startsWith("."))) {
        throw new BadInput(
            root + " is not a workspace, and not empty. Choose another folder with --dir");
      }
    }
  }

  /** Whether a stage is absent, or has not a line of the learner's in it. */
  private boolean isUntouched(Stage stage) throws IOException {
    Path sources = root.resolve(Contents.sourcePath(stage, ""));
    if (!Files.isDirectory(sources)) {
      return true;
    }
    Path real = sources.toRealPath();
    try (Stream<Path> files = Files.walk(real)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        String path = real.relativize(file).toString().replace('\\', '/');
        if (!before.wrote(Contents.sourcePath(stage, path), Files.readAllBytes(file))) {
          return false;
        }
      }
    }
    return true;
  }

  private void install(State wanted, boolean replaceEdits) throws IOException {
    int last =
        Workspace.modulesIn(course, root).stream()
            .mapToInt(Stage::number)
            .reduce(wanted.stage(), Math::max);
    SortedMap<String, byte[]> files = Contents.of(course, course.stages().get(last - 1), wanted);
    Set<String> obsolete = new TreeSet<>(before.written().keySet());
    obsolete.removeAll(files.keySet());
    Map<String, byte[]> inPlace = new TreeMap<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (mayHold(file.getKey(), file.getValue(), replaceEdits)) {
        inPlace.put(file.getKey(), file.getValue());
      }
    }
    Cleanup.whole(
        () -> {
          for (Map.Entry<String, byte[]> file : inPlace.entrySet()) {
            write(file.getKey(), file.getValue());
          }
          for (String path : obsolete) {
            removeIfUnedited(path);
          }
          if (course.hasSolutions()) {
            AtomicFile.write(root.resolve(COURSE_JAR), LearnersEdition.ownJar() + "\n");
          }
          AtomicFile.write(root.resolve(State.FILE), wanted.having(inPlace).json());
        });
  }

  /** Whether a path may get the course's content. If that costs an edit, the edit is saved here. */
  private boolean mayHold(String path, byte[] content, boolean replaceEdits) throws IOException {
    Path file = root.resolve(path);
    if (!Files.exists(file)) {
      // A source that is gone from a stage that is still there was removed or renamed on purpose.
      return !Contents.isSource(path)
          || !before.written().containsKey(path)
          || !Files.exists(file.getParent());
    }
    byte[] present = Files.readAllBytes(file);
    if (Arrays.equals(present, content) || before.wrote(path, present)) {
      return true;
    }
    if (Contents.isSource(path) || !replaceEdits) {
      return false;
    }
    backup.save(path);
    return true;
  }

  private void write(String path, byte[] content) throws IOException {
    Path file = root.resolve(path);
    if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), content)) {
      AtomicFile.write(file, out -> out.write(content));
      changed++;
    }
    if (Contents.isExecutable(path)) {
      file.toFile().setExecutable(true, false);
    }
  }

  private void removeIfUnedited(String path) throws IOException {
    Path file = root.resolve(path).normalize();
    if (!Contents.isSource(path)
        && file.startsWith(root)
        && Files.isRegularFile(file)
        && before.wrote(path, Files.readAllBytes(file))) {
      Files.delete(file);
      changed++;
    }
  }
}
