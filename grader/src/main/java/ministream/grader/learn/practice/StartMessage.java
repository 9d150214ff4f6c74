package ministream.grader.learn.practice;

import java.io.IOException;
import java.util.Optional;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.course.FromScratch;
import ministream.grader.course.Stage;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.Workspace;
import ministream.tests.report.ReplayLine;

/** What {@code de start} says: what to read, which file to open, and what to run. */
public final class StartMessage {
  private StartMessage() {}

  public static void print(Workspace workspace, Optional<String> backup, Terminal terminal)
      throws IOException {
    Stage stage = workspace.stage();
    Submission code = workspace.code();
    Page text = new Page(terminal);
    text.add(
        "Stage %s, %s, is ready in %s".formatted(stage.number(), stage.title(), workspace.root()));
    for (Stage earlier : workspace.course().upTo(stage).subList(0, stage.number() - 1)) {
      boolean supplied = workspace.state().supplied().contains(earlier.module());
      text.add(
          "  " + earlier.module() + (supplied ? " is supplied solved" : " keeps your own code"));
    }
    if (workspace.state().fromScratch() && stage.hasFromScratch()) {
      String lesson = new FromScratch(workspace.course()).lesson();
      text.add("  %s is from scratch, as its %s describes".formatted(stage.module(), lesson));
    }
    stage.assigned(workspace.state().tracks()).stream()
        .filter(exercise -> workspace.state().tracks().contains(exercise.track()))
        .forEach(
            exercise ->
                text.add(
                    "  The track %s adds exercise %s, %s"
                        .formatted(exercise.track(), exercise.id(), exercise.title())));
    backup.ifPresent(
        place -> text.add("  Your earlier code is saved in " + workspace.shown(place)));
    Optional<Exercise> next =
        Practice.assigned(workspace).stream()
            .filter(exercise -> !workspace.todos(code, exercise).isEmpty())
            .findFirst();
    text.add("");
    if (next.isPresent()) {
      Exercise exercise = next.get();
      text.add("Next: write exercise %s, %s.".formatted(exercise.id(), exercise.title()));
      text.addPath("Read  ", workspace.lessonOf(exercise));
      text.addPath("Open  ", workspace.todos(code, exercise).get(0));
    } else {
      text.add("Every exercise has code in it already, which was kept.");
    }
    String folder = workspace.shown("");
    String cd = folder.equals(".") ? "" : "cd " + ReplayLine.quoted(folder) + "\n      ";
    text.addCommand("Run   " + cd + ReplayLine.DE + " test --watch");
    text.add("\nThat tests at every save, and gives hints. To test once, run one of these:");
    text.addCommand("  " + ReplayLine.DE + " test");
    text.addCommand("  mvn -pl " + stage.module() + " test").print();
  }
}
