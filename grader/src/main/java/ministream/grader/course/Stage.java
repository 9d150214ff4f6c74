package ministream.grader.course;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import ministream.grader.io.JsonTree;

/** A stage that has exercises. */
public record Stage(
    int number, String module, String title, List<Exercise> exercises, List<Track> tracks) {
  /** Where in a module its main sources are. */
  public static final String SOURCES = "src/main/java";

  static Stage read(int number, Path module) throws IOException {
    JsonNode manifest = JsonTree.read(module.resolve("manifest.json"));
    return new Stage(
        number,
        module.getFileName().toString(),
        manifest.required("title").asText(),
        JsonTree.listOf(manifest.required("exercises"), Stage::exercise),
        JsonTree.listOf(manifest.path("tracks"), Stage::track));
  }

  private static Track track(JsonNode entry) {
    return new Track(
        entry.required("name").asText(),
        JsonTree.listOf(entry.path("requires"), JsonNode::asText),
        JsonTree.listOf(entry.path("files"), JsonNode::asText));
  }

  private static Exercise exercise(JsonNode entry) {
    return new Exercise(
        entry.required("id").asText(),
        entry.required("title").asText(),
        entry.required("points").asInt(),
        entry.path("track").asText(),
        entry.required("lesson").asText(),
        JsonTree.listOf(entry.required("files"), JsonNode::asText),
        JsonTree.listOf(entry.required("tests"), JsonNode::asText),
        JsonTree.listOf(entry.required("hints"), JsonNode::asText));
  }

  /** Where in a project its main sources are. */
  public String sourceFolder() {
    return module + "/" + SOURCES;
  }

  /** The exercises that are assigned with these tracks. */
  public List<Exercise> assigned(Set<String> chosen) {
    return exercises.stream()
        .filter(exercise -> exercise.track().isEmpty() || chosen.contains(exercise.track()))
        .toList();
  }

  /** Whether a file, by its path in the module, is part of the stage with these tracks. */
  public boolean includes(String path, Set<String> chosen) {
    List<Track> owners = tracks.stream().filter(track -> track.files().contains(path)).toList();
    return owners.isEmpty() || owners.stream().map(Track::name).anyMatch(chosen::contains);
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
