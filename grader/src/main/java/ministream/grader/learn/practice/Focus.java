package ministream.grader.learn.practice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Verdict;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;
import ministream.grader.learn.workspace.Workspace;

/** Where a learner is working: the exercises that the last save changed, and the line to open. */
final class Focus {
  private static final Pattern PLACE = Pattern.compile("(\\w++\\.java):(\\d++)");

  private final Workspace workspace;
  private Submission code = new Submission("", Collections.emptySortedMap(), List.of());
  private List<Exercise> edited = List.of();

  Focus(Workspace workspace) {
    this.workspace = workspace;
  }

  /** A save that changes no exercise leaves the focus where it was. */
  void follow(Submission next) {
    List<Exercise> found = new ArrayList<>();
    for (Stage stage : workspace.course().stages()) {
      Map<String, String> before = code.sources(stage);
      next.sources(stage)
          .forEach(
              (path, source) ->
                  found.addAll(editedIn(stage, path, before.getOrDefault(path, source), source)));
    }
    code = next;
    if (!found.isEmpty()) {
      edited = workspace.course().exercises().stream().filter(found::contains).toList();
    }
  }

  /** An edit outside the fences counts for all the exercises of its file. */
  private static List<Exercise> editedIn(Stage stage, String path, String before, String after) {
    List<Exercise> inFile =
        stage.exercises().stream()
            .filter(each -> !before.equals(after))
            .filter(each -> each.files().contains(JavaSource.classAt(path) + ".java"))
            .toList();
    List<Exercise> inFences =
        inFile.stream().filter(each -> !bodies(before, each).equals(bodies(after, each))).toList();
    return inFences.isEmpty() ? inFile : inFences;
  }

  private static List<String> bodies(String source, Exercise exercise) {
    return Fences.in(source, exercise.id()).stream().map(fence -> fence.bodyIn(source)).toList();
  }

  List<Exercise> edited() {
    return edited;
  }

  /** Whether an edited exercise has failed in its own tests. */
  boolean isEditedFailure(ExerciseResult result) {
    return edited.contains(exercise(result))
        && !List.of(Verdict.PASSED, Verdict.WAITING, Verdict.NOT_RUN).contains(result.verdict());
  }

  boolean hasTodo(ExerciseResult result) {
    return !workspace.todos(code, exercise(result)).isEmpty();
  }

  /**
   * The line that the failure names, or else a TODO, or else where the exercise begins in each of
   * its files.
   */
  List<String> placesOf(ExerciseResult failure) {
    Exercise exercise = exercise(failure);
    return placeIn(failure.failure())
        .or(() -> workspace.todos(code, exercise).stream().findFirst())
        .map(List::of)
        .orElse(exercise.files().stream().flatMap(file -> startIn(file, exercise)).toList());
  }

  /** The first line of a source that a message names, and best of one that is not supplied. */
  Optional<String> placeIn(String message) {
    return PLACE
        .matcher(message)
        .results()
        .flatMap(place -> shown(place.group(1), place.group(2)))
        .min((one, other) -> Boolean.compare(isSupplied(one), isSupplied(other)));
  }

  private static boolean isSupplied(String place) {
    return place.replace('\\', '/').contains(Stage.SUPPLIED);
  }

  private Stream<String> startIn(String file, Exercise exercise) {
    Map<String, String> sources = code.sources(workspace.course().stageOf(exercise));
    return sources.keySet().stream()
        .filter(path -> path.endsWith("/" + file))
        .map(sources::get)
        .flatMap(
            source -> {
              int start =
                  Fences.in(source, exercise.id()).stream()
                      .mapToInt(Fences.Fence::from)
                      .findFirst()
                      .orElse(0);
              return shown(file, source.substring(0, start).lines().count() + 1);
            });
  }

  private Stream<String> shown(String file, Object line) {
    return workspace.course().stages().stream()
        .flatMap(
            stage ->
                code.sources(stage).keySet().stream()
                    .filter(path -> path.endsWith("/" + file))
                    .map(path -> workspace.shown(workspace.placeOf(stage, path)) + ":" + line));
  }

  private Exercise exercise(ExerciseResult result) {
    return workspace.course().exercise(result.id());
  }
}
