package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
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
   * @param backup where the learner's versions of replaced files went, if anywhere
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
   * Refreshes tests and lessons, even edited ones, which are saved first. The learner's code moves
   * into the new skeletons.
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
  private boolean isUntouched(Stage stage) {
    return sourcesOf(stage).entrySet().stream()
        .allMatch(
            file ->
                before.wrote(
                    Contents.sourcePath(stage, file.getKey()), file.getValue().getBytes(UTF_8)));
  }

  private SortedMap<String, String> sourcesOf(Stage stage) {
    return Files.isDirectory(root.resolve(stage.sourceFolder()))
        ? new Workspace(course, root, before).code().sources(stage)
        : Collections.emptySortedMap();
  }

  private void install(State wanted, boolean replaceEdits) throws IOException {
    int last =
        Workspace.modulesIn(course, root).stream()
            .mapToInt(Stage::number)
            .reduce(wanted.stage(), Math::max);
    SortedMap<String, byte[]> files = Contents.of(course, course.stages().get(last - 1), wanted);
    SourceUpdate sources = new SourceUpdate(course, before);
    for (Stage stage : course.stages().subList(0, last)) {
      sources.add(stage, sourcesOf(stage), files);
    }
    Map<String, byte[]> toWrite = new TreeMap<>();
    sources
        .checkedChanges(wanted)
        .forEach((path, source) -> toWrite.put(path, source.getBytes(UTF_8)));
    Map<String, byte[]> supplied = new TreeMap<>();
    for (String path : files.keySet()) {
      boolean edited = isEdited(path, files.get(path));
      if (!Contents.isSource(path) && (!edited || replaceEdits)) {
        toWrite.put(path, files.get(path));
      }
      if (toWrite.containsKey(path) || !edited) {
        supplied.put(path, files.get(path));
      }
      if (toWrite.containsKey(path) && edited) {
        backup.save(path);
      }
    }
    Cleanup.whole(
        () -> {
          for (Map.Entry<String, byte[]> file : toWrite.entrySet()) {
            write(file.getKey(), file.getValue());
          }
          for (String path : before.written().keySet()) {
            if (!files.containsKey(path)) {
              removeIfUnedited(path);
            }
          }
          if (course.hasSolutions()) {
            AtomicFile.write(root.resolve(COURSE_JAR), LearnersEdition.ownJar() + "\n");
          }
          AtomicFile.write(root.resolve(State.FILE), wanted.having(supplied).json());
        });
  }

  /** Whether a file is there, and is neither as the course wrote it nor as it would now. */
  private boolean isEdited(String path, byte[] content) throws IOException {
    if (!Files.exists(root.resolve(path))) {
      return false;
    }
    byte[] present = Files.readAllBytes(root.resolve(path));
    return !isSameText(present, content) && !before.wrote(path, present);
  }

  private static boolean isSameText(byte[] one, byte[] other) {
    return Arrays.equals(one, other)
        || Arrays.equals(State.withLineEnds(one, "\n"), State.withLineEnds(other, "\n"));
  }

  /** Other line ends are left, except in the launchers, which do not start with the wrong ones. */
  private void write(String path, byte[] content) throws IOException {
    Path file = root.resolve(path);
    BiPredicate<byte[], byte[]> same =
        path.matches("de(\\.cmd)?") ? Arrays::equals : Installer::isSameText;
    if (!Files.exists(file) || !same.test(Files.readAllBytes(file), content)) {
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
