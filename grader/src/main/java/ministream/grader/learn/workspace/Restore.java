package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;

/** Brings back the code that {@link LastWritten} has kept, after saving the files it touches. */
public final class Restore {
  private final Workspace workspace;
  private final Journal journal;
  private final LastWritten lastWritten;
  private final Map<String, String> changes = new TreeMap<>();
  private final List<String> report = new ArrayList<>();

  private Restore(Workspace workspace, Journal journal) {
    this.workspace = workspace;
    this.journal = journal;
    this.lastWritten = new LastWritten(workspace);
  }

  /** Restores one exercise, or else all that have lost code. Returns what to tell the learner. */
  public static List<String> of(Workspace workspace, Optional<Exercise> only) throws IOException {
    workspace.requireOwn();
    return Journal.change(workspace.root(), journal -> new Restore(workspace, journal).run(only));
  }

  private List<String> run(Optional<Exercise> only) throws IOException {
    for (Exercise exercise : only.map(List::of).orElse(workspace.course().exercises())) {
      for (String path : lastWritten.pathsOf(exercise)) {
        restore(exercise, path, only.isPresent());
      }
    }
    if (changes.isEmpty()) {
      return List.of(
          only.map(exercise -> "de has seen no other code for " + exercise.id() + ".")
              .orElse("No code is lost. To undo a reset, name its exercise."));
    }
    Backup backup = new Backup(workspace.root(), "restore");
    for (Map.Entry<String, String> change : changes.entrySet()) {
      backup.save(change.getKey());
      journal.write(change.getKey(), change.getValue().getBytes(UTF_8));
    }
    backup
        .place()
        .ifPresent(place -> report.add("The files as they were are in " + workspace.shown(place)));
    return report;
  }

  private void restore(Exercise exercise, String path, boolean named) throws IOException {
    String found = journal.read(path);
    Optional<String> kept = lastWritten.copyOf(exercise, path, named);
    if (kept.isPresent() && (named || lastWritten.isLost(exercise, path, found, kept.get()))) {
      String restored = merged(exercise, path, kept.get(), changes.getOrDefault(path, found));
      if (!restored.equals(found)) {
        changes.put(path, restored);
        report.add("Restored " + exercise.id() + " in " + workspace.shown(path));
      }
    }
  }

  /**
   * The exercise as it was kept, and the file's other exercises as they are now. What lies outside
   * the fences comes from the copy, unless the present file has the learner's own code there.
   */
  private String merged(Exercise exercise, String path, String kept, String present)
      throws IOException {
    Stage stage = workspace.course().stageOf(exercise);
    SuppliedSources supplied = new SuppliedSources(workspace.course(), stage);
    String name = stage.pathAt(path).orElseThrow();
    String copy = supplied.refreshed(Map.of(name, kept)).get(name);
    boolean shared = Fences.in(present, exercise.id()).size() < Fences.in(present).size();
    return (shared && supplied.isRewritten(name, present) && !Fences.in(copy).isEmpty()
            ? Fences.spliced(copy, present, exercise.id()::equals)
            : Fences.spliced(present, copy, other -> !other.equals(exercise.id())))
        .orElse(copy);
  }
}
