package ministream.grader.teach.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Terminal;

/** A result in the form that Gradescope reads. All its text is marked as text, not as HTML. */
public final class GradescopeResults {
  private GradescopeResults() {}

  /** Writes nothing for the grader's own fault: Gradescope then shows a failed run, and no zero. */
  public static void write(Path file, Result result) throws IOException {
    if (result.score() == null) {
      return;
    }
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("score", result.score())
        .put("execution_time", (long) Math.ceil(result.seconds()))
        .put(
            "output",
            Terminal.harmless(
                    result.status().label() + ", " + result.scoreText() + "\n" + Notes.of(result))
                .strip())
        .put("output_format", "text");
    ArrayNode tests = json.putArray("tests");
    for (StageResult stage : result.stages()) {
      for (ExerciseResult exercise : stage.exercises()) {
        if (stage.counted() || !exercise.passed()) {
          tests
              .addObject()
              .put("name", exercise.title() + (stage.counted() ? "" : " (not counted)"))
              .put("number", exercise.id())
              .put("score", stage.counted() ? exercise.score() : 0)
              .put("max_score", stage.counted() ? exercise.points() : 0)
              .put("status", exercise.passed() ? "passed" : "failed")
              .put("output", Terminal.harmless(exercise.failure() + stage.problem()))
              .put("output_format", "text")
              .put("visibility", "visible");
        }
      }
    }
    AtomicFile.write(file, json.toPrettyString() + "\n");
  }
}
