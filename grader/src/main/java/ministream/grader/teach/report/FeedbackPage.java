package ministream.grader.teach.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.PrivateTests;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;
import ministream.tests.report.Comparison;

/**
 * What {@code feedback.html} shows a student.
 *
 * @param advice what to do about a submission that was not graded, or empty
 */
record FeedbackPage(
    String name,
    Mark mark,
    String outcome,
    List<String> notes,
    String advice,
    Part counted,
    Part uncounted) {
  /** Some stages, with those of them that were not run and the exercises that did not pass. */
  record Part(List<Table> stages, List<StageResult> notRun, List<Loss> losses) {}

  record Table(StageResult stage, List<Line> lines) {}

  record Line(ExerciseResult exercise, String outcome) {}

  /**
   * An exercise that did not pass.
   *
   * @param cost the points that it lost, in words; empty if its stage does not count
   * @param ran false if it is unwritten, so that its failure is only the starter's TODO
   * @param repeatable whether the tests in a workspace show it too
   * @param steps its counterexample, or none if the failure is only a text
   * @param timeline SVG, or empty
   */
  record Loss(
      ExerciseResult exercise,
      String outcome,
      String cost,
      String advice,
      boolean ran,
      boolean repeatable,
      List<Step> steps,
      String timeline) {
    /** The compiler points at a place in a line, so its lines must not wrap. */
    public boolean quotesCode() {
      return exercise.verdict() == Verdict.COMPILE_ERROR;
    }
  }

  /** An element of the input, or its end, and what came out then. */
  record Step(
      String number, String input, List<String> expected, List<String> actual, boolean first) {}

  static FeedbackPage of(Mark mark, Function<String, Optional<String>> timelines) {
    Result result = mark.result();
    String advice =
        switch (result.status()) {
          case UNREADABLE -> "Nothing could be graded. Hand in the file that ./de zip writes.";
          case GRADER_ERROR -> "This says nothing about your code. Ask for it to be graded again.";
          default -> "";
        };
    return new FeedbackPage(
        mark.member() ? mark.student().name() : result.submission(),
        mark,
        Notes.outcomeOf(result),
        Notes.forStudents(result).toList(),
        advice,
        part(result, true, timelines),
        part(result, false, timelines));
  }

  /** A stage that does not count is shown only if something in it went wrong. */
  private static Part part(
      Result result, boolean counted, Function<String, Optional<String>> timelines) {
    List<StageResult> stages =
        result.stages().stream()
            .filter(stage -> Row.isScored(result) && stage.counted() == counted)
            .filter(stage -> counted || wentWrong(stage))
            .toList();
    return new Part(
        stages.stream().map(stage -> table(stage, result)).toList(),
        stages.stream().filter(stage -> !stage.problem().isEmpty()).toList(),
        stages.stream()
            .flatMap(stage -> stage.exercises().stream())
            .filter(exercise -> !exercise.passed() && exercise.verdict() != Verdict.NOT_RUN)
            .map(exercise -> loss(exercise, counted, missingFiles(exercise, result), timelines))
            .toList());
  }

  /** A stage that was not handed in has failed without having run. */
  private static boolean wentWrong(StageResult stage) {
    return stage.status() != Status.PASSED
        && (stage.status() != Status.FAILED || stage.problem().isEmpty());
  }

  private static Table table(StageResult stage, Result result) {
    return new Table(
        stage,
        stage.exercises().stream()
            .map(own -> new Line(own, outcome(own, missingFiles(own, result))))
            .toList());
  }

  private static Optional<String> missingFiles(ExerciseResult exercise, Result result) {
    String start = Notes.neverReceived(exercise.id());
    return result.notes().stream()
        .filter(note -> note.startsWith(start) && exercise.verdict() == Verdict.NOT_STARTED)
        .map(note -> note.substring(start.length()))
        .findFirst();
  }

  private static String outcome(ExerciseResult exercise, Optional<String> missing) {
    return missing.isPresent() ? "never received" : Notes.outcomeOf(exercise);
  }

  private static Loss loss(
      ExerciseResult exercise,
      boolean counted,
      Optional<String> missing,
      Function<String, Optional<String>> timelines) {
    return new Loss(
        exercise,
        outcome(exercise, missing),
        counted
            ? exercise.points() - exercise.score() + " of " + exercise.points() + " points lost"
            : "",
        missing
            .map(files -> "Hand in the file that ./de zip writes. Yours lacks " + files + ".")
            .orElse(advice(exercise)),
        exercise.verdict() != Verdict.NOT_STARTED,
        missing.isEmpty() && !PrivateTests.isPrivate(exercise.failedTest()),
        exercise.mismatch() == null ? List.of() : steps(exercise.mismatch().comparison()),
        exercise.scenario().isEmpty() ? "" : timelines.apply(exercise.scenario()).orElse(""));
  }

  private static String advice(ExerciseResult exercise) {
    if (PrivateTests.isPrivate(exercise.failedTest())) {
      return "Your code passes the workspace's tests, but not one of your instructor's."
          + " Read the lesson's rules again with that test's name in mind.";
    }
    return switch (exercise.verdict()) {
      case NOT_STARTED -> "Write it.";
      case WAITING -> "Write the earlier exercise that it needs.";
      case TIMEOUT -> "Look for a loop that does not end on this input.";
      case CRASHED -> "Look for something that grows without end.";
      case COMPILE_ERROR -> "Make it compile.";
      case RULE_VIOLATION -> "Take out what a stage may not use.";
      default -> "Mend the failure below.";
    };
  }

  private static List<Step> steps(Comparison table) {
    int end = table.input().size();
    int first = table.firstDifference().orElse(-1);
    return IntStream.rangeClosed(0, end)
        .filter(at -> at < end || !table.expected().get(at).isEmpty() || at == first)
        .mapToObj(
            at ->
                new Step(
                    at < end ? String.valueOf(at) : "",
                    at < end ? table.input().get(at) : "end of input",
                    outputs(table.expected().get(at), at == first),
                    outputs(table.actual().get(at), at == first),
                    at == first))
        .toList();
  }

  private static List<String> outputs(List<String> outputs, boolean differ) {
    return outputs.isEmpty() && differ ? List.of("(nothing)") : outputs;
  }
}
