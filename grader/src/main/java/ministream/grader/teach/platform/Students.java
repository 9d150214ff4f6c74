package ministream.grader.teach.platform;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static ministream.grader.teach.platform.ClassDownload.isWork;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.SubmittedFile;

/**
 * Files sorted by student, as the platform that named them has it.
 *
 * @param textOnly the students who handed in no file, only a text or a link
 * @param others the files that the platform did not name
 */
record Students(
    Platform platform, List<StudentWork> work, List<String> textOnly, List<SubmittedFile> others) {

  private static final int DIGITS_OF_A_LONG_NUMBER = 5;

  /**
   * Sorts the files.
   *
   * @param listed whether the roster has just one such student
   */
  static Students among(List<SubmittedFile> files, Predicate<Student> listed) throws IOException {
    Platform platform = platformOf(files, listed);
    List<Entry> entries = entriesOf(platform, files, listed);
    Students students =
        new Students(platform, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(files));
    students.others.removeIf(file -> platform.read(nameOf(file)).isPresent());
    if (platform == Platform.GRADESCOPE) {
      students.addGroups(entries, submittersAmong(files).orElseThrow());
    } else if (platform == Platform.BLACKBOARD) {
      Receipts receipts = new Receipts(entries);
      for (List<Entry> own : byStudent(entries)) {
        students.add(own, latest -> receipts.studentOf(latest.get(0).part("id")));
      }
    } else {
      byStudent(entries).forEach(own -> students.add(own, students::namedBy));
    }
    return students;
  }

  /**
   * Any file's name may look like Canvas' words and numbers. So Canvas is tried last, and needs
   * most of the names to fit.
   */
  static Platform platformOf(List<SubmittedFile> files, Predicate<Student> listed) {
    for (Platform platform : List.of(Platform.MOODLE, Platform.BLACKBOARD, Platform.BRIGHTSPACE)) {
      if (!entriesOf(platform, files, listed).isEmpty()) {
        return platform;
      }
    }
    if (submittersAmong(files).isPresent()) {
      return Platform.GRADESCOPE;
    }
    List<Entry> entries = entriesOf(Platform.CANVAS, files, listed);
    long unnamed =
        files.stream()
            .filter(ClassDownload::isWork)
            .filter(file -> Platform.CANVAS.read(nameOf(file)).isEmpty())
            .count();
    return entries.size() >= Math.max(1, unnamed) && areIds(entries)
        ? Platform.CANVAS
        : Platform.NONE;
  }

  /**
   * Whether the numbers are ids of students and uploads, and not parts of a date. If the uploads'
   * numbers are long, a group may share an upload, and a single student may have two projects.
   */
  private static boolean areIds(List<Entry> entries) {
    int students = byStudent(entries).size();
    List<Entry> uploads =
        entries.stream()
            .filter(entry -> isWork(entry.source()) && !entry.source().isFolder())
            .toList();
    List<Entry> projects =
        entries.stream()
            .filter(entry -> isWork(entry.source()) && !entry.source().isJava())
            .toList();
    boolean longNumbers =
        uploads.stream()
            .allMatch(entry -> entry.part("upload").length() >= DIGITS_OF_A_LONG_NUMBER);
    return count(entries, entry -> entry.part("id")) == students
        && (longNumbers || count(uploads, entry -> entry.part("upload")) == uploads.size())
        && (students > 1
            || count(projects, Attempts::withoutNumber)
                <= (longNumbers && !uploads.isEmpty() ? 2 : 1));
  }

  private static long count(List<Entry> entries, Function<Entry, String> value) {
    return entries.stream().map(value).distinct().count();
  }

  private static Optional<SubmittedFile> submittersAmong(List<SubmittedFile> files) {
    return files.stream().filter(file -> file.path().equals(Submitters.FILE)).findFirst();
  }

  private static List<Entry> entriesOf(
      Platform platform, List<SubmittedFile> files, Predicate<Student> listed) {
    List<Entry> entries =
        files.stream()
            .flatMap(
                file -> platform.read(nameOf(file)).map(parts -> new Entry(file, parts)).stream())
            .toList();
    return platform == Platform.CANVAS ? NumberedGroups.readIn(entries, listed) : entries;
  }

  /** macOS stores an accent apart from its letter. */
  private static String nameOf(SubmittedFile file) {
    return Normalizer.normalize(file.path(), Normalizer.Form.NFC);
  }

  private static Collection<List<Entry>> byStudent(List<Entry> entries) {
    return entries.stream()
        .collect(
            groupingBy(
                entry -> List.of(entry.part("id"), entry.part("name")),
                LinkedHashMap::new,
                toList()))
        .values();
  }

  private void add(List<Entry> entries, Function<List<Entry>, Student> whose) {
    List<Entry> uploads = entries.stream().filter(not(Entry::isText)).toList();
    if (uploads.isEmpty()) {
      textOnly.add(rowNameOf(whose.apply(entries)));
      return;
    }
    Attempts attempts = Attempts.among(uploads);
    Student student = whose.apply(attempts.latest()).at(attempts.stamp(), attempts.upload());
    Entry first = attempts.latest().get(0);
    String name = first.part("row").isEmpty() ? rowNameOf(student) : first.part("row");
    SubmittedFile file =
        attempts.latest().size() == 1
            ? first.file()
            : SubmittedFile.folder(name, attempts.latest().stream().map(Entry::file).toList());
    work.add(
        new StudentWork(student, new HandIn(name, first.source().path(), attempts.notes(), file)));
  }

  private Student namedBy(List<Entry> entries) {
    boolean late = entries.stream().anyMatch(entry -> !entry.part("late").isEmpty());
    return new Student(
        platform,
        entries.get(0).part("name"),
        entries.get(0).part("id"),
        "",
        !platform.tellsLateness() ? "" : late ? "yes" : "no",
        "");
  }

  /** Each member of a group gets a row. */
  private void addGroups(List<Entry> entries, SubmittedFile list) throws IOException {
    Map<String, List<Student>> groups = Submitters.read(list);
    others.remove(list);
    for (Entry entry : entries) {
      HandIn handIn = HandIn.of(entry.source(), entry.source().path());
      List<Student> group = groups.getOrDefault(entry.source().path(), List.of());
      if (group.isEmpty()) {
        others.add(entry.source());
      }
      for (Student student : group) {
        work.add(
            new StudentWork(student.at(entry.part("id"), ""), handIn.named(rowNameOf(student))));
      }
    }
  }

  private static String rowNameOf(Student student) {
    if (student.name().isEmpty() || student.id().equals(student.login())) {
      return student.id().isEmpty() ? student.name() : student.id();
    }
    return student.name() + (student.id().isEmpty() ? "" : "_" + student.id());
  }
}
