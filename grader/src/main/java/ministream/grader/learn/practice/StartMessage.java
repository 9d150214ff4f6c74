package ministream.grader.learn.practice;

import java.io.IOException;
import java.util.Optional;
import java.util.StringJoiner;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.course.FromScratch;
import ministream.grader.course.Stage;
import ministream.grader.learn.workspace.Workspace;
import ministream.tests.report.ReplayLine;

/** What {@code de start} says: what to read, which file to open, and what to run. */
public final class StartMessage {
  private StartMessage() {}

  public static String of(Workspace workspace, Optional<String> backup) throws IOException {
    Stage stage = workspace.stage();
    Submission code = workspace.code();
    StringJoiner text = new StringJoiner("\n");
    text.add(
        "Stage %s, %s, is ready in %s".formatted(stage.number(), stage.title(), workspace.root()));
    for (Stage earlier : workspace.course().upTo(stage).subList(0, stage.number() - 1)) {
      boolean supplied = workspace.state().supplied().contains(earlier.module());
      text.add(
          "  " + earlier.module() + (supplied ? " is supplied solved" : " keeps your own code"));
    }
    if (workspace.state().fromScratch() && stage.hasFromScratch()) {
      text.add(
          "  "
              + stage.module()
              + " is from scratch, as its "
              + new FromScratch(workspace.course()).lesson()
              + " describes");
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
        workspace.course().upTo(stage).stream()
            .flatMap(each -> each.assigned(workspace.state().tracks()).stream())
            .filter(exercise -> !workspace.todos(code, exercise).isEmpty())
            .findFirst();
    text.add("");
    if (next.isPresent()) {
      Exercise exercise = next.get();
      text.add("Read  " + workspace.lessonOf(exercise));
      text.add(
          "Open  %s for exercise %s, %s"
              .formatted(workspace.todos(code, exercise).get(0), exercise.id(), exercise.title()));
    } else {
      text.add("Every exercise has code in it already, which was kept.");
    }
    String folder = workspace.shown("");
    return text.add(
            "Run   "
                + (folder.equals(".") ? "" : "cd " + ReplayLine.quoted(folder) + "\n      ")
                + ReplayLine.DE
                + " test --watch    which tests at every save, and gives hints")
        .add(
            "      or, to test once:  %s test   or   mvn -pl %s test"
                .formatted(ReplayLine.DE, stage.module()))
        .toString();
  }
}
