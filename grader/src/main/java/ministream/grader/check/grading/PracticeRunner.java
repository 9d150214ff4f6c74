package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ministream.grader.check.compile.Build;
import ministream.grader.check.compile.Build.Built;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.check.compile.StageBuilder;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.jvm.parent.Deadline;
import org.apache.commons.io.function.IOConsumer;

/**
 * Tests one learner's code just as it is written, on the seed and the rounds that Maven uses. The
 * compiler and the JVM for tests stay warm from one attempt to the next.
 */
public final class PracticeRunner {
  private final Course course;
  private final Path builds;
  private final StageBuilder builder;

  /**
   * What came of building a stage.
   *
   * @param problem why it is not run, or empty
   * @param classPath its classes after those of the earlier stages, or empty if it has none
   */
  private record Prepared(Stage stage, Status status, String problem, List<Path> classPath) {}

  /** Compiled stages are kept in {@code builds}. */
  public PracticeRunner(Course course, Path builds) {
    this.course = course;
    this.builds = builds;
    this.builder = new StageBuilder(course, builds, StageBuilder.Start.LAST_BUILD);
  }

  /** Starts the JVMs that the next attempt will need. */
  public void prepare() throws IOException {
    ExerciseRunner.prepare(course);
    builder.warmUp();
  }

  /**
   * Builds the stages up to that of the last exercise, and runs the exercises' tests.
   *
   * @param exercises in the order in which to run them
   * @param progress gets each result as soon as it is known
   */
  public Result run(
      Submission code,
      List<Exercise> exercises,
      Deadline deadline,
      IOConsumer<ExerciseResult> progress)
      throws IOException {
    ExerciseRunner.prepare(course);
    int last = exercises.stream().map(course::stageOf).mapToInt(Stage::number).max().orElseThrow();
    Settings settings =
        new Settings(
            course.stages().subList(0, last),
            Set.of(),
            false,
            Settings.DEFAULT_SEED,
            Settings.PRACTICE_ROUNDS,
            Settings.DEFAULT_TIMEOUT,
            Marking.DEFAULT);
    List<Prepared> stages = new ArrayList<>();
    for (Stage stage : settings.counted()) {
      stages.add(build(code, stage, stages, deadline));
    }
    Map<Exercise, ExerciseResult> results = new HashMap<>();
    try (ExerciseRunner runner = new ExerciseRunner(course, builds, true, settings, deadline)) {
      for (Exercise exercise : exercises) {
        Prepared stage = stages.get(course.stageOf(exercise).number() - 1);
        results.put(exercise, test(exercise, stage, runner));
        progress.accept(results.get(exercise));
      }
    }
    List<StageResult> summaries =
        stages.stream()
            .map(it -> StageResult.of(it.stage(), true, it.status(), it.problem(), results))
            .toList();
    return new Scoring(course, settings).of(code, summaries, code.notes(), deadline);
  }

  private Prepared build(Submission code, Stage stage, List<Prepared> before, Deadline deadline)
      throws IOException {
    List<Path> classPath = new ArrayList<>();
    for (Prepared earlier : before) {
      if (earlier.classPath().isEmpty()) {
        String why =
            code.has(earlier.stage())
                ? "cannot be run (" + earlier.status().label() + ")"
                : "is missing";
        String problem = "blocked by " + earlier.stage().module() + ", which " + why;
        return new Prepared(stage, Status.FAILED, problem, List.of());
      }
      classPath = new ArrayList<>(earlier.classPath());
    }
    if (!code.has(stage)) {
      classPath.add(course.referenceClasses(stage));
      return new Prepared(
          stage,
          Status.FAILED,
          "missing, so it earns nothing",
          course.hasSolutions() ? classPath : List.of());
    }
    Build build = builder.build(stage, code.sources(stage), List.copyOf(classPath), deadline);
    if (build instanceof Refused refused) {
      return new Prepared(stage, Verdict.of(refused.cause()).status(), refused.report(), List.of());
    }
    classPath.add(((Built) build).classes());
    return new Prepared(stage, Status.PASSED, "", classPath);
  }

  private static ExerciseResult test(Exercise exercise, Prepared stage, ExerciseRunner runner)
      throws IOException {
    return stage.problem().isEmpty()
        ? runner.run(exercise, stage.classPath(), false)
        : ExerciseResult.without(exercise, Verdict.NOT_RUN, "");
  }
}
