package ministream.grader.learn.practice;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.course.Track;
import ministream.grader.io.Terminal.Colour;
import ministream.grader.learn.workspace.Contents;
import ministream.grader.learn.workspace.Workspace;
import ministream.tests.report.ExerciseIds;

/**
 * The one thing that a learner should look at next. {@code de test} and the watch both show this.
 *
 * @param details what goes below the title, or empty
 * @param places the lines to open, the likeliest first
 * @param failure the exercise that it is about, if it is about one
 */
record Finding(
    String title,
    Colour colour,
    String details,
    List<String> places,
    Optional<ExerciseResult> failure) {

  /** A stage that cannot be run, or else the first failure, or else what to do after a pass. */
  static Finding of(Attempt attempt) {
    if (attempt.firstProblem().isPresent()) {
      return ofProblem(attempt.workspace(), attempt.code(), attempt.firstProblem().get());
    }
    return attempt
        .firstFailure()
        .map(failure -> ofFailure(attempt.workspace(), attempt.code(), failure))
        .orElseGet(() -> ofPass(attempt));
  }

  static Finding ofMessage(String title, Colour colour) {
    return new Finding(title, colour, "", List.of(), Optional.empty());
  }

  static Finding ofFailure(Workspace workspace, Submission code, ExerciseResult failure) {
    Exercise exercise = workspace.course().exercise(failure.id());
    List<String> todos = workspace.todos(code, exercise);
    if (failure.verdict() == Verdict.NOT_STARTED && !todos.isEmpty()) {
      String title = "Next: write exercise %s, %s.".formatted(exercise.id(), exercise.title());
      return new Finding(title, Colour.YELLOW, printed(failure), todos, Optional.of(failure));
    }
    Sources sources = new Sources(workspace, code);
    List<String> places =
        sources
            .placeNamedIn(failure.failure())
            .map(List::of)
            .orElseGet(() -> todos.isEmpty() ? sources.startsOf(exercise) : todos);
    String title = failure.failure().lines().findFirst().orElse("");
    String details = (failure.failure() + printed(failure)).substring(title.length());
    return new Finding(title, Colour.RED, details, places, Optional.of(failure));
  }

  private static Finding ofProblem(Workspace workspace, Submission code, StageResult result) {
    String title =
        switch (result.status()) {
          case COMPILE_ERROR -> " does not build:";
          case RULE_VIOLATION -> " breaks a rule, so it is not run:";
          default -> " was not run:";
        };
    // The compiler names a file by where the course puts it, and the learner may have moved it.
    Stage stage = workspace.course().stage(result.module());
    String details = "\n" + result.problem();
    for (String path : code.sources(stage).keySet()) {
      details = details.replace(stage.placeOf(path), workspace.placeOf(stage, path));
    }
    if (result.status() == Status.RULE_VIOLATION) {
      details +=
          "\n\nA program of your own can go in %s, which has no rules. To run it:\n  %s"
              .formatted(workspace.shown(Contents.PLAYGROUND), workspace.command("play"));
    }
    List<String> places = new Sources(workspace, code).placeNamedIn(details).stream().toList();
    return new Finding(result.module() + title, Colour.RED, details, places, Optional.empty());
  }

  private static Finding ofPass(Attempt attempt) {
    List<ExerciseResult> tested = attempt.exercises();
    Workspace workspace = attempt.workspace();
    String number = ExerciseIds.numberOf(tested.get(0).id());
    String title =
        tested.stream().allMatch(exercise -> ExerciseIds.names(number, exercise.id()))
            ? "That passes. To test all the exercises:\n  " + workspace.command("test")
            : "Stage " + workspace.stage().number() + " is done. " + stepAfterStage(workspace);
    String lastPrinted =
        tested.stream()
            .map(Finding::printed)
            .reduce("", (one, next) -> next.isEmpty() ? one : next);
    return new Finding(title, Colour.GREEN, lastPrinted, List.of(), Optional.empty());
  }

  private static String stepAfterStage(Workspace workspace) {
    int stage = workspace.stage().number();
    if (!workspace.course().hasSolutions()) {
      return "To hand it in:\n  " + workspace.command("zip");
    }
    if (stage < workspace.course().lastStage().number()) {
      return "To go on:\n  " + workspace.command("start " + (stage + 1));
    }
    return workspace.course().trackNames().stream()
        .filter(track -> !workspace.state().tracks().contains(track))
        .filter(track -> track.equals(Track.TRIGGERS) || !workspace.state().fromScratch())
        .findFirst()
        .map(
            track ->
                "To go on with %s:\n  %s"
                    .formatted(track, workspace.command("start " + stage + " --with " + track)))
        .orElse("To run a whole job on your engine:\n  " + workspace.command("play Capstone"));
  }

  private static String printed(ExerciseResult result) {
    return result.printed().isBlank()
        ? ""
        : "\n\nYour code printed, in a test of %s:\n%s"
            .formatted(result.id(), result.printed().indent(2).stripTrailing());
  }

  /** The details on a page. They begin with the line break that ends the title. */
  Page addDetailsTo(Page page) {
    return details.isEmpty() ? page : page.add(details.substring(1));
  }

  /** Adds the first few places to open, and the lesson. */
  void addPlacesTo(Page page, int most, Workspace workspace) throws IOException {
    page.addPlaces(places.stream().limit(most).toList());
    if (failure.isPresent()) {
      page.addPath("Lesson: ", workspace.lessonOf(workspace.course().exercise(failure.get().id())));
    }
  }
}
