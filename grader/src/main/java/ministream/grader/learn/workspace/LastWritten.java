package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Fingerprint;
import ministream.grader.io.MachineFault;
import ministream.grader.io.SavedText;

/**
 * For each exercise, a copy of each of its files as de last saw it with that exercise written. A
 * starter never replaces a copy, and neither does a version in which a TODO has come back. Beside
 * those copies, every version of a source that is not the course's is kept for good.
 */
public final class LastWritten {
  /** Its last name is the version of the layout. */
  private static final String FOLDER = ".ministream/last-written/v1";

  /** It has a folder for each class, with a file for each version. */
  static final String HISTORY = FOLDER + "/history";

  /** Added to the name of a copy from before its exercise started over, on purpose or not. */
  private static final String SET_ASIDE = ".set-aside";

  private final Workspace workspace;

  public LastWritten(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Keeps what is written now, and returns the exercises whose code has turned into starter. */
  public List<Exercise> keep() throws IOException {
    List<Exercise> lost = new ArrayList<>();
    if (!Workspace.hasState(workspace.root())) {
      return lost;
    }
    for (Stage stage : workspace.course().stages()) {
      keepHistoryOf(stage);
      List<String> paths = workspace.javaFilesIn(stage.sourceFolder());
      for (Exercise exercise : stage.exercises()) {
        for (String path : paths) {
          if (exercise.files().contains(path.substring(path.lastIndexOf('/') + 1))
              && !keep(exercise, path)) {
            lost.add(exercise);
          }
        }
      }
    }
    return lost.stream().distinct().toList();
  }

  private void keepHistoryOf(Stage stage) throws IOException {
    for (var source : workspace.sourcesOf(stage).entrySet()) {
      String text = source.getValue();
      if (!text.isBlank() && !isTheCourses(source.getKey(), text)) {
        Path version =
            workspace
                .root()
                .resolve(HISTORY)
                .resolve(JavaSource.classAt(source.getKey()))
                .resolve("%.8s.java".formatted(Fingerprint.of(text)));
        if (!Files.exists(version)) {
          store(version, text);
        }
      }
    }
  }

  private boolean isTheCourses(String path, String text) {
    return workspace.state().wrote(path, text.getBytes(UTF_8));
  }

  /** Returns false if the file has lost code that its copy has. */
  private boolean keep(Exercise exercise, String path) throws IOException {
    Path copy = folderOf(exercise).resolve(path);
    Optional<String> present = textOf(workspace.root().resolve(path));
    Optional<String> kept = textOf(copy);
    if (present.isEmpty() || present.equals(kept)) {
      return true;
    }
    if (isLost(exercise, path, present.get(), kept.orElse(present.get()))) {
      // Writing the exercise again replaces the copy, so a second one is set aside.
      if (kept.isPresent()) {
        store(folderOf(exercise).resolve(path + SET_ASIDE), kept.get());
      }
      return kept.isEmpty();
    }
    if (!isTheCourses(path, present.get())) {
      store(copy, present.get());
    }
    return true;
  }

  private static void store(Path copy, String text) throws IOException {
    try {
      AtomicFile.write(copy, text);
    } catch (MachineFault e) {
      // Tests can run in a workspace that is read-only, or whose disk is full.
    }
  }

  /**
   * Whether an exercise is unwritten in a file, or has more TODOs there than in another version.
   */
  boolean isLost(Exercise exercise, String path, String source, String earlier) {
    List<Fences.Fence> fences = Fences.in(source, exercise.id());
    boolean unwritten =
        fences.isEmpty()
            ? source.isBlank() || isTheCourses(path, source)
            : fences.stream().allMatch(fence -> fence.isUnwrittenIn(source));
    return unwritten
        || Fences.todosIn(source, exercise.id()) > Fences.todosIn(earlier, exercise.id());
  }

  /** Keeps what is written now, and returns a warning if any code is lost. */
  public Optional<String> warning() throws IOException {
    List<String> lost = keep().stream().map(Exercise::id).toList();
    List<String> warnings = new ArrayList<>();
    if (!lost.isEmpty()) {
      warnings.add(
          """
            Code that you had written for %s has turned back into the starter.
              To bring it back:           %s
              If you meant to start over: %s\
            """
              .formatted(
                  String.join(", ", lost),
                  workspace.command("restore"),
                  workspace.command("reset " + lost.get(0))));
    }
    // These may well be meant, so they are told of only once.
    List<String> replaced = new ArrayList<>();
    for (Exercise exercise : workspace.course().exercises()) {
      if (!lost.contains(exercise.id()) && isReplaced(exercise)) {
        replaced.add(exercise.id());
      }
    }
    for (String id : replaced) {
      setAside(workspace.course().exercise(id));
    }
    if (!replaced.isEmpty()) {
      warnings.add(
          "A file with your code for %s is gone, or is now the course's solution.\n  To bring it back: %s"
              .formatted(
                  String.join(", ", replaced),
                  workspace.command("restore " + String.join(" ", replaced))));
    }
    return warnings.stream().reduce((one, other) -> one + "\n" + other);
  }

  private boolean isReplaced(Exercise exercise) throws IOException {
    for (var copy : copiesOf(exercise).entrySet()) {
      if (isReplaced(
          copy.getKey(),
          textOf(workspace.root().resolve(copy.getKey())).orElse(""),
          copy.getValue())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a file is gone or is the course's, where its copy is not. */
  boolean isReplaced(String path, String source, String copy) {
    return source.isEmpty() || (isTheCourses(path, source) && !source.equals(copy));
  }

  /** The text of an exercise's copies, by their files' paths in the workspace. */
  Map<String, String> copiesOf(Exercise exercise) throws IOException {
    return textsIn(folderOf(exercise), "");
  }

  /** The same for those that were set aside. */
  Map<String, String> setAsideOf(Exercise exercise) throws IOException {
    return textsIn(folderOf(exercise), SET_ASIDE);
  }

  private static Map<String, String> textsIn(Path folder, String suffix) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    if (Files.isDirectory(folder)) {
      try (var files = Files.walk(folder)) {
        for (Path file :
            files.filter(each -> each.toString().endsWith(".java" + suffix)).toList()) {
          String path =
              folder.relativize(file).toString().replace('\\', '/').replace(SET_ASIDE, "");
          textOf(file).ifPresent(text -> texts.put(path, text));
        }
      }
    }
    return texts;
  }

  /** Lets a reset be undone in a file of which no copy is kept, such as one that came solved. */
  void setAsideIfNone(Exercise exercise, String path, String source) throws IOException {
    Path copy = folderOf(exercise).resolve(path + SET_ASIDE);
    if (!source.isBlank() && !Files.exists(copy)) {
      store(copy, source);
    }
  }

  /**
   * Notes that an exercise starts over on purpose, and with it any other that shares a file without
   * fences. The copies stay, but raise no warning.
   */
  void setAside(Exercise exercise) throws IOException {
    for (String path : copiesOf(exercise).keySet()) {
      for (Exercise each : workspace.course().stageOf(exercise).exercises()) {
        Path folder = folderOf(each);
        if (textOf(folder.resolve(path))
            .filter(copy -> each.equals(exercise) || Fences.in(copy, each.id()).isEmpty())
            .isPresent()) {
          Files.move(folder.resolve(path), folder.resolve(path + SET_ASIDE), REPLACE_EXISTING);
        }
      }
    }
  }

  /** A guided operator does not fit a workspace from scratch, so each way has its own copies. */
  private Path folderOf(Exercise exercise) {
    String way = workspace.isFromScratch(workspace.course().stageOf(exercise)) ? "-scratch" : "";
    return workspace.root().resolve(FOLDER).resolve(exercise.id() + way);
  }

  private static Optional<String> textOf(Path file) throws IOException {
    return Files.isRegularFile(file)
        ? Optional.of(SavedText.decode(Files.readAllBytes(file)))
        : Optional.empty();
  }
}
