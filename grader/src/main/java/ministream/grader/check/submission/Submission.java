package ministream.grader.check.submission;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import ministream.grader.course.Stage;

/**
 * All that is taken from what was handed in.
 *
 * @param modules for each module that has any, its main sources by path
 * @param notes what a reader should know about how they were found
 */
public record Submission(
    String name, SortedMap<String, SortedMap<String, String>> modules, List<String> notes) {
  public boolean has(Stage stage) {
    return modules.containsKey(stage.module());
  }

  /** Empty if it lacks the stage. */
  public SortedMap<String, String> sources(Stage stage) {
    return modules.getOrDefault(stage.module(), Collections.emptySortedMap());
  }
}
