package ministream.grader.teach.report;

import java.util.ArrayList;
import java.util.List;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Verdict;

/** A result in one line, for a table. */
public final class Notes {
  /** How the note begins that lists the stages which are the reference's. */
  public static final String COPIED = "the same as the reference throughout, comments and all: ";

  private static final int LONGEST = 300;

  private Notes() {}

  static String of(Result result) {
    List<String> notes = new ArrayList<>(result.notes());
    for (StageResult stage : result.stages()) {
      stage
          .problem()
          .lines()
          .findFirst()
          .ifPresent(
              problem ->
                  notes.add(
                      "stage "
                          + stage.number()
                          + ": "
                          + problem.replaceFirst("^\\S+/(\\w+\\.java)", "$1")));
    }
    result.stages().stream()
        .flatMap(stage -> stage.exercises().stream())
        .filter(exercise -> !exercise.passed() && exercise.verdict() != Verdict.NOT_RUN)
        .findFirst()
        .ifPresent(exercise -> notes.add(firstFailure(exercise)));
    String line = String.join("; ", notes).replaceAll("\\s+", " ");
    return line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
  }

  private static String firstFailure(ExerciseResult exercise) {
    boolean named = exercise.verdict() != Verdict.NOT_STARTED && !exercise.failedTest().isEmpty();
    return "exercise "
        + exercise.id()
        + " "
        + exercise.verdict().label()
        + (named ? ": " + exercise.failedTest() : "");
  }
}
