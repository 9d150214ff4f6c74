package ministream.grader.check.grading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.jvm.parent.Deadline;
import ministream.tests.report.ExerciseIds;

/**
 * Charges each mistake once. An exercise is judged on its own code, and the exercises that are
 * lost, in any stage and for any reason, are taken from the reference.
 */
final class Judging {
  private static final Comparator<ExerciseResult> BY_MERIT =
      Comparator.comparing((ExerciseResult result) -> result.passed())
          .thenComparingInt(ExerciseResult::score)
          .thenComparing(result -> result.verdict() != Verdict.WAITING);

  private final Settings settings;
  private final Trials trials;
  private final Deadline deadline;
  private final List<Exercise> assigned;
  private final Map<Exercise, ExerciseResult> results = new LinkedHashMap<>();

  Judging(Course course, Settings settings, Trials trials, Deadline deadline) {
    this.settings = settings;
    this.trials = trials;
    this.deadline = deadline;
    this.assigned =
        course.upTo(settings.lastStage()).stream()
            .flatMap(stage -> stage.assigned(settings.tracks()).stream())
            .toList();
  }

  Map<Exercise, ExerciseResult> judge(Predicate<Exercise> chosen) throws IOException {
    for (Exercise exercise : assigned.stream().filter(chosen).toList()) {
      results.put(exercise, resultOf(exercise));
      // The tests of an exercise may reach the code of a later one that shares a file with it.
      for (Exercise earlier : List.copyOf(results.keySet())) {
        if (isLost(exercise) && comesBefore(earlier, exercise) && sharesAFile(earlier, exercise)) {
          judgeAgain(earlier);
          judgeAgain(exercise);
        }
      }
    }
    for (Exercise exercise : settings.countedExercises()) {
      if (isLost(exercise) && results.get(exercise).verdict() == Verdict.FAILED) {
        pointToAnEarlierSlip(exercise);
      }
    }
    return results;
  }

  private ExerciseResult resultOf(Exercise exercise) throws IOException {
    Optional<ExerciseResult> refusal = trials.refusal(exercise);
    Optional<ExerciseResult> result = refusal.isPresent() ? refusal : bestTrial(exercise);
    ExerciseResult best =
        result.isPresent() ? result.get() : trials.run(exercise, Replacement.NONE).orElseThrow();
    // Old code may rely on its own release's supplied files, so it is also tried with those.
    return best.verdict() == Verdict.FAILED && trials.stops() == 0
        ? trials.runOnItsOwnFiles(exercise).filter(ExerciseResult::passed).orElse(best)
        : best;
  }

  private void judgeAgain(Exercise exercise) throws IOException {
    if (trials.refusal(exercise).isEmpty()) {
      bestTrial(exercise)
          .filter(again -> isLost(exercise) || !again.passed())
          .ifPresent(again -> results.put(exercise, again));
    }
  }

  /**
   * Tries the replacements until one passes. After an endless loop or a full heap, the largest
   * replacement is tried first. A later exercise then does not run into the same loop.
   *
   * @return empty if the exercise builds with no replacement, or the time ran out
   */
  private Optional<ExerciseResult> bestTrial(Exercise exercise) throws IOException {
    int stops = trials.stops();
    List<Replacement> replacements = new ArrayList<>(replacementsFor(exercise));
    if (stops > 0) {
      Collections.reverse(replacements);
    }
    List<ExerciseResult> largestFirst = new ArrayList<>();
    for (Replacement replacement : replacements) {
      Optional<ExerciseResult> trial =
          trials.run(exercise, replacement).filter(it -> it.passed() || !deadline.hasPassed());
      trial.ifPresent(it -> largestFirst.add(stops > 0 ? largestFirst.size() : 0, it));
      if (trial.filter(this::isFinal).isPresent() || (stops > 0 && trials.stops() > stops)) {
        break;
      }
    }
    return largestFirst.stream().max(BY_MERIT);
  }

  private boolean isFinal(ExerciseResult result) {
    return result.passed()
        || (result.verdict() == Verdict.NOT_STARTED && !settings.marking().partial());
  }

  /**
   * Three replacements, from the smallest to the largest. The first takes the lost exercises from
   * the reference, except earlier ones in this stage, whose helpers this exercise may call. The
   * second takes all lost exercises. The third also takes every exercise before a lost one, because
   * a mistake may have passed the tests of its own exercise.
   */
  private List<Replacement> replacementsFor(Exercise exercise) {
    Predicate<Exercise> lost = other -> isLost(other) && !other.equals(exercise);
    Predicate<Exercise> neighbour =
        other ->
            other.stage() == exercise.stage()
                && comesBefore(other, exercise)
                && !results.get(other).verdict().isRunaway();
    Predicate<Exercise> beforeALostOne =
        other ->
            assigned.stream()
                .filter(lost)
                .anyMatch(last -> comesBefore(other, last) && comesBefore(last, exercise));
    return List.of(
        taking(lost.and(neighbour.negate()), false),
        taking(lost, false),
        taking(lost.or(beforeALostOne), true));
  }

  /** If a mistake in an earlier exercise makes this one fail, the message names that exercise. */
  private void pointToAnEarlierSlip(Exercise exercise) throws IOException {
    if (trials.stops() > 0 || !passesWith(exercise, other -> comesBefore(other, exercise))) {
      return;
    }
    for (int i = assigned.indexOf(exercise) - 1; i >= 0; i--) {
      Exercise suspect = assigned.get(i);
      if (passesWith(
          exercise, other -> comesBefore(other, exercise) && !comesBefore(other, suspect))) {
        ExerciseResult result = results.get(exercise);
        String pointer =
            "\n\n  %s passes with the reference's code for %s, so look for the mistake there too."
                .formatted(exercise.id(), suspect.id());
        results.put(exercise, result.worded(result.failure() + pointer, result.remark()));
        return;
      }
    }
  }

  private boolean passesWith(Exercise exercise, Predicate<Exercise> taken) throws IOException {
    Predicate<Exercise> lostBefore = other -> isLost(other) && comesBefore(other, exercise);
    return trials
        .run(exercise, taking(taken.or(lostBefore), true))
        .filter(ExerciseResult::passed)
        .isPresent();
  }

  private Replacement taking(Predicate<Exercise> taken, boolean wholeFiles) {
    return new Replacement(assigned.stream().filter(taken).toList(), wholeFiles);
  }

  private boolean isLost(Exercise exercise) {
    return results.containsKey(exercise) && !results.get(exercise).passed();
  }

  private static boolean comesBefore(Exercise one, Exercise other) {
    return ExerciseIds.ORDER.compare(one.id(), other.id()) < 0;
  }

  private static boolean sharesAFile(Exercise one, Exercise other) {
    return !Collections.disjoint(one.files(), other.files());
  }
}
