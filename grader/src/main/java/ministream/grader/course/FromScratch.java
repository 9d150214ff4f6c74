package ministream.grader.course;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import ministream.grader.io.BadInput;
import ministream.grader.io.JsonTree;

/**
 * A stage with one whole class left to write, as {@code fromScratch} in its manifest has it. The
 * starter is in {@code workspace/from-scratch}.
 */
public final class FromScratch {
  private final Course course;
  private final Stage stage;
  private final Manifest manifest;

  /** The manifest gives only the hints of its exercises. */
  private record Manifest(
      String lesson,
      String file,
      String exercise,
      List<String> tracks,
      Map<String, Exercise> exercises) {}

  public FromScratch(Course course) throws IOException {
    this.course = course;
    this.stage = course.stages().stream().filter(Stage::hasFromScratch).findFirst().orElseThrow();
    JsonNode json = JsonTree.read(course.file(stage.module() + "/manifest.json"));
    this.manifest = JsonTree.MAPPER.treeToValue(json.required("fromScratch"), Manifest.class);
  }

  /** The stage that has this track. */
  public Stage stage() {
    return stage;
  }

  /** Refuses a stage that has no such track, and opt-in tracks that need the guided classes. */
  public void requireFits(Stage wanted, Set<String> tracks) {
    if (!wanted.hasFromScratch()) {
      throw new BadInput("only stage " + stage.number() + " has a from-scratch track");
    }
    List<String> allowed = manifest.tracks;
    List<String> refused = tracks.stream().filter(track -> !allowed.contains(track)).toList();
    if (!refused.isEmpty()) {
      throw new BadInput(
          ("from scratch combines only with the track %s, not with %s, whose code uses the guided"
                  + " operator's classes. Take the two in separate workspaces")
              .formatted(String.join(" or ", allowed), String.join(" or ", refused)));
    }
  }

  /** The track's page in the stage's module. */
  public String lesson() {
    return manifest.lesson;
  }

  /** The id of the exercise whose TODOs the class has. */
  public String firstExercise() {
    return manifest.exercise;
  }

  /** The exercise with this track's lesson and hints, if it has its own. */
  public Exercise versionOf(Exercise guided) {
    Exercise own = manifest.exercises.get(guided.id());
    return own == null ? guided : guided.withHelp(lesson(), own.hints());
  }

  /** The stage's sources, unwritten: the class, the public ones, and only what those use. */
  public SortedMap<String, String> starters(Set<String> tracks) {
    String path = manifest.file;
    String starter = course.text("workspace/from-scratch/" + JavaSource.classAt(path) + ".java");
    SuppliedSources supplied = new SuppliedSources(course, stage);
    return supplied.withMissing(
        supplied.completed(Map.of(path, starter), tracks),
        other -> other.endsWith("/package-info.java"));
  }
}
