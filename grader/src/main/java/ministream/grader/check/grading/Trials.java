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
  /** After so many stopped tests, the time is kept for the stages that count. */
  private static final int MANY_STOPS = 3;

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

  /** The result of an exercise that is missing, cannot be run, or is not worth the time left. */
  Optional<ExerciseResult> refusal(Exercise exercise) {
    Stage stage = course.stageOf(exercise);
    Plan plan = planner.asHandedIn(stage);
    if (plan.runs(exercise) && (stops() < MANY_STOPS || settings.counted().contains(stage))) {
      return Optional.empty();
    }
    Refused flaws = plan.losses().get(exercise.id());
    TestLog log = TestLog.unrun(exercise, Verdict.NOT_RUN, "");
    if (flaws != null) {
      String why = exercise.id() + " was not run:\n" + flaws.report().indent(2).stripTrailing();
      log = TestLog.unrun(exercise, Verdict.of(flaws.cause()), why);
    }
    return Optional.of(settings.marking().scored(log));
  }

  /** Empty if the exercise's code does not build together with the replaced exercises. */
  Optional<ExerciseResult> run(Exercise exercise, Replacement replacement) throws IOException {
    return run(exercise, planner.plan(course.stageOf(exercise), replacement), replacement);
  }

  /** Empty unless the stage is from an earlier release and builds just as it was handed in. */
  Optional<ExerciseResult> runOnItsOwnFiles(Exercise exercise) throws IOException {
    Optional<Plan> plan = planner.onItsOwnFiles(course.stageOf(exercise));
    return plan.isEmpty() ? Optional.empty() : run(exercise, plan.get(), Replacement.NONE);
  }

  private Optional<ExerciseResult> run(Exercise exercise, Plan plan, Replacement replacement)
      throws IOException {
    Stage stage = course.stageOf(exercise);
    Trial trial = new Trial(exercise, plan.classPath());
    if (!plan.runs(exercise)) {
      return Optional.empty();
    }
    if (!done.containsKey(trial)) {
      Marking marking = settings.marking();
      TestLog log = runner.run(exercise, plan.classPath(), marking.partial());
      marking.privateTests().addTo(log, runner, plan.classPath(), marking.partial());
      ExerciseResult result = marking.scored(log);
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

  /** Names the replaced exercises. The report already names the stages that were not run. */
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
