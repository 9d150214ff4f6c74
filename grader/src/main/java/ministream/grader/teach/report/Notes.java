package ministream.grader.teach.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;

/** A result in one line, for a table. */
public final class Notes {
  /** How the note begins that lists the stages which are the reference's. */
  public static final String COPIED = "the same as the reference throughout, comments and all: ";

  private static final int LONGEST = 300;

  private Notes() {}

  /** Why points were lost comes first. A stage that is missing and does not count is no loss. */
  static String of(Result result) {
    List<String> notes = new ArrayList<>();
    for (StageResult stage : result.stages()) {
      if (!stage.problem().isEmpty() && (stage.counted() || stage.status() != Status.FAILED)) {
        notes.add("stage " + stage.number() + ": " + firstLine(stage.problem()));
      }
    }
    Stream.concat(
            result.countedExercises().stream(),
            result.stages().stream().flatMap(stage -> stage.exercises().stream()))
        .filter(exercise -> !exercise.passed() && exercise.verdict() != Verdict.NOT_RUN)
        .findFirst()
        .ifPresent(exercise -> notes.add(failure(exercise)));
    notes.addAll(result.notes());
    return notes.stream()
        .map(note -> note.replaceAll("\\s+", " "))
        .map(note -> note.length() > LONGEST ? note.substring(0, LONGEST) + "..." : note)
        .collect(Collectors.joining("; "));
  }

  /** Without the folders of a file that it begins with. */
  private static String firstLine(String message) {
    return message.lines().findFirst().orElse("").replaceFirst("^\\S+/(\\w+\\.java)", "$1");
  }

  private static String failure(ExerciseResult exercise) {
    boolean named = exercise.verdict() != Verdict.NOT_STARTED && !exercise.failedTest().isEmpty();
    return "exercise %s %s%s"
        .formatted(
            exercise.id(), exercise.verdict().label(), named ? ": " + exercise.failedTest() : "");
  }
}
