package ministream.grader.check.grading;

import java.util.List;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;

/**
 * The code that a build takes from the reference.
 *
 * @param exercises in the course's order
 * @param wholeFiles whether a file with no other exercises is also replaced outside its fences
 */
record Replacement(List<Exercise> exercises, boolean wholeFiles) {
  static final Replacement NONE = new Replacement(List.of(), false);

  Replacement within(Stage stage) {
    List<Exercise> own = exercises.stream().filter(each -> each.stage() == stage.number()).toList();
    return own.isEmpty() ? NONE : new Replacement(own, wholeFiles);
  }

  List<String> ids() {
    return exercises.stream().map(Exercise::id).toList();
  }
}
