package ministream.grader.teach.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Fences;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Cleanup;

/** What each student wrote in the stages that count, and the starter, as JPlag reads them. */
public final class JPlagFolder {
  static final String NAME = "jplag";

  /** A submission chooses its paths, so only those that any file system takes are written. */
  private static final Pattern PORTABLE = Pattern.compile("(\\w{1,40}/){0,8}\\w{1,100}\\.java");

  private final Path root;
  private final Map<Stage, SuppliedSources> supplied = new HashMap<>();
  private final SortedMap<String, String> starter = new TreeMap<>();

  public JPlagFolder(Path results, Course course, List<Stage> counted) throws IOException {
    this.root = results.resolve(NAME);
    for (Stage stage : counted) {
      supplied.put(stage, new SuppliedSources(course, stage));
      course
          .sources(stage)
          .forEach((path, source) -> starter.put(path, Fences.starter(source, any -> true)));
    }
  }

  public void writeStarter() throws IOException {
    replace(root.resolve("starter"), starter);
  }

  /** Writes the files that are not as the course supplied them. */
  public void write(String folder, Submission submission) throws IOException {
    SortedMap<String, String> written = new TreeMap<>();
    for (var stage : supplied.entrySet()) {
      for (var file : submission.sources(stage.getKey()).entrySet()) {
        if (PORTABLE.matcher(file.getKey()).matches()
            && stage.getValue().isOwn(file.getKey(), file.getValue())) {
          written.put(file.getKey(), file.getValue());
        }
      }
    }
    replace(root.resolve("submissions").resolve(folder), written);
  }

  public void remove(String folder) {
    Cleanup.delete(root.resolve("submissions").resolve(folder));
  }

  private static void replace(Path folder, Map<String, String> files) throws IOException {
    Cleanup.delete(folder);
    for (Map.Entry<String, String> file : files.entrySet()) {
      AtomicFile.write(folder.resolve(file.getKey()), file.getValue());
    }
  }
}
