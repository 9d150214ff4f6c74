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
import ministream.grader.check.compile.TrialBuild;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;
import ministream.grader.io.BadInput;

/**
 * Works out a workspace's main sources for this version of the course. Unedited files are replaced,
 * the learner's code moves into the new skeletons, and rewritten or deleted files stay so.
 */
final class SourceUpdate {
  private final Course course;
  private final State before;
  private final Map<Stage, SortedMap<String, String>> stages = new LinkedHashMap<>();
  private final SortedMap<String, String> changes = new TreeMap<>();
  private boolean hasOwnCode;
  private boolean changesPresentStage;

  SourceUpdate(Course course, State before) {
    this.course = course;
    this.before = before;
  }

  /**
   * Adds a stage, after those before it.
   *
   * @param present its sources as they are, by their paths under {@code src/main/java}
   * @param contents all that a new workspace would get, by path
   */
  void add(Stage stage, SortedMap<String, String> present, SortedMap<String, byte[]> contents)
      throws IOException {
    SuppliedSources supplied = new SuppliedSources(course, stage);
    SortedMap<String, String> sources = supplied.refreshed(present);
    String folder = Contents.sourcePath(stage, "");
    contents.forEach(
        (file, content) -> {
          if (file.startsWith(folder)) {
            String path = file.substring(folder.length());
            boolean deleted = !present.isEmpty() && before.written().containsKey(file);
            if (present.containsKey(path)
                ? before.wrote(file, present.get(path).getBytes(UTF_8))
                : !deleted) {
              sources.put(path, new String(content, UTF_8));
            }
          }
        });
    stages.put(stage, supplied.completed(sources, Set.of()));
    stages
        .get(stage)
        .forEach(
            (path, source) -> {
              hasOwnCode |= !Arrays.equals(source.getBytes(UTF_8), contents.get(folder + path));
              if (!source.equals(present.get(path))) {
                changes.put(folder + path, source);
                changesPresentStage |= !present.isEmpty();
              }
            });
  }

  /** The files to write, by their paths in the workspace. Refuses if they would not compile. */
  SortedMap<String, String> checkedChanges(State wanted) throws IOException {
    if (hasOwnCode && (changesPresentStage || !before.course().equals(course.id()))) {
      Optional<String> objection = TrialBuild.objectionTo(course, stages, wanted.tracks());
      if (objection.isPresent()) {
        throw new BadInput(
            """
            nothing was changed, because your code would not build with the course's new files:

            %s

            If the error is in your code, mend it and run this again. If you have changed a supplied file
            outside its exercise comments, move your version out of the workspace, and this puts the new
            one in its place. Or go on as you are: the grader also takes the files that you have.\
            """
                .formatted(objection.get()));
      }
    }
    return changes;
  }
}
