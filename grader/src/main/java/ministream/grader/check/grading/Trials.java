package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.check.grading.StagePlanner.Plan;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;

/** Tests and scores one submission's exercises, each at most once on the same classes. */
final class Trials {
  private final Course course;
  private final Settings settings;
  private final StagePlanner planner;
  private final ExerciseRunner runner;
  private final Map<String, String> handedIn = new HashMap<>();
  private final Map<Trial, ExerciseResult> done = new HashMap<>();

  private record Trial(Exercise exercise, List<Path> classPath) {}

  Trials(
      Course course,
      Settings settings,
      Submission submission,
      StagePlanner planner,
      ExerciseRunner runner) {
    this.course = course;
    this.settings = settings;
    this.planner = planner;
    this.runner = runner;
    submission.modules().values().forEach(handedIn::putAll);
  }

  /** The result of an exercise whose code is missing, does not compile or breaks a rule. */
  Optional<ExerciseResult> refusal(Exercise exercise) {
    Plan plan = planner.asHandedIn(course.stageOf(exercise));
    if (plan.runs(exercise)) {
      return Optional.empty();
    }
    Refused flaws = plan.losses().get(exercise.id());
    ExerciseResult result =
        flaws == null
            ? ExerciseResult.without(exercise, Verdict.NOT_RUN, "")
            : ExerciseResult.without(
                exercise,
                Verdict.of(flaws.cause()),
                exercise.id() + " was not run:\n" + flaws.report().indent(2).stripTrailing());
    return Optional.of(settings.marking().scored(exercise, result));
  }

  /** Empty if the exercise's own code cannot be built together with that of the reference. */
  Optional<ExerciseResult> run(Exercise exercise, Replacement replacement) throws IOException {
    Stage stage = course.stageOf(exercise);
    Plan plan = planner.plan(stage, replacement);
    Trial trial = new Trial(exercise, plan.classPath());
    if (!plan.runs(exercise)) {
      return Optional.empty();
    }
    if (!done.containsKey(trial)) {
      ExerciseResult result = settings.marking().scored(exercise, test(exercise, plan));
      boolean needsRemark =
          result.verdict() != Verdict.NOT_STARTED
              && !plan.classPath().equals(planner.asHandedIn(stage).classPath());
      done.put(
          trial,
          result.worded(
              Places.renumbered(result.failure(), plan.sources(), handedIn),
              needsRemark ? remarkOn(replacement) : ""));
    }
    return Optional.of(done.get(trial));
  }

  /** How many tests have had to be stopped. */
  int stops() {
    return runner.stops();
  }

  private ExerciseResult test(Exercise exercise, Plan plan) throws IOException {
    boolean all = settings.marking().partial();
    ExerciseResult result = runner.run(exercise, plan.classPath(), all);
    return settings
        .marking()
        .privateTests()
        .runAfter(result, exercise, runner, plan.classPath(), all);
  }

  /** It leaves out the stages that were not run, of which the report tells already. */
  private String remarkOn(Replacement replacement) {
    List<String> ids =
        replacement.exercises().stream()
            .filter(other -> planner.asHandedIn(course.stageOf(other)).problem().isEmpty())
            .map(Exercise::id)
            .toList();
    return ids.isEmpty()
        ? ""
        : "judged with %s taken from the reference"
            .formatted(
                replacement.wholeFiles() && ids.size() > 1
                    ? ids.get(0) + " to " + ids.get(ids.size() - 1)
                    : String.join(", ", ids));
  }
}
