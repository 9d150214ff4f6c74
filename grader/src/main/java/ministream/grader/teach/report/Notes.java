package ministream.grader.teach.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
  public static final String COPIED = "the same as the reference";

  /** How the note begins that says where a submission lay, whose name another has too. */
  public static final String ORIGIN = "from ";

  private static final int LONGEST = 300;
  private static final Pattern PLACE = Pattern.compile("(?m)(?:^ *+|/)(\\w++\\.java:.*)");

  private Notes() {}

  /** How the note begins that lists an exercise's files which are missing. */
  public static String neverReceived(String exercise) {
    return "never received for " + exercise + ": ";
  }

  /** Those that are not for the instructor alone. */
  static Stream<String> forStudents(Result result) {
    return result.notes().stream()
        .filter(note -> !note.startsWith(COPIED) && !note.startsWith(ORIGIN));
  }

  /** A status for people, to whom a lost point is no failure. */
  public static String outcomeOf(Result result) {
    return result.status() == Status.FAILED ? "points lost" : result.status().label();
  }

  /** Likewise a verdict. */
  static String outcomeOf(ExerciseResult exercise) {
    return exercise.verdict() == Verdict.FAILED && exercise.score() > 0
        ? "partly right"
        : exercise.verdict().label();
  }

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
    result.countedExercises().stream()
        .filter(exercise -> !exercise.remark().isEmpty())
        .collect(
            Collectors.groupingBy(
                ExerciseResult::remark,
                LinkedHashMap::new,
                Collectors.mapping(ExerciseResult::id, Collectors.joining(", "))))
        .forEach((remark, exercises) -> notes.add(exercises + " " + remark));
    notes.addAll(result.notes());
    return notes.stream()
        .map(note -> note.replaceAll("\\s+", " "))
        .map(note -> note.length() > LONGEST ? note.substring(0, LONGEST) + "..." : note)
        .collect(Collectors.joining("; "));
  }

  /** The first line that names a place in the code, without the folders, or else the first. */
  private static String firstLine(String message) {
    Matcher place = PLACE.matcher(message);
    return place.find()
        ? place.group(1)
        : message
            .lines()
            .filter(line -> !line.endsWith("was not run:"))
            .findFirst()
            .orElse("")
            .strip();
  }

  private static String failure(ExerciseResult exercise) {
    String why =
        exercise.failedTest().isEmpty()
            ? firstLine(exercise.failure()).replace(exercise.id() + ": ", "")
            : exercise.verdict() == Verdict.NOT_STARTED ? "" : exercise.failedTest();
    return "exercise %s %s%s"
        .formatted(exercise.id(), outcomeOf(exercise), why.isEmpty() ? "" : ": " + why);
  }
}
