package ministream.grader.check.grading;

import java.util.List;

/**
 * What came of one submission. This is also the form of {@code results.json}.
 *
 * @param format the version of that form
 * @param score null if the grader itself failed, which is never a zero
 * @param fingerprint stands for the sources, the course and the settings; empty if never read
 * @param outOfTime whether the wall clock ran out, which a busy machine can cause
 * @param notGraded the stages that are only stubs
 */
public record Result(
    int format,
    String submission,
    Status status,
    Integer score,
    int maxScore,
    double seconds,
    long seed,
    String course,
    String fingerprint,
    boolean outOfTime,
    List<String> notes,
    List<StageResult> stages,
    List<String> notGraded) {

  public static final int FORMAT = 1;

  /** The exercises whose points are part of the score. */
  public List<ExerciseResult> countedExercises() {
    return stages.stream()
        .filter(StageResult::counted)
        .flatMap(stage -> stage.exercises().stream())
        .toList();
  }

  /** The score as in {@code 92/100}. */
  public String scoreText() {
    return (score == null ? "?" : score.toString()) + "/" + maxScore;
  }
}
