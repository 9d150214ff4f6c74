package ministream.grader.teach.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Terminal;

/** What a CI server shows after a student's push: {@code junit.xml} and {@code summary.md}. */
public final class PushReport {
  /** GitHub shows no summary of more than 1 MiB. */
  private static final int LONGEST_FAILURE = 50_000;

  private PushReport() {}

  public static void write(Result result, Path folder) throws IOException {
    Files.createDirectories(folder);
    AtomicFile.write(folder.resolve("junit.xml"), JUnitXml.of(result));
    AtomicFile.write(folder.resolve("summary.md"), summaryOf(result));
  }

  private static String summaryOf(Result result) {
    List<ExerciseResult> exercises = result.countedExercises();
    StringBuilder text =
        new StringBuilder(
            "## %s of %s exercises pass\n\n| exercise | result |\n|---|---|\n"
                .formatted(
                    exercises.stream().filter(ExerciseResult::passed).count(), exercises.size()));
    for (ExerciseResult exercise : exercises) {
      String row = exercise.passed() ? "| %s %s | %s |\n" : "| %s %s | **%s** |\n";
      text.append(row.formatted(exercise.id(), exercise.title(), exercise.verdict().label()));
    }
    Stream.concat(result.stages().stream().flatMap(PushReport::failuresOf), result.notes().stream())
        .filter(failure -> !failure.isEmpty())
        .findFirst()
        .ifPresent(failure -> text.append("\n### To look at first\n\n").append(asCode(failure)));
    return text.toString();
  }

  private static Stream<String> failuresOf(StageResult stage) {
    return Stream.concat(
        Stream.of(stage.problem()), stage.exercises().stream().map(ExerciseResult::failure));
  }

  /** An indented block, since no text in one can end it. */
  private static String asCode(String text) {
    int shown = Math.min(text.codePointCount(0, text.length()), LONGEST_FAILURE);
    return Terminal.harmless(text.substring(0, text.offsetByCodePoints(0, shown))).indent(4);
  }
}
