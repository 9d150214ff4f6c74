package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import ministream.grader.check.compile.StageBuilder;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;

/**
 * Works out a workspace's main sources for this version of the course. Unedited files are replaced,
 * the learner's code moves into the new skeletons, and rewritten or deleted files stay so. A
 * rewritten file keeps its source folder if the pom still names that folder. Any other file goes
 * where the course has it.
 */
final class SourceUpdate {
  private final Course course;
  private final State before;
  private final Map<Stage, SortedMap<String, String>> stages = new LinkedHashMap<>();
  private final SortedMap<String, String> changes = new TreeMap<>();
  private final Set<String> vacated = new TreeSet<>();
  private final Map<String, String> placeByUsual = new TreeMap<>();
  private boolean hasOwnCode;
  private boolean changesPresentStage;

  SourceUpdate(Course course, State before) {
    this.course = course;
    this.before = before;
  }

  /**
   * Adds a stage, after those before it.
   *
   * @param found its sources as they are, by their places
   * @param contents all that a new workspace would get, by place
   */
  void add(Stage stage, SortedMap<String, String> found, SortedMap<String, byte[]> contents) {
    SuppliedSources supplied = new SuppliedSources(course, stage);
    SortedMap<String, String> places = supplied.placesAmong(found);
    SortedMap<String, String> present = new TreeMap<>(places);
    present.replaceAll((path, place) -> found.get(place));
    SortedMap<String, String> sources = new TreeMap<>(present);
    for (String place : contents.keySet()) {
      stage
          .pathAt(place)
          .filter(
              path ->
                  present.containsKey(path)
                      ? before.wrote(places.get(path), present.get(path).getBytes(UTF_8))
                      : present.isEmpty() || !wasWritten(stage, path))
          .ifPresent(path -> sources.put(path, new String(contents.get(place), UTF_8)));
    }
    stages.put(stage, supplied.broughtForward(sources, Set.of()));
    vacated.addAll(found.keySet());
    stages
        .get(stage)
        .forEach(
            (path, source) -> {
              String usual = stage.placeOf(path);
              String old = places.getOrDefault(path, usual);
              String place = stage.isBuilt(old) && supplied.isOwn(path, source) ? old : usual;
              hasOwnCode |= !Arrays.equals(source.getBytes(UTF_8), contents.get(usual));
              vacated.remove(place);
              placeByUsual.put(usual, place);
              if (!source.equals(found.get(place))) {
                changes.put(place, source);
                changesPresentStage |= !present.isEmpty();
              }
            });
  }

  private boolean wasWritten(Stage stage, String path) {
    return before.written().keySet().stream()
        .anyMatch(place -> stage.pathAt(place).equals(Optional.of(path)));
  }

  /** The places of the files that have moved, were there twice, or are no longer in the course. */
  Set<String> vacated() {
    return vacated;
  }

  /** The files to write, by their places. */
  SortedMap<String, String> changes() {
    return changes;
  }

  /** The error that the learner's code would have among the new files, if it would have one. */
  Optional<String> error(State wanted) throws IOException {
    if (!hasOwnCode || (!changesPresentStage && before.course().equals(course.id()))) {
      return Optional.empty();
    }
    Optional<String> error = StageBuilder.objectionTo(course, stages, wanted.tracks());
    // The compiler names a file by where the course puts it.
    for (String usual : placeByUsual.keySet()) {
      error = error.map(text -> text.replace(usual, placeByUsual.get(usual)));
    }
    return error;
  }
}
