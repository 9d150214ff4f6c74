package ministream.grader.check.grading;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.io.Fingerprint;

/**
 * How to grade. The same settings give a submission the same score.
 *
 * @param counted the stages that earn points, in order; those before them run too
 * @param tracks the opt-in tracks whose exercises are run and scored
 * @param isolate whether each stage is run on the reference's earlier stages
 * @param rounds how many random streams each comparison with the oracle tries
 */
public record Settings(
    List<Stage> counted,
    Set<String> tracks,
    boolean isolate,
    long seed,
    int rounds,
    Duration timeout,
    Marking marking) {
  /** The seed of the tests in a workspace. */
  public static final long DEFAULT_SEED = 4711;

  /** As many rounds as the tests run under Maven. */
  public static final int PRACTICE_ROUNDS = 200;

  public static final int GRADING_ROUNDS = 1000;
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

  public List<Exercise> countedExercises() {
    return counted.stream().flatMap(stage -> stage.assigned(tracks).stream()).toList();
  }

  public Stage lastStage() {
    return counted.get(counted.size() - 1);
  }

  /**
   * The CPU time for one test. It drops once a submission has had two endless loops, so that even
   * one that loops in every exercise ends within the timeout.
   */
  Duration cpuLimit(int loopsSoFar) {
    return Duration.ofSeconds(Math.max(2, timeout.toSeconds() / (loopsSoFar < 2 ? 12 : 30)));
  }

  /** Changes when anything that could change a result does. */
  public String fingerprint(Course course, Submission submission) {
    return Fingerprint.of(
        course.id(),
        counted.stream().map(Stage::module).toList(),
        new TreeSet<>(tracks),
        isolate,
        seed,
        rounds,
        timeout,
        marking.fingerprint(),
        submission.name(),
        submission.modules(),
        submission.notes());
  }
}
