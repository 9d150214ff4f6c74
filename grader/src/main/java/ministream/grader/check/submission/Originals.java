package ministream.grader.check.submission;

import static ministream.grader.course.JavaSource.withoutSpace;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.Fences.Fence;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;

/** Tells a learner's work from the course's own sources: the starter and the reference. */
public record Originals(Course course) {
  /** Whether a stage is as a handout of any release supplies it: solved, comments and all. */
  public boolean isSupplied(Stage stage, Map<String, String> sources) {
    SuppliedSources supplied = new SuppliedSources(course, stage);
    return !stage.equals(course.lastStage())
        && course.fencedSources(stage).keySet().stream()
            .allMatch(
                path -> sources.containsKey(path) && supplied.isSolution(path, sources.get(path)));
  }

  /** Whether each exercise of these tracks has the reference's code, whatever its comments. */
  public boolean isCopied(Stage stage, Map<String, String> sources, Set<String> tracks) {
    List<String> assigned = stage.assigned(tracks).stream().map(Exercise::id).toList();
    return course.fencedSources(stage).entrySet().stream()
        .allMatch(
            file -> {
              String own = withoutSpace(JavaSource.codeOf(sources.getOrDefault(file.getKey(), "")));
              return Fences.in(file.getValue()).stream()
                  .filter(fence -> assigned.contains(fence.exercise()))
                  .map(fence -> withoutSpace(JavaSource.codeOf(fence.bodyIn(file.getValue()))))
                  .allMatch(own::contains);
            });
  }

  /** Whether a project is as it was handed out: a stage is unwritten, and none is the learner's. */
  boolean isStarter(Submission project) {
    List<Stage> stages = course.stages().stream().filter(project::has).toList();
    List<Stage> written =
        stages.stream().filter(stage -> !isUnwritten(stage, project.sources(stage))).toList();
    return written.size() < stages.size()
        && written.stream().allMatch(stage -> isSupplied(stage, project.sources(stage)));
  }

  /** Whether the sources are only files with exercises, or lack the whole supplied folder. */
  boolean isPartial(Stage stage, Map<String, String> sources) {
    return course.fencedSources(stage).keySet().containsAll(sources.keySet())
        || (!stage.supplied().isEmpty()
            && Collections.disjoint(stage.supplied().keySet(), sources.keySet()));
  }

  boolean isUnwritten(Stage stage, Map<String, String> sources) {
    return course.fencedSources(stage).keySet().stream()
        .filter(sources::containsKey)
        .allMatch(path -> isUnwritten(stage, path, sources.get(path)));
  }

  /** A file without fences is unwritten as long as its first exercise is. */
  boolean isUnwritten(Stage stage, String path, String source) {
    List<Fence> fences = Fences.in(source);
    if (fences.isEmpty()) {
      String original = course.fencedSources(stage).getOrDefault(path, "");
      return stage.exercises().stream()
          .map(Exercise::id)
          .filter(id -> !Fences.in(original, id).isEmpty())
          .limit(1)
          .anyMatch(id -> source.contains(Fences.todoMessage(id)));
    }
    return Fences.isUnwritten(source);
  }
}
