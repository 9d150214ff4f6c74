package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.FromScratch;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;

/** Makes an exercise unwritten again, after saving the files that it touches. */
public final class Reset {
  private Reset() {}

  /** Resets it, and returns what to tell the learner. */
  public static List<String> of(Workspace workspace, Exercise exercise) throws IOException {
    workspace.requireOwn();
    List<String> report =
        Journal.change(workspace.root(), journal -> addTo(journal, workspace, exercise));
    LastWritten lastWritten = new LastWritten(workspace);
    lastWritten.note(lastWritten.placesOf(exercise), LastWritten.RESET + exercise.id());
    return report;
  }

  private static List<String> addTo(Journal journal, Workspace workspace, Exercise exercise)
      throws IOException {
    Stage stage = workspace.stageOf(exercise);
    List<String> report = new ArrayList<>();
    for (Map.Entry<String, String> source : startersOf(workspace, exercise).entrySet()) {
      String path = workspace.placeOf(stage, source.getKey());
      String present = journal.read(path);
      String starter = source.getValue();
      // A file with one exercise starts over whole, since the learner's other methods in it may use
      // what is removed. A shared file keeps its other exercises, if its fences are still there.
      int own = Fences.in(starter, exercise.id()).size();
      boolean shared = own < Fences.in(starter).size();
      boolean fenced = Fences.in(present, exercise.id()).size() == own;
      if (shared && !fenced) {
        report.add(
            "The exercise comments in %s were changed, so all of that file starts over."
                .formatted(workspace.shown(path)));
      }
      String fresh = shared && fenced ? Fences.emptied(present, exercise.id()::equals) : starter;
      if (!fresh.equals(present)) {
        journal.backUp(path, LastWritten.RESET + exercise.id());
        journal.write(path, fresh.getBytes(UTF_8));
        report.add("Reset " + exercise.id() + " in " + workspace.shown(path));
      }
    }
    report.add(
        journal.size() == 0
            ? "Exercise " + exercise.id() + " is unwritten already."
            : "To undo: " + workspace.command("restore " + exercise.id()));
    return report;
  }

  /** The starters of the files that have a place for the exercise. */
  private static Map<String, String> startersOf(Workspace workspace, Exercise exercise)
      throws IOException {
    Map<String, String> starters = workspace.starters(workspace.stageOf(exercise));
    starters
        .values()
        .removeIf(
            source ->
                Fences.in(source, exercise.id()).isEmpty()
                    && !source.contains(Fences.todoMessage(exercise.id())));
    if (starters.isEmpty()) {
      throw new BadInput(
          "from scratch, %s has no place of its own in your operator. To start all of the operator over: %s"
              .formatted(
                  exercise.id(),
                  workspace.command(
                      "reset " + new FromScratch(workspace.course()).firstExercise())));
    }
    return starters;
  }
}
