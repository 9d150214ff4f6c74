package ministream.grader.teach.report;

import java.io.IOException;
import java.nio.file.Path;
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
public record JPlagFolder(Path root, Course course, List<Stage> counted) {
  static final String NAME = "jplag";

  /** A submission chooses its paths, so only those that any file system takes are written. */
  private static final Pattern PORTABLE = Pattern.compile("(\\w{1,40}/){0,8}\\w{1,100}\\.java");

  public void writeStarter() throws IOException {
    SortedMap<String, String> starter = new TreeMap<>();
    counted.forEach(stage -> starter.putAll(course.sources(stage)));
    starter.replaceAll((path, source) -> Fences.starter(source, any -> true));
    replace(root.resolve("starter"), starter);
  }

  /** Writes the files that are not as the course supplied them. */
  public void write(String folder, Submission submission) throws IOException {
    SortedMap<String, String> written = new TreeMap<>();
    for (Stage stage : counted) {
      SuppliedSources supplied = new SuppliedSources(course, stage);
      submission.sources(stage).entrySet().stream()
          .filter(file -> PORTABLE.matcher(file.getKey()).matches())
          .filter(file -> supplied.isOwn(file.getKey(), file.getValue()))
          .forEach(file -> written.put(file.getKey(), file.getValue()));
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
