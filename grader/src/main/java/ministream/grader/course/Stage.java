package ministream.grader.course;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import ministream.grader.io.JsonTree;

/** A stage that has exercises. */
public record Stage(int number, String module, String title, List<Exercise> exercises) {
  /** Where in a module its main sources are. */
  public static final String SOURCES = "src/main/java";

  static Stage read(int number, Path module) throws IOException {
    JsonNode manifest = JsonTree.read(module.resolve("manifest.json"));
    return new Stage(
        number,
        module.getFileName().toString(),
        manifest.required("title").asText(),
        JsonTree.listOf(manifest.required("exercises"), Stage::exercise));
  }

  private static Exercise exercise(JsonNode entry) {
    return new Exercise(
        entry.required("id").asText(),
        entry.required("title").asText(),
        entry.required("points").asInt(),
        entry.path("advanced").asBoolean(),
        entry.required("lesson").asText(),
        JsonTree.listOf(entry.required("files"), JsonNode::asText),
        JsonTree.listOf(entry.required("tests"), JsonNode::asText),
        JsonTree.listOf(entry.required("hints"), JsonNode::asText));
  }

  /** Where in a project its main sources are. */
  public String sourceFolder() {
    return module + "/" + SOURCES;
  }

  /** The exercises that are assigned, with or without the opt-in ones. */
  public List<Exercise> assigned(boolean advanced) {
    return exercises.stream().filter(exercise -> advanced || !exercise.advanced()).toList();
  }

  /**
   * Whether a user's word, such as {@code 4}, {@code FLK-BYO/04} or the module's name, means it.
   */
  boolean isCalled(String word) {
    String name =
        word.strip()
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^(flk-byo/|\\./)", "")
            .replaceFirst("/$", "");
    return name.matches("(stage-)?0?" + number + "(-[a-z][a-z-]*)?");
  }
}
