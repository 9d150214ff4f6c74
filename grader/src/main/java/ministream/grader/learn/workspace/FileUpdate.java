package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;
import ministream.grader.io.Cleanup;
import ministream.grader.io.JsonTree;
import ministream.grader.io.SavedText;

/**
 * Updates a workspace's files to this version of the course. The learner's code is kept. Edited
 * tests and lessons are replaced only if the caller asks, and are backed up first.
 */
final class FileUpdate {
  private static final Pattern SOURCE_FOLDER = Pattern.compile("(?<=<source>)[^<]+");

  private final Workspace workspace;
  private final Course course;
  private final Path root;
  private final State before;
  private final Journal journal;
  private final String command;

  /** Has the journal note the sources. So call it before any code that reads the sources. */
  FileUpdate(Workspace workspace, Journal journal, String command) throws IOException {
    this.workspace = workspace;
    this.course = workspace.course();
    this.root = workspace.root();
    this.before = workspace.state();
    this.journal = journal;
    this.command = command;
    for (Stage stage : course.stages()) {
      note(workspace.javaFilesIn(stage.module() + "/src"));
    }
    note(before.written().keySet());
    new LastWritten(workspace).keep();
  }

  /**
   * Adds to the journal the changes that lead to a state.
   *
   * @param replaceEdits whether edited tests and lessons are replaced too, after a backup
   */
  Installer.Outcome plan(State wanted, boolean replaceEdits) throws IOException {
    int last =
        Workspace.modulesIn(course, root).stream()
            .mapToInt(Stage::number)
            .reduce(wanted.stage(), Math::max);
    SortedMap<String, byte[]> files = Contents.of(course, course.stages().get(last - 1), wanted);
    note(files.keySet());
    SourceUpdate sources = sources(last, files, wanted);
    Optional<String> error = sources.error(wanted);
    if (error.isPresent()) {
      return leaveStagesWhole(wanted, files, error.get());
    }
    Map<String, byte[]> toWrite = new TreeMap<>();
    sources.changes().forEach((place, source) -> toWrite.put(place, source.getBytes(UTF_8)));
    for (String place : sources.vacated()) {
      if (!workspace.isAsWritten(place)) {
        journal.backUp(place, command);
      }
      journal.delete(place);
    }
    Map<String, byte[]> supplied = new TreeMap<>();
    for (String path : files.keySet()) {
      boolean edited = isEdited(path, files.get(path));
      if (Contents.isFreeToEdit(path)
          ? !edited && !isDeletedClass(path)
          : !Contents.isSource(path)
              && (!edited || replaceEdits || lacksSourceFolder(path, files.get(path)))) {
        toWrite.put(path, files.get(path));
      }
      if (toWrite.containsKey(path) || !edited) {
        supplied.put(path, files.get(path));
      }
    }
    write(toWrite);
    for (String path : before.written().keySet()) {
      if (!files.containsKey(path)) {
        removeIfUnedited(path);
      }
    }
    if (!before.course().equals(course.id())) {
      // Maven does not compile a stage's tests again for a new test kit.
      course
          .stages()
          .forEach(it -> Cleanup.delete(root.resolve(it.module() + "/target/test-classes")));
    }
    return finish(wanted.having(supplied), Optional.empty());
  }

  /**
   * Refreshes only de itself. The stages' tests share one test kit, so no stage can be updated or
   * added on its own.
   */
  private Installer.Outcome leaveStagesWhole(State wanted, Map<String, byte[]> files, String error)
      throws IOException {
    String why =
        """
        Your code does not build with the course's new files:

        %s

        If the error is in your code, mend it and run this again. If you have changed a supplied file
        outside its exercise comments, move your version out of the workspace and run this again.\
        """
            .formatted(error);
    if (!wanted.equals(before.writtenBy(course))) {
      throw new BadInput("nothing was changed. " + why);
    }
    Map<String, byte[]> launchers = new TreeMap<>(files);
    launchers.keySet().removeIf(path -> !Contents.isLauncher(path));
    write(launchers);
    return finish(
        before.having(launchers),
        Optional.of(
            "The stages were left as they are, with their tests. de test, Maven and grading still work.\n"
                + why));
  }

  private Installer.Outcome finish(State state, Optional<String> leftWhole) throws IOException {
    int changed = journal.size();
    if (course.hasSolutions()) {
      NewestJar.pointersTo(LearnersEdition.ownJar()).forEach(journal::write);
    }
    journal.write(State.FILE, JsonTree.stored(state));
    State.addOnStates(course, root).forEach(journal::delete);
    return new Installer.Outcome(changed, journal.backups(), leftWhole);
  }

  private void note(Collection<String> paths) throws IOException {
    for (String path : paths) {
      if (!path.equals(Contents.OWN_JAR)) {
        journal.note(path);
      }
    }
  }

  private SourceUpdate sources(int lastStage, SortedMap<String, byte[]> files, State wanted)
      throws IOException {
    SourceUpdate sources = new SourceUpdate(course, before);
    for (Stage stage : course.stages().subList(0, lastStage)) {
      boolean startsOver = stage.hasFromScratch() && wanted.fromScratch() != before.fromScratch();
      if (startsOver) {
        clear(stage, files.keySet());
      }
      sources.add(
          stage, startsOver ? Collections.emptySortedMap() : workspace.sourcesOf(stage), files);
    }
    return sources;
  }

  /** Whether a file is a stage's pom, and does not name all of the stage's source folders. */
  private boolean lacksSourceFolder(String path, byte[] todays) throws IOException {
    return path.endsWith("/pom.xml")
        && !SOURCE_FOLDER
            .matcher(new String(todays, UTF_8))
            .results()
            .map(MatchResult::group)
            .allMatch(SavedText.read(root.resolve(path))::contains);
  }

  /**
   * Starts a stage over. It backs up the edited sources, and deletes those that get no new version.
   */
  private void clear(Stage stage, Set<String> replaced) throws IOException {
    LastWritten lastWritten = new LastWritten(workspace);
    for (String path : workspace.placesIn(stage)) {
      if (!workspace.isAsWritten(path)) {
        journal.backUp(path, LastWritten.SWITCH);
      }
      if (!replaced.contains(path)) {
        journal.delete(path);
      }
    }
    for (Exercise exercise : stage.exercises()) {
      lastWritten.note(lastWritten.placesOf(exercise), LastWritten.SWITCH);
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

  /**
   * Writes the files that differ, and backs up those that the learner edited. A file with other
   * line ends counts as the same, unless it is a launcher, which would not start.
   */
  private void write(Map<String, byte[]> files) throws IOException {
    for (String path : files.keySet()) {
      Path file = root.resolve(path);
      BiPredicate<byte[], byte[]> same =
          Contents.isLauncher(path) ? Arrays::equals : FileUpdate::isSameText;
      if (!Files.exists(file) || !same.test(Files.readAllBytes(file), files.get(path))) {
        if (isEdited(path, files.get(path))) {
          journal.backUp(path, command);
        }
        journal.write(path, files.get(path));
      } else if (Contents.isExecutable(path)) {
        file.toFile().setExecutable(true, false);
      }
    }
  }

  private void removeIfUnedited(String path) throws IOException {
    Path file = root.resolve(path).normalize();
    if (!Contents.isSource(path)
        && file.startsWith(root)
        && Files.isRegularFile(file)
        && workspace.isAsWritten(path)) {
      journal.delete(path);
    }
  }
}
