package ministream.grader.teach.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import ministream.grader.check.submission.ArchiveReader;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.SubmittedFile;
import ministream.grader.check.submission.Unreadable;
import ministream.grader.course.Course;
import ministream.grader.io.BadInput;
import org.apache.commons.lang3.StringUtils;

/** A whole class: a folder or an archive, as a platform gives it or with one entry a student. */
public final class ClassDownload implements AutoCloseable {
  /** Such a file gets a row even if it is unreadable, so that no student is silently left out. */
  private static final Pattern OTHER_WORK = Pattern.compile("(?i).*\\.(rar|7z|gz|bz2|xz|jar|java)");

  private final ArchiveReader reader = ArchiveReader.forClass();
  private final Path path;
  private final Students students;

  /**
   * Finds the submissions.
   *
   * @param except a folder that is no submission even if it lies among them, such as the results'
   * @param listed whether the roster has just one such student
   */
  public ClassDownload(Path path, Optional<Path> except, Predicate<Student> listed)
      throws IOException {
    this.path = path;
    List<SubmittedFile> files;
    try {
      files = childrenOf(SubmittedFile.given(path), path, except);
    } catch (Unreadable e) {
      throw new BadInput("cannot read the class " + path + ": " + e.getMessage(), e);
    }
    if (holdsAStage(files)) {
      throw new BadInput("that is one project, not a class of them; give it without --class");
    }
    List<SubmittedFile> work = workAmong(files);
    // An only folder is either around the class, or its only student.
    if (work.size() == 1
        && work.get(0).isFolder()
        && Students.platformOf(files, listed) == Platform.NONE) {
      List<SubmittedFile> inner = childrenOf(work.get(0), path.resolve(work.get(0).path()), except);
      long projects = workAmong(inner).stream().filter(file -> !file.isJava()).count();
      if (!holdsAStage(inner)
          && (projects > 1 || Students.platformOf(inner, listed) != Platform.NONE)) {
        files.removeAll(work);
        files.addAll(inner);
      }
    }
    students = Students.among(files, listed);
    if (work().isEmpty()) {
      throw new BadInput(path + " holds no folder or zip to grade");
    }
  }

  public List<StudentWork> work() {
    List<StudentWork> work = new ArrayList<>(students.work());
    workAmong(students.others())
        .forEach(file -> work.add(StudentWork.ofUnknown(HandIn.of(file, file.path()))));
    work.replaceAll(own -> own.lyingIn(path));
    return work;
  }

  /** Which platform it is from, and what gets no row. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    boolean known = students.platform() != Platform.NONE;
    if (known) {
      String platform = StringUtils.capitalize(students.platform().name().toLowerCase(Locale.ROOT));
      int count = students.work().size();
      remarks.add(
          "A download from %s, with files from %s student%s."
              .formatted(platform, count, count == 1 ? "" : "s"));
    }
    students.textOnly().forEach(name -> remarks.add("Only a text entry, so left out: " + name));
    students.others().stream()
        .filter(file -> !isWork(file) && !(known && file.path().equals("index.html")))
        .forEach(file -> remarks.add("Not a folder or a zip, so left out: " + file.path()));
    return remarks;
  }

  /** What lies directly in a folder or an archive. */
  private List<SubmittedFile> childrenOf(SubmittedFile parent, Path place, Optional<Path> except)
      throws IOException {
    List<SubmittedFile> children = new ArrayList<>();
    Map<String, List<SubmittedFile>> folders = new HashMap<>();
    for (SubmittedFile file : reader.list(parent)) {
      String[] parts = file.path().split("/", 2);
      if (parts.length == 1) {
        children.add(file);
      } else {
        folders.computeIfAbsent(parts[0], name -> new ArrayList<>()).add(file.at(parts[1]));
      }
    }
    folders.forEach((name, inner) -> children.add(SubmittedFile.folder(name, inner)));
    Optional<String> excepted =
        except
            .map(folder -> folder.toAbsolutePath().normalize())
            .filter(folder -> place.toAbsolutePath().normalize().equals(folder.getParent()))
            .map(folder -> folder.getFileName().toString());
    children.removeIf(
        file ->
            file.isJunk() || file.path().isEmpty() || excepted.equals(Optional.of(file.path())));
    children.sort(Comparator.comparing(SubmittedFile::path));
    return children;
  }

  private static boolean holdsAStage(List<SubmittedFile> files) {
    return files.stream().map(SubmittedFile::path).anyMatch(Course::isModule);
  }

  private static List<SubmittedFile> workAmong(List<SubmittedFile> files) {
    return files.stream().filter(ClassDownload::isWork).toList();
  }

  static boolean isWork(SubmittedFile file) {
    return file.isFolder()
        || file.isLink()
        || file.isArchive()
        || OTHER_WORK.matcher(file.path()).matches();
  }

  @Override
  public void close() {
    reader.close();
  }
}
