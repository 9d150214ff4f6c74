package ministream.grader.teach.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/**
 * Where a hand-in lay, which tells it from another student's hand-in of the same name.
 *
 * @param path as the instructor gave it
 * @param places the full path, and the way to it from the results, which stays the same if both are
 *     moved together; empty if they are unknown
 * @param namesake whether another hand-in has its name, so that its note shows the path
 */
public record Origin(String path, List<String> places, boolean namesake) {
  public static final Origin UNKNOWN = new Origin("", List.of(), false);

  public static Origin of(String path, Path results, boolean namesake) throws IOException {
    String work = new File(path).getCanonicalPath();
    String root = results.toFile().getCanonicalPath();
    int shared = root.length();
    while (shared > 0 && !work.startsWith(root.substring(0, shared) + File.separator)) {
      shared = Math.max(0, root.lastIndexOf(File.separatorChar, shared - 1));
    }
    String way = root.substring(shared) + " to " + work.substring(shared);
    return new Origin(path, List.of(work, way), namesake);
  }

  /** Whether a new hand-in lies where this one did. */
  public boolean isPlaceOf(Origin next) {
    return places.isEmpty() ? path.equals(next.path) : !Collections.disjoint(places, next.places);
  }
}
