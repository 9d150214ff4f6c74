package ministream.grader.learn.workspace;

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

  /**
   * Restores these exercises, or else all that have lost code. Returns what to tell the learner.
   */
  public static List<String> of(Workspace workspace, List<Exercise> named) throws IOException {
    workspace.requireOwn();
    List<String> report = new ArrayList<>();
    for (Optional<Exercise> only :
        named.isEmpty()
            ? List.of(Optional.<Exercise>empty())
            : named.stream().map(Optional::of).toList()) {
      report.addAll(
          Journal.change(workspace.root(), journal -> new Restore(workspace, journal).run(only)));
    }
    report.add(
        "Every version of your files that de has seen is in "
            + workspace.shown(LastWritten.HISTORY));
    return report;
  }

  private List<String> run(Optional<Exercise> only) throws IOException {
    for (Exercise exercise : only.map(List::of).orElse(workspace.course().exercises())) {
      restore(exercise, lastWritten.copiesOf(exercise), only.isPresent());
    }
    if (only.isPresent() && changes.isEmpty()) {
      restore(only.get(), lastWritten.setAsideOf(only.get()), true);
      report.add("That is the code from before the exercise last started over.");
    }
    if (changes.isEmpty()) {
      return List.of(
          only.map(exercise -> "Nothing to restore for " + exercise.id() + ".")
              .orElse("Nothing to restore. To undo a reset, name its exercise."));
    }
    journal
        .writeWithBackup(changes, "restore")
        .ifPresent(place -> report.add("The files as they were are in " + workspace.shown(place)));
    return report;
  }

  private void restore(Exercise exercise, Map<String, String> copies, boolean named)
      throws IOException {
    for (Map.Entry<String, String> copy : copies.entrySet()) {
      String path = copy.getKey();
      String found = journal.read(path);
      if (named
          || lastWritten.isLost(exercise, path, found, copy.getValue())
          || lastWritten.isReplaced(path, found, copy.getValue())) {
        String restored =
            merged(exercise, path, copy.getValue(), changes.getOrDefault(path, found));
        if (!restored.equals(found)) {
          changes.put(path, restored);
          report.add("Restored " + exercise.id() + " in " + workspace.shown(path));
        }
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
    String copy = supplied.broughtForward(name, kept);
    boolean shared = Fences.in(present, exercise.id()).size() < Fences.in(present).size();
    return (shared && supplied.isRewritten(name, present) && !Fences.in(copy).isEmpty()
            ? Fences.spliced(copy, present, exercise.id()::equals)
            : Fences.spliced(present, copy, other -> !other.equals(exercise.id())))
        .orElse(copy);
  }
}
