package ministream.grader.teach.platform;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.SubmittedFile;

/** What is graded for one row of the gradebook. */
public record StudentWork(Student student, HandIn handIn) {
  public static StudentWork ofUnknown(HandIn handIn) {
    return new StudentWork(Student.UNKNOWN, handIn);
  }

  /**
   * The work of several downloads, with each student's latest attempt. Where the names do not tell
   * which that is, the download that comes later counts.
   */
  public static List<StudentWork> latestIn(
      List<List<StudentWork>> downloads, Consumer<String> warnings) {
    Map<String, List<StudentWork>> byName = new LinkedHashMap<>();
    for (List<StudentWork> download : downloads) {
      download.stream()
          .collect(groupingBy(work -> work.handIn().name(), LinkedHashMap::new, toList()))
          .forEach((name, own) -> byName.merge(name, own, (a, b) -> later(a, b, warnings)));
    }
    return byName.values().stream().flatMap(List::stream).toList();
  }

  private static List<StudentWork> later(
      List<StudentWork> first, List<StudentWork> second, Consumer<String> warnings) {
    Student one = first.get(0).student();
    Student other = second.get(0).student();
    if (one.handedInAfter(other)) {
      return first;
    }
    if (!other.handedInAfter(one) && (other.attempt().isEmpty() || !other.equals(one))) {
      warnings.accept("Given more than once, so the last counts: " + second.get(0).handIn().name());
    }
    return second;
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
