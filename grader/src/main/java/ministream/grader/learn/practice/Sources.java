package ministream.grader.learn.practice;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.Stage;
import ministream.grader.learn.workspace.Workspace;

/** Finds the exercises in a learner's code. A place is a path with a line, as it is shown. */
record Sources(Workspace workspace, Submission code) {
  private static final Pattern FILE_AND_LINE = Pattern.compile("(\\w++\\.java):(\\d{1,9})");

  private record Source(Stage stage, String path, String text) {}

  /** The first place that a message names. A place in the supplied code is taken last. */
  Optional<String> placeNamedIn(String message) {
    return FILE_AND_LINE
        .matcher(message)
        .results()
        .flatMap(name -> named(name.group(1)).map(source -> shown(source) + ":" + name.group(2)))
        .min(Comparator.comparing(place -> place.replace('\\', '/').contains(Stage.SUPPLIED)));
  }

  /** The place where an exercise begins, in each of its files. */
  List<String> startsOf(Exercise exercise) {
    return filesOf(exercise).map(file -> shown(file) + ":" + firstLine(file, exercise)).toList();
  }

  private static long firstLine(Source source, Exercise exercise) {
    List<Fences.Fence> fences = Fences.in(source.text(), exercise.id());
    return source.text().substring(0, fences.isEmpty() ? 0 : fences.get(0).from()).lines().count()
        + 1;
  }

  /** The exercises whose code has changed, or else all the exercises of the changed files. */
  List<Exercise> editedSince(Sources earlier) {
    List<Exercise> inFiles =
        workspace.course().exercises().stream()
            .filter(each -> !filesOf(each).toList().equals(earlier.filesOf(each).toList()))
            .toList();
    List<Exercise> inFences =
        inFiles.stream().filter(each -> !bodiesOf(each).equals(earlier.bodiesOf(each))).toList();
    return inFences.isEmpty() ? inFiles : inFences;
  }

  private List<String> bodiesOf(Exercise exercise) {
    return filesOf(exercise)
        .map(Source::text)
        .flatMap(text -> Fences.in(text, exercise.id()).stream().map(fence -> fence.bodyIn(text)))
        .toList();
  }

  private Stream<Source> filesOf(Exercise exercise) {
    return exercise.files().stream().flatMap(this::named);
  }

  private Stream<Source> named(String file) {
    String ending = "/" + file;
    return workspace.course().stages().stream()
        .flatMap(
            stage ->
                code.sources(stage).entrySet().stream()
                    .filter(source -> source.getKey().endsWith(ending))
                    .map(source -> new Source(stage, source.getKey(), source.getValue())));
  }

  private String shown(Source source) {
    return workspace.shown(workspace.placeOf(source.stage(), source.path()));
  }
}
