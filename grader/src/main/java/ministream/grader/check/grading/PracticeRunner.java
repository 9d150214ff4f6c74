package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ministream.grader.check.compile.Build.Built;
import ministream.grader.check.compile.Chain;
import ministream.grader.check.compile.StageBuilder;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.jvm.parent.Deadline;
import org.apache.commons.io.function.IOConsumer;

/**
 * Tests a learner's code for de test, and replaces none of it with the reference. It uses the same
 * seed and the same number of random inputs as Maven. The compiler and the JVM for tests stay warm
 * from one attempt to the next.
 */
public final class PracticeRunner {
  private final Course course;
  private final Path builds;
  private final StageBuilder builder;

  /** Compiled stages are kept in {@code builds}. */
  public PracticeRunner(Course course, Path builds) {
    this.course = course;
    this.builds = builds;
    this.builder = new StageBuilder(course, builds, StageBuilder.Start.LAST_BUILD);
  }

  /** Starts the JVMs that the next attempt will need. */
  public static void prepare(Course course) throws IOException {
    StageBuilder.prepare(course);
    ExerciseRunner.prepare(course);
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
    int last = exercises.stream().mapToInt(Exercise::stage).max().orElseThrow();
    Settings settings =
        new Settings(
            course.stages().subList(0, last),
            Set.of(),
            false,
            Settings.DEFAULT_SEED,
            Settings.PRACTICE_ROUNDS,
            Settings.DEFAULT_TIMEOUT,
            Marking.DEFAULT);
    // A missing stage is taken from the reference, which a learner's edition does not have.
    Chain chain =
        Chain.of(
            settings.counted().stream()
                .takeWhile(stage -> code.has(stage) || course.hasSolutions())
                .toList(),
            (stage, earlier) ->
                code.has(stage)
                    ? builder.build(stage, code.sources(stage), earlier, deadline)
                    : new Built(course.referenceClasses(stage)));
    Map<Exercise, ExerciseResult> results = new HashMap<>();
    try (ExerciseRunner runner = new ExerciseRunner(course, builds, true, settings, deadline)) {
      for (Exercise exercise : exercises) {
        Stage stage = course.stageOf(exercise);
        TestLog log =
            code.has(stage) && stage.number() <= chain.classes().size()
                ? runner.run(exercise, chain.classes().subList(0, stage.number()), false)
                : TestLog.unrun(exercise, Verdict.NOT_RUN, "");
        results.put(exercise, log.result());
        progress.accept(results.get(exercise));
      }
    }
    List<StageResult> stages =
        settings.counted().stream().map(stage -> summaryOf(stage, code, chain, results)).toList();
    return new Scoring(course, settings).of(code, stages, code.notes(), deadline);
  }

  private StageResult summaryOf(
      Stage stage, Submission code, Chain chain, Map<Exercise, ExerciseResult> results) {
    int built = chain.classes().size();
    Optional<Status> refused = chain.refusal().map(why -> Verdict.of(why.cause()).status());
    if (stage.number() > built + 1) {
      String why = refused.map(it -> "cannot be run (" + it.label() + ")").orElse("is missing");
      String problem = "blocked by " + course.stages().get(built).module() + ", which " + why;
      return StageResult.of(stage, true, Status.FAILED, problem, results);
    }
    if (!code.has(stage)) {
      return StageResult.of(stage, true, Status.FAILED, "missing, so it earns nothing", results);
    }
    return stage.number() > built
        ? StageResult.of(stage, true, refused.get(), chain.refusal().get().report(), results)
        : StageResult.of(stage, true, Status.PASSED, "", results);
  }
}
