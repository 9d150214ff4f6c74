package ministream.grader.teach.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.SubmittedFile;

/** What is graded for one row of the gradebook. */
public record StudentWork(Student student, HandIn handIn) {
  public static StudentWork ofUnknown(HandIn handIn) {
    return new StudentWork(Student.UNKNOWN, handIn);
  }

  /**
   * A submission for each path, but one for all the Java files among them.
   *
   * @param byPlatform whether files with a platform's names are first sorted by student
   */
  public static List<StudentWork> at(List<Path> paths, boolean byPlatform) throws IOException {
    List<SubmittedFile> files = paths.stream().map(SubmittedFile::given).toList();
    Students students = Students.among(byPlatform ? files : List.of());
    boolean sorted = !students.work().isEmpty();
    List<StudentWork> work = new ArrayList<>(students.work());
    List<Path> sources = new ArrayList<>();
    for (int at = 0; at < paths.size(); at++) {
      if (sorted && !students.others().contains(files.get(at))) {
        continue;
      }
      if (files.get(at).isJava()) {
        sources.add(paths.get(at));
      } else {
        work.add(ofUnknown(HandIn.at(paths.get(at))));
      }
    }
    if (!sources.isEmpty()) {
      work.add(ofUnknown(HandIn.ofSources(sources)));
    }
    return work;
  }
}
