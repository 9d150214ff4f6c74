package ministream.grader.check.grading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.check.compile.PublicApi;
import ministream.grader.check.grading.StagePlanner.Plan;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.jvm.parent.Deadline;
import ministream.tests.report.ExerciseIds;

/**
 * Judges one submission's exercises, so that a mistake is charged once. All get a first run. Then
 * each that failed gets another, with the failed exercises that it stands on taken from the
 * reference. Its own code is never replaced.
 */
final class Judging {
  private final Course course;
  private final Settings settings;
  private final Submission submission;
  private final ExerciseRunner runner;
  private final Deadline deadline;
  private final BiFunction<Stage, Set<String>, CompletableFuture<Plan>> planner;
  private final Map<Exercise, ExerciseResult> results = new LinkedHashMap<>();
  private final Map<Exercise, Set<String>> firstRunWith = new HashMap<>();

  /** Exercises that would stop every test that reaches them, so no first run waits for them. */
  private final Set<Exercise> runaways = new HashSet<>();

  Judging(
      Course course,
      Settings settings,
      Submission submission,
      ExerciseRunner runner,
      Deadline deadline,
      BiFunction<Stage, Set<String>, CompletableFuture<Plan>> planner) {
    this.course = course;
    this.settings = settings;
    this.submission = submission;
    this.runner = runner;
    this.deadline = deadline;
    this.planner = planner;
  }

  Result judge(Predicate<Exercise> chosen) throws IOException {
    // Later stages are built while earlier ones are tested.
    Map<Stage, CompletableFuture<Plan>> plans = new LinkedHashMap<>();
    course
        .upTo(settings.lastStage())
        .forEach(stage -> plans.put(stage, planner.apply(stage, Set.of())));
    for (Stage stage : plans.keySet()) {
      for (Exercise exercise : stage.assigned(settings.tracks()).stream().filter(chosen).toList()) {
        results.put(exercise, firstRun(exercise, plans.get(stage).join()));
      }
    }
    for (Exercise exercise : List.copyOf(results.keySet())) {
      if (settings.marking().repairs() && counts(exercise)) {
        judgeAgain(exercise);
      }
    }
    List<StageResult> stages = new ArrayList<>();
    List<String> notes = new ArrayList<>(submission.notes());
    plans.forEach((stage, plan) -> stages.add(summary(stage, plan.join(), notes)));
    return new Scoring(course, settings).of(submission, stages, notes, deadline);
  }

  private ExerciseResult firstRun(Exercise exercise, Plan plan) throws IOException {
    Refused flaws = plan.losses().get(exercise.id());
    if (flaws != null) {
      return ExerciseResult.without(
          exercise,
          Verdict.of(flaws.cause()),
          exercise.id() + " was not run:\n" + flaws.report().indent(2).stripTrailing());
    }
    if (!plan.problem().isEmpty()) {
      return ExerciseResult.without(exercise, Verdict.NOT_RUN, "");
    }
    if (!counts(exercise)
        && runaways.stream().anyMatch(course.stageOf(exercise).exercises()::contains)) {
      runaways.add(exercise); // The time is kept for the stages that count.
      return ExerciseResult.without(exercise, Verdict.NOT_RUN, "");
    }
    Set<String> taken = replaceableFor(exercise, runaways::contains);
    firstRunWith.put(exercise, taken);
    Optional<ExerciseResult> helped = taken.isEmpty() ? Optional.empty() : runWith(exercise, taken);
    ExerciseResult result = helped.isPresent() ? helped.get() : run(exercise, plan, "");
    if (settings.marking().repairs() && result.verdict().isRunaway()) {
      runaways.add(exercise);
    }
    return result;
  }

  private void judgeAgain(Exercise exercise) throws IOException {
    ExerciseResult first = results.get(exercise);
    // A test may call a later exercise's code and ignore its answers, but cannot ignore a loop.
    Set<String> taken =
        replaceableFor(
            exercise,
            other ->
                ExerciseIds.ORDER.compare(other.id(), exercise.id()) < 0
                    ? !results.get(other).passed()
                        && (firstRunWith.containsKey(other) || runaways.contains(other))
                    : first.verdict().isRunaway() && results.get(other).verdict().isRunaway());
    if (first.passed()
        || (first.verdict() == Verdict.NOT_STARTED && !settings.marking().partial())
        || taken.isEmpty()
        || taken.equals(firstRunWith.getOrDefault(exercise, taken))) {
      return;
    }
    runWith(exercise, taken)
        .filter(second -> second.passed() || !deadline.hasPassed())
        .filter(second -> second.verdict() != Verdict.WAITING)
        .map(second -> settings.marking().scored(exercise, second))
        .filter(second -> second.score() >= settings.marking().scored(exercise, first).score())
        .ifPresent(second -> results.put(exercise, second));
  }

  /** Of some exercises, those in this one's stage, or in an earlier stage that does not count. */
  private Set<String> replaceableFor(Exercise exercise, Predicate<Exercise> some) {
    int stage = course.stageOf(exercise).number();
    return results.keySet().stream()
        .filter(
            other ->
                course.stageOf(other).number() == stage
                    || (course.stageOf(other).number() < stage && !counts(other)))
        .filter(other -> !other.equals(exercise) && some.test(other))
        .map(Exercise::id)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Empty if the exercise's own code cannot be built together with the reference's for these. */
  private Optional<ExerciseResult> runWith(Exercise exercise, Set<String> taken)
      throws IOException {
    if (deadline.hasPassed()) {
      return Optional.empty();
    }
    Plan plan = planner.apply(course.stageOf(exercise), taken).join();
    return plan.problem().isEmpty() && !plan.losses().containsKey(exercise.id())
        ? Optional.of(
            run(
                exercise,
                plan,
                "judged with " + String.join(", ", taken) + " taken from the reference"))
        : Optional.empty();
  }

  private ExerciseResult run(Exercise exercise, Plan plan, String remark) throws IOException {
    List<String> missing =
        PublicApi.missing(course, course.stageOf(exercise), exercise.id(), plan.classPath());
    if (!missing.isEmpty()) {
      return ExerciseResult.without(
          exercise,
          Verdict.NOT_STARTED,
          exercise.id() + ": its tests need what this code lacks: " + missing.get(0));
    }
    Map<String, String> handedIn = new HashMap<>();
    submission.modules().values().forEach(handedIn::putAll);
    Marking marking = settings.marking();
    boolean all = marking.partial() && counts(exercise);
    ExerciseResult result = runner.run(exercise, plan.classPath(), all);
    if (counts(exercise)) {
      result = marking.privateTests().runAfter(result, exercise, runner, plan.classPath(), all);
    }
    return result.worded(Places.renumbered(result.failure(), plan.sources(), handedIn), remark);
  }

  private boolean counts(Exercise exercise) {
    return settings.counted().contains(course.stageOf(exercise));
  }

  private StageResult summary(Stage stage, Plan plan, List<String> notes) {
    notes.addAll(plan.notes());
    List<ExerciseResult> exercises = new ArrayList<>();
    Status status = plan.status();
    for (Exercise exercise : stage.exercises()) {
      Refused flaws = plan.losses().get(exercise.id());
      if (results.containsKey(exercise)) {
        exercises.add(settings.marking().scored(exercise, results.get(exercise)));
        status = Collections.max(List.of(status, results.get(exercise).verdict().status()));
      }
      if (flaws != null && !(results.containsKey(exercise) && counts(exercise))) {
        notes.add(
            exercise.id()
                + " does not count, and its code was left out for "
                + StageRepair.summary(flaws));
      }
    }
    return new StageResult(
        stage.number(),
        stage.module(),
        stage.title(),
        settings.counted().contains(stage),
        status,
        plan.problem(),
        exercises);
  }
}
