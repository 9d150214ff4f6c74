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
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.FromScratch;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Stage;
import ministream.grader.course.Track;
import ministream.grader.io.BadInput;
import ministream.grader.io.SavedText;
import ministream.grader.io.Terminal;
import ministream.tests.report.ReplayLine;

/**
 * Brings a workspace's files in line with the course. It replaces only what is not the learner's.
 */
public final class Installer {
  private final Course course;
  private final Path root;
  private final State before;
  private final Workspace workspace;
  private final Journal journal;
  private final Backup backup;
  private int changed;

  /**
   * What a start or an update did.
   *
   * @param backup where the learner's versions of replaced files went, if anywhere
   */
  public record Outcome(int changedFiles, Optional<String> backup) {}

  private Installer(Course course, Path root, State before, Journal journal, String command) {
    this.course = course;
    this.root = root;
    this.before = before;
    this.workspace = new Workspace(course, root, before);
    this.journal = journal;
    this.backup = new Backup(root, command);
  }

  /** For a start or an update. After one by the full course, no add-on has a say any more. */
  private static Installer of(Course course, Path root, Journal journal, String command)
      throws IOException {
    if (course.hasSolutions()) {
      AddOn.in(root).forEach(addOn -> journal.delete(addOn.path()));
    }
    return new Installer(course, root, Workspace.stateOf(course, root), journal, command);
  }

  /**
   * Makes or extends a workspace, with this stage unwritten unless the learner has begun it.
   *
   * @param fromScratch empty to keep the workspace's choice. A change starts that stage over.
   */
  public static Outcome start(
      Course course, Path dir, Stage stage, Set<String> tracks, Optional<Boolean> fromScratch)
      throws IOException {
    Path root = Workspace.absolute(dir);
    if (fromScratch.isPresent()) {
      new FromScratch(course).requireFits(stage, fromScratch.get() ? tracks : Set.of());
    }
    if (Files.exists(root)) {
      requireUsable(root);
    }
    return Journal.change(
        root, journal -> of(course, root, journal, "start").start(stage, tracks, fromScratch));
  }

  private Outcome start(Stage stage, Set<String> tracks, Optional<Boolean> fromScratch)
      throws IOException {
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
    State wanted =
        new State(
            stage.number(),
            course.tracks(Stream.concat(tracks.stream(), before.tracks().stream()).toList()),
            fromScratch.orElse(before.fromScratch()),
            course.id(),
            supplied,
            before.written());
    if (wanted.fromScratch()) {
      requireFitsFromScratch(wanted.tracks(), tracks);
    }
    return install(wanted, false);
  }

  /** Tracks stay on in a workspace, and so does from scratch. The refusal names a new folder. */
  private void requireFitsFromScratch(Set<String> all, Set<String> asked) throws IOException {
    FromScratch track = new FromScratch(course);
    try {
      track.requireFits(track.stage(), all);
    } catch (BadInput refusal) {
      Path folder = root;
      for (int number = 2; Files.exists(folder); number++) {
        folder = root.resolveSibling(root.getFileName() + "-" + number);
      }
      throw new BadInput(
          "%s:\n  %s start %s%s%s --dir %s"
              .formatted(
                  refusal.getMessage(),
                  Terminal.de(),
                  track.stage().number(),
                  before.fromScratch() ? "" : " --from-scratch",
                  Track.options(asked),
                  ReplayLine.quoted(folder.toString())),
          refusal);
    }
  }

  /**
   * Refreshes tests and lessons, even edited ones, which are saved first. The learner's code moves
   * into the new skeletons.
   */
  public static Outcome update(Workspace workspace) throws IOException {
    workspace.requireOwn();
    return Journal.change(
        workspace.root(),
        journal -> {
          var installer = of(workspace.course(), workspace.root(), journal, "update");
          return installer.install(installer.before.writtenBy(workspace.course()), true);
        });
  }

  /** Adds an add-on's stages and tracks, unwritten. It starts nothing over that has work in it. */
  static Outcome add(Workspace workspace, AddOn addOn) throws IOException {
    Course course = workspace.course();
    Path root = workspace.root();
    FromScratch track = new FromScratch(course);
    Stage stage = track.stage();
    return Journal.change(
        root,
        journal -> {
          State before = Workspace.stateOf(course, root);
          String code = String.join("\n", workspace.sourcesOf(stage).values());
          if (!code.isEmpty()
              && Fences.in(code, track.firstExercise()).isEmpty()
              && AddOn.in(root).stream().anyMatch(AddOn::fromScratch)) {
            before = before.asFromScratch(); // The handout may have put its older state back.
          }
          State wanted = before.with(addOn).writtenBy(course);
          if (wanted.fromScratch()) {
            track.requireFits(stage, wanted.tracks());
          }
          var installer = new Installer(course, root, before, journal, "add-on");
          if (wanted.fromScratch() != before.fromScratch() && !installer.isUntouched(stage)) {
            throw new BadInput(
                "it starts stage %s over, from scratch. Move %s out of the workspace first"
                    .formatted(stage.number(), workspace.shown(stage.module())));
          }
          return installer.install(wanted, false);
        });
  }

  private static void requireUsable(Path root) throws IOException {
    try (Stream<Path> children = Files.list(root)) {
      if (children.anyMatch(child -> !child.getFileName().toString().startsWith("."))
          && !Files.isDirectory(root.resolve(".ministream"))) {
        throw new BadInput(
            root + " is not a workspace, and not empty. Choose another folder with --dir");
      }
    }
  }

  /** Whether a stage is absent, or has not a line of the learner's in it. */
  private boolean isUntouched(Stage stage) throws IOException {
    for (String path : workspace.sourcesOf(stage).keySet()) {
      if (!before.wrote(path, Files.readAllBytes(root.resolve(path)))) {
        return false;
      }
    }
    return true;
  }

  private Outcome install(State wanted, boolean replaceEdits) throws IOException {
    int last =
        Workspace.modulesIn(course, root).stream()
            .mapToInt(Stage::number)
            .reduce(wanted.stage(), Math::max);
    SortedMap<String, byte[]> files = Contents.of(course, course.stages().get(last - 1), wanted);
    noteFiles(files.keySet());
    Map<String, byte[]> toWrite = changedSources(last, files, wanted);
    Map<String, byte[]> supplied = new TreeMap<>();
    for (String path : files.keySet()) {
      boolean edited = isEdited(path, files.get(path));
      if (Contents.isFreeToEdit(path)
          ? !edited && !isDeletedClass(path)
          : !Contents.isSource(path) && (!edited || replaceEdits || lacksSuppliedFolder(path))) {
        toWrite.put(path, files.get(path));
      }
      if (toWrite.containsKey(path) || !edited) {
        supplied.put(path, files.get(path));
      }
      if (toWrite.containsKey(path) && edited) {
        backup.save(path);
      }
    }
    for (Map.Entry<String, byte[]> file : toWrite.entrySet()) {
      write(file.getKey(), file.getValue());
    }
    for (String path : before.written().keySet()) {
      if (!files.containsKey(path)) {
        removeIfUnedited(path);
      }
    }
    if (course.hasSolutions()) {
      NewestJar.pointersTo(LearnersEdition.ownJar()).forEach(journal::write);
    }
    journal.write(State.FILE, wanted.having(supplied).json().getBytes(UTF_8));
    State.addOnStates(course, root).forEach(journal::delete);
    return new Outcome(changed, backup.place());
  }

  /** Has the journal note each file that may be replaced, before any of them is read. */
  private void noteFiles(Set<String> contents) throws IOException {
    Set<String> paths = new TreeSet<>(contents);
    paths.addAll(before.written().keySet());
    for (Stage stage : course.stages()) {
      paths.addAll(workspace.javaFilesIn(stage.module() + "/src"));
    }
    paths.remove(Contents.OWN_JAR);
    for (String path : paths) {
      journal.note(path);
    }
    new LastWritten(workspace).keep();
  }

  private Map<String, byte[]> changedSources(
      int lastStage, SortedMap<String, byte[]> files, State wanted) throws IOException {
    SourceUpdate sources = new SourceUpdate(course, before);
    for (Stage stage : course.stages().subList(0, lastStage)) {
      boolean startsOver = stage.hasFromScratch() && wanted.fromScratch() != before.fromScratch();
      if (startsOver) {
        clear(stage, files.keySet());
      }
      sources.add(
          stage, startsOver ? Collections.emptySortedMap() : workspace.sourcesOf(stage), files);
    }
    Map<String, byte[]> changes = new TreeMap<>();
    sources
        .checkedChanges(wanted)
        .forEach((path, source) -> changes.put(path, source.getBytes(UTF_8)));
    for (String place : sources.vacated()) {
      if (!before.wrote(place, Files.readAllBytes(root.resolve(place)))) {
        backup.save(place);
      }
      journal.delete(place);
      changed++;
    }
    return changes;
  }

  /** Whether a file is the pom of a stage with two source folders, and knows of only one. */
  private boolean lacksSuppliedFolder(String path) throws IOException {
    return course.stages().stream()
            .anyMatch(
                stage -> path.equals(stage.module() + "/pom.xml") && !stage.supplied().isEmpty())
        && !SavedText.decode(Files.readAllBytes(root.resolve(path))).contains(Stage.SUPPLIED);
  }

  /** Saves all of a stage's sources if it has work in it, and deletes those that get no new one. */
  private void clear(Stage stage, Set<String> replaced) throws IOException {
    boolean hasWork = !isUntouched(stage);
    for (Exercise exercise : stage.exercises()) {
      new LastWritten(workspace).setAside(exercise);
    }
    for (String path : workspace.sourcesOf(stage).keySet()) {
      if (hasWork) {
        backup.save(path);
      }
      if (!replaced.contains(path)) {
        journal.delete(path);
      }
    }
  }

  /** Whether a file is there, and is neither as the course wrote it nor as it would now. */
  private boolean isEdited(String path, byte[] content) throws IOException {
    if (path.equals(Contents.OWN_JAR) || !Files.exists(root.resolve(path))) {
      return false;
    }
    byte[] present = Files.readAllBytes(root.resolve(path));
    return !isSameText(present, content) && !before.wrote(path, present);
  }

  /** Whether the learner has removed this class, and kept others in its module. */
  private boolean isDeletedClass(String path) throws IOException {
    return path.endsWith(".java")
        && before.written().containsKey(path)
        && !Files.exists(root.resolve(path))
        && !workspace
            .javaFilesIn(path.substring(0, path.indexOf('/') + 1) + Stage.SOURCES)
            .isEmpty();
  }

  private static boolean isSameText(byte[] one, byte[] other) {
    return Arrays.equals(one, other)
        || Arrays.equals(State.withLineEnds(one, "\n"), State.withLineEnds(other, "\n"));
  }

  /** Other line ends are left, except in the launchers, which do not start with the wrong ones. */
  private void write(String path, byte[] content) throws IOException {
    Path file = root.resolve(path);
    BiPredicate<byte[], byte[]> same =
        path.matches("de(\\.cmd)?|.*\\.jar") ? Arrays::equals : Installer::isSameText;
    if (!Files.exists(file) || !same.test(Files.readAllBytes(file), content)) {
      journal.write(path, content);
      changed++;
    } else if (Contents.isExecutable(path)) {
      file.toFile().setExecutable(true, false);
    }
  }

  private void removeIfUnedited(String path) throws IOException {
    Path file = root.resolve(path).normalize();
    if (!Contents.isSource(path)
        && file.startsWith(root)
        && Files.isRegularFile(file)
        && before.wrote(path, Files.readAllBytes(file))) {
      journal.delete(path);
      changed++;
    }
  }
}
