package ministream.grader.check.grading;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;

/** Finds the files that a learner added and that no file of the course uses, even indirectly. */
final class StrayFiles {
  private StrayFiles() {}

  /** The submission with each renamed or misplaced file of the course back at its path. */
  static Submission withCourseFilesInPlace(Course course, Submission submission) {
    SortedMap<String, SortedMap<String, String>> modules = new TreeMap<>();
    for (Stage stage : course.stages().stream().filter(submission::has).toList()) {
      Set<String> supplied = course.sources(stage).keySet();
      SortedMap<String, String> sources = new TreeMap<>(submission.sources(stage));
      for (String path : submission.sources(stage).keySet()) {
        String source = sources.get(path);
        String place = supplied.contains(path) ? path : JavaSource.pathOf(source);
        if (supplied.contains(place) && sources.putIfAbsent(place, source) == null) {
          sources.remove(path);
        }
      }
      modules.put(stage.module(), sources);
    }
    return new Submission(submission.name(), modules, submission.notes());
  }

  /** The paths of the stray files in all the stages. */
  static Set<String> in(Course course, Submission submission) {
    Map<String, String> strays = new TreeMap<>();
    Deque<String> kept = new ArrayDeque<>();
    Set<String> classes = new HashSet<>();
    for (Stage stage : course.stages()) {
      Set<String> supplied = course.sources(stage).keySet();
      for (Map.Entry<String, String> file : submission.sources(stage).entrySet()) {
        classes.add(JavaSource.classAt(file.getKey()));
        if (supplied.contains(file.getKey())) {
          kept.add(file.getValue());
        } else {
          // A copy of a course's file is never needed, whatever types it has inside.
          boolean isCopy = supplied.contains(JavaSource.pathOf(file.getValue()));
          strays.put(file.getKey(), isCopy ? "" : file.getValue());
        }
      }
    }
    // A copy of a file declares the same class as the original, and is not needed for that class.
    Map<String, Set<String>> offers = new HashMap<>();
    for (String path : strays.keySet()) {
      Set<String> types = new HashSet<>(JavaSource.typesIn(strays.get(path)));
      types.removeIf(type -> classes.contains(type) && !type.equals(JavaSource.classAt(path)));
      offers.put(path, types);
    }
    while (!kept.isEmpty() && !strays.isEmpty()) {
      Set<String> needs = JavaSource.needsOf(kept.remove());
      for (String path : List.copyOf(strays.keySet())) {
        if (!Collections.disjoint(offers.get(path), needs)) {
          kept.add(strays.remove(path));
        }
      }
    }
    return strays.keySet();
  }
}
