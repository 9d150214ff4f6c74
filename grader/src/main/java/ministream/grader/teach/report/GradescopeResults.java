package ministream.grader.teach.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Terminal;

/** A result in the form that Gradescope reads. All its text is marked as text, not as HTML. */
public final class GradescopeResults {
  private GradescopeResults() {}

  /** When students see the results. The names are Gradescope's. */
  public enum Visibility {
    VISIBLE,
    HIDDEN,
    AFTER_DUE_DATE,
    AFTER_PUBLISHED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Without a score it writes nothing, and so leaves the result that the script wrote first. */
  public static void write(Path file, Row row, Visibility visibility) throws IOException {
    Result result = row.result();
    if (result.score() == null) {
      return;
    }
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("score", result.score())
        .put("execution_time", (long) Math.ceil(result.seconds()))
        .put("output", textOf(summary(row, visibility)))
        .put("output_format", "text")
        .put("visibility", visibility.toString())
        .put("stdout_visibility", Visibility.HIDDEN.toString());
    ArrayNode tests = json.putArray("tests");
    for (StageResult stage : result.stages().stream().filter(StageResult::counted).toList()) {
      for (ExerciseResult exercise : stage.exercises()) {
        tests
            .addObject()
            .put("name", exercise.title())
            .put("number", exercise.id())
            .put("score", exercise.score())
            .put("max_score", exercise.points())
            .put("status", exercise.passed() ? "passed" : "failed")
            .put("output", textOf(outputOf(exercise, stage)))
            .put("output_format", "text")
            .put("visibility", visibility.toString());
      }
    }
    AtomicFile.write(file, json.toPrettyString() + "\n");
  }

  /** Gradescope may show this text at once, so it has no score while results are held back. */
  private static Stream<String> summary(Row row, Visibility visibility) {
    Result result = row.result();
    Stream<String> notes = Notes.forStudents(row);
    if (visibility != Visibility.VISIBLE) {
      return Stream.concat(Stream.of("Received. The results are not shown yet."), notes);
    }
    Stream<String> uncounted =
        result.stages().stream()
            .filter(stage -> !stage.counted() && stage.status() != Status.PASSED)
            .map(stage -> stage.module() + " does not pass, and does not count.");
    return Stream.of(
            Stream.of(Notes.outcomeOf(result) + ", " + result.scoreText()), notes, uncounted)
        .flatMap(lines -> lines);
  }

  private static Stream<String> outputOf(ExerciseResult exercise, StageResult stage) {
    return Stream.of(
        new RuleTable(exercise).text(),
        exercise.failure(),
        exercise.remark(),
        exercise.verdict() == Verdict.NOT_RUN ? stage.problem() : "");
  }

  private static String textOf(Stream<String> parts) {
    String text = parts.filter(part -> !part.isEmpty()).collect(Collectors.joining("\n"));
    return Terminal.harmless(text);
  }
}
