package ministream.grader.teach.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;

/** Results in a few words, for people. */
public final class Notes {
  private static final int LONGEST = 300;
  private static final Pattern PLACE = Pattern.compile("(?m)(?:^ *+|/)(\\w++\\.java:.*)");

  /** The first letter of a note that begins with a word, and not with the name of a file. */
  private static final Pattern FIRST_LETTER = Pattern.compile("^[a-z](?=[a-z]* )");

  private Notes() {}

  /** The notes on a hand-in that its student may read. */
  static Stream<String> forStudents(Row row) {
    return Stream.concat(
        row.result().notes().stream(),
        row.findings().missing().entrySet().stream()
            .map(own -> own.getKey() + " lacks " + String.join(", ", own.getValue())));
  }

  /** The student's notes, and the notes that only the instructor may read. */
  static List<String> forInstructors(Row row) {
    List<String> notes = new ArrayList<>(forStudents(row).toList());
    for (int stage : row.findings().copied()) {
      notes.add(
          "Stage "
              + stage
              + " has the same code as the course's solution, and may be copied. No points were taken off");
    }
    if (row.findings().origin().namesake()) {
      notes.add("From " + row.findings().origin().path());
    }
    if (row.outdated()) {
      notes.add("Graded by another version of de");
    }
    return notes;
  }

  /** A status as the console and the pages word it. */
  public static String outcomeOf(Result result) {
    return result.status() == Status.FAILED ? "points lost" : result.status().label();
  }

  /** A verdict as the console and the pages word it. */
  static String outcomeOf(ExerciseResult exercise) {
    return exercise.verdict() == Verdict.FAILED && exercise.score() > 0
        ? "partly right"
        : exercise.verdict().label();
  }

  /** The gradebook's note. It omits a missing stage that does not count. */
  static String of(Row row) {
    Result result = row.result();
    List<String> notes = new ArrayList<>();
    for (StageResult stage : result.stages()) {
      if (!stage.problem().isEmpty() && (stage.counted() || stage.status() != Status.FAILED)) {
        notes.add("Stage " + stage.number() + ": " + firstLine(stage.problem()));
      }
    }
    Stream.concat(
            result.countedExercises().stream(),
            result.stages().stream().flatMap(stage -> stage.exercises().stream()))
        .filter(exercise -> !exercise.passed() && exercise.verdict() != Verdict.NOT_RUN)
        .findFirst()
        .ifPresent(first -> notes.addAll(List.of(failure(first), lossesBesides(first, result))));

    notes.addAll(forInstructors(row));
    return notes.stream()
        .map(note -> note.replaceAll("\\s+", " ").strip())
        .filter(note -> !note.isEmpty())
        .map(note -> note.length() > LONGEST ? note.substring(0, LONGEST) + "..." : note)
        .map(
            note ->
                FIRST_LETTER
                    .matcher(note)
                    .replaceFirst(found -> found.group().toUpperCase(Locale.ROOT)))
        .map(note -> note.endsWith(".") ? note : note + ".")
        .collect(Collectors.joining(" "));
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

  private static String lossesBesides(ExerciseResult named, Result result) {
    long more =
        result.countedExercises().stream()
            .filter(other -> !other.equals(named) && other.score() < other.points())
            .count();
    return more == 0
        ? ""
        : more + " more " + (more == 1 ? "exercise" : "exercises") + " lost points";
  }

  private static String failure(ExerciseResult exercise) {
    String verb = outcomeOf(exercise).matches("partly right|not started|waiting") ? " is " : " ";
    String start = "Exercise " + exercise.id() + verb + outcomeOf(exercise);
    if (exercise.failedTest().isEmpty()) {
      String why = firstLine(exercise.failure()).replace(exercise.id() + ": ", "");
      return why.isEmpty() ? start : start + ": " + why;
    }
    return exercise.verdict() == Verdict.NOT_STARTED
        ? start
        : start + ". It fails the test \"" + exercise.failedTest() + "\"";
  }
}
