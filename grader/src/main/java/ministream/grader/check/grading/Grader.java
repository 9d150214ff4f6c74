package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import ministream.grader.check.compile.StageBuilder;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.jvm.parent.Deadline;

/** Grades one submission after another. Each gets a JVM of its own, and they share compilers. */
public final class Grader implements AutoCloseable {
  /** Kept back from the timeout, for stopping the child and writing the reports. */
  private static final Duration RESERVE = Duration.ofSeconds(2);

  private final Course course;
  private final Path builds;
  private final StageBuilder builder;
  private final boolean trusted;
  private final ExecutorService building = Executors.newSingleThreadExecutor();

  /** Compiled stages are kept in {@code builds}. */
  public Grader(Course course, Path builds) {
    this(course, builds, false);
  }

  /** With {@code trusted}, all submissions are tested in one JVM. */
  public Grader(Course course, Path builds, boolean trusted) {
    this.course = course;
    this.builds = builds;
    this.builder = new StageBuilder(course, builds);
    this.trusted = trusted;
  }

  public Result grade(Submission submission, Settings settings) throws IOException {
    return grade(submission, settings, exercise -> true);
  }

  /** Grades only some exercises. The others are left out of the result. */
  public Result grade(Submission submission, Settings settings, Predicate<Exercise> chosen)
      throws IOException {
    Duration reserve = Collections.min(List.of(RESERVE, settings.timeout().dividedBy(10)));
    Deadline deadline = new Deadline(settings.timeout().minus(reserve));
    try (ExerciseRunner runner = new ExerciseRunner(course, builds, trusted, settings, deadline)) {
      Submission inPlace = StrayFiles.withCourseFilesInPlace(course, submission);
      StagePlanner planner =
          new StagePlanner(course, builder, building, inPlace, settings, deadline);
      Trials trials = new Trials(course, settings, submission, planner, runner);
      Map<Exercise, ExerciseResult> results =
          new Judging(course, settings, trials, deadline).judge(chosen);
      return new Scoring(course, settings).of(submission, planner, results, deadline);
    }
  }

  @Override
  public void close() {
    building.shutdownNow();
  }
}
