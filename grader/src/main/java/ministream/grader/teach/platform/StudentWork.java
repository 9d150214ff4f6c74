package ministream.grader.teach.platform;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.SubmittedFile;

/** What is graded for one row of the gradebook. */
public record StudentWork(Student student, HandIn handIn) {
  public static StudentWork ofUnknown(HandIn handIn) {
    return new StudentWork(Student.UNKNOWN, handIn);
  }

  StudentWork lyingIn(Path download) {
    String origin = download + File.separator + handIn.origin();
    return new StudentWork(
        student, new HandIn(handIn.name(), origin, handIn.notes(), handIn.file()));
  }

  /**
   * The work of several downloads, with each student's latest attempt. Where the names do not tell
   * which that is, the download that comes later counts. A name stands for one student only if a
   * platform gave it, or if the roster has it once.
   */
  public static List<StudentWork> latestIn(
      List<List<StudentWork>> downloads, Predicate<Student> listed, Consumer<String> warnings) {
    Map<List<String>, List<StudentWork>> byName = new LinkedHashMap<>();
    for (List<StudentWork> download : downloads) {
      download.stream()
          .collect(groupingBy(work -> work.identity(listed), LinkedHashMap::new, toList()))
          .forEach((name, own) -> byName.merge(name, own, (a, b) -> later(a, b, warnings)));
    }
    return byName.values().stream().flatMap(List::stream).toList();
  }

  private List<String> identity(Predicate<Student> listed) {
    boolean named = student.isKnown() || listed.test(Student.called(handIn.name()));
    return List.of(handIn.name(), named ? "" : handIn.origin());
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
  public static List<StudentWork> at(
      List<Path> paths, boolean byPlatform, Predicate<Student> listed) throws IOException {
    List<SubmittedFile> files = paths.stream().map(SubmittedFile::given).toList();
    Students students = Students.among(byPlatform ? files : List.of(), listed);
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
        work.add(ofUnknown(named(paths.get(at))));
      }
    }
    if (!sources.isEmpty()) {
      work.add(ofUnknown(HandIn.ofSources(sources)));
    }
    return work;
  }

  /** Every student's {@code de zip} writes {@code hand-in.zip}, so its folder's name is used. */
  private static HandIn named(Path path) {
    HandIn handIn = HandIn.at(path);
    Path folder = path.normalize().getParent();
    boolean common = handIn.name().equals("hand-in") && folder != null && !folder.endsWith("..");
    return common ? handIn.named(HandIn.at(folder).name()) : handIn;
  }
}
