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
import ministream.grader.io.SavedText;
import ministream.tests.report.FileHistory;
import ministream.tests.report.FileHistory.Version;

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
        "Every version of your files that de or Maven has seen is in "
            + workspace.shown(FileHistory.FOLDER));
    return report;
  }

  private List<String> run(Optional<Exercise> only) throws IOException {
    for (Exercise exercise : only.map(List::of).orElse(workspace.course().exercises())) {
      for (String place : lastWritten.placesOf(exercise)) {
        restore(exercise, place, lastWritten.betterVersion(exercise, place, journal.read(place)));
      }
    }
    if (only.isPresent() && changes.isEmpty()) {
      for (String place : lastWritten.placesOf(only.get())) {
        restore(only.get(), place, lastWritten.earlierVersion(only.get(), place));
      }
      report.add("That is the code from before the exercise last started over.");
    }
    if (changes.isEmpty()) {
      return List.of(
          only.map(exercise -> "Nothing to restore for " + exercise.id() + ".")
              .orElse("Nothing to restore. To undo a reset, name its exercise."));
    }
    for (String place : changes.keySet()) {
      journal.backUp(place, "restore");
      journal.write(place, changes.get(place).getBytes(UTF_8));
    }
    return report;
  }

  private void restore(Exercise exercise, String place, Optional<Version> version)
      throws IOException {
    if (version.isPresent()) {
      String found = journal.read(place);
      String kept = SavedText.read(version.get().file());
      String restored = merged(exercise, place, kept, changes.getOrDefault(place, found));
      if (!restored.equals(found)) {
        changes.put(place, restored);
        report.add("Restored " + exercise.id() + " in " + workspace.shown(place));
      }
    }
  }

  /**
   * A file with this exercise from the kept copy, and the other exercises as they are now. The code
   * outside the fences comes from the copy, unless the present file has the learner's own code
   * there.
   */
  private String merged(Exercise exercise, String path, String kept, String present) {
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
