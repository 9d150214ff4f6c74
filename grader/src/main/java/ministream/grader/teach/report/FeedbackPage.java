package ministream.grader.teach.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Verdict;
import ministream.tests.report.Comparison;

/**
 * What {@code feedback.html} shows a student.
 *
 * @param advice what to do about a submission that was not graded, or empty
 */
record FeedbackPage(Result result, String advice, Part counted, Part uncounted) {
  /** Some stages, with those of them that were not run and the exercises that did not pass. */
  record Part(List<StageResult> stages, List<StageResult> notRun, List<Loss> losses) {
    public boolean hasStages() {
      return !stages.isEmpty();
    }

    public boolean hasLosses() {
      return !losses.isEmpty();
    }
  }

  /**
   * An exercise that did not pass.
   *
   * @param cost the points that it lost, in words; empty if its stage does not count
   * @param steps its counterexample, or none if the failure is only a text
   * @param timeline SVG, or empty
   */
  record Loss(
      ExerciseResult exercise, String cost, String advice, List<Step> steps, String timeline) {}

  /** An element of the input, or its end, and what came out then. */
  record Step(
      String number, String input, List<String> expected, List<String> actual, boolean first) {}

  static FeedbackPage of(Result result, Function<String, Optional<String>> timelines) {
    String advice =
        switch (result.status()) {
          case UNREADABLE -> "Nothing could be graded. Hand in the file that ./de zip writes.";
          case GRADER_ERROR -> "This says nothing about your code. Ask for it to be graded again.";
          default -> "";
        };
    List<StageResult> stages = advice.isEmpty() ? result.stages() : List.of();
    return new FeedbackPage(
        result, advice, part(stages, true, timelines), part(stages, false, timelines));
  }

  private static Part part(
      List<StageResult> all, boolean counted, Function<String, Optional<String>> timelines) {
    List<StageResult> stages = all.stream().filter(stage -> stage.counted() == counted).toList();
    return new Part(
        stages,
        stages.stream().filter(stage -> !stage.problem().isEmpty()).toList(),
        stages.stream()
            .flatMap(stage -> stage.exercises().stream())
            .filter(exercise -> !exercise.passed() && exercise.verdict() != Verdict.NOT_RUN)
            .map(exercise -> loss(exercise, counted, timelines))
            .toList());
  }

  private static Loss loss(
      ExerciseResult exercise, boolean counted, Function<String, Optional<String>> timelines) {
    return new Loss(
        exercise,
        counted
            ? exercise.points() - exercise.score() + " of " + exercise.points() + " points lost"
            : "",
        advice(exercise),
        exercise.mismatch() == null ? List.of() : steps(exercise.mismatch().comparison()),
        exercise.scenario().isEmpty() ? "" : timelines.apply(exercise.scenario()).orElse(""));
  }

  private static String advice(ExerciseResult exercise) {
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
