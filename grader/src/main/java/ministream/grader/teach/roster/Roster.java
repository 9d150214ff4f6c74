package ministream.grader.teach.roster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;

/**
 * The students in the gradebook that an instructor exported from a platform. A student is known by
 * a row's index.
 */
final class Roster {
  final CsvFile csv;
  final List<Integer> students;

  /** Present if this is Moodle's grading worksheet. */
  final Optional<Worksheet> worksheet;

  private final Matching matching = new Matching();
  private final Map<String, List<Integer>> columns = new HashMap<>();

  /** Refuses a file that has no students. */
  Roster(String file, byte[] bytes) {
    this.csv = CsvFile.of(file, bytes, Headings::known);
    this.worksheet = Worksheet.in(csv);
    this.students =
        worksheet.isPresent()
            ? worksheet.get().rows
            : csv.body().stream()
                .filter(row -> !isPointsPossible(row) && !describe(row).isEmpty())
                .toList();
    if (students.isEmpty()) {
      throw new BadInput(
          file
              + " has no students under a heading such as ID, Username or Name; give the CSV file"
              + " that the platform exports, which for Moodle is the assignment's grading worksheet");
    }
    students.forEach(student -> matching.add(student, this, student));
  }

  /** Whether the roster has just one such student. */
  boolean lists(Student student) {
    Set<Integer> found = withIdOf(student);
    found.removeIf(row -> !agrees(student, row));
    return (found.isEmpty() && !student.isKnown() ? byLoginOrName(student) : found).size() == 1;
  }

  Set<Integer> withIdOf(Student student) {
    return matching.withId(student.platform(), student.id());
  }

  /** The rows with this student's id, except those that are plainly another person's. */
  Set<Integer> byId(Student student) {
    Set<Integer> found = withIdOf(student);
    found.removeIf(row -> isSomeoneElse(student, row));
    return found;
  }

  Set<Integer> byLoginOrName(Student student) {
    Set<Integer> found = matching.withLogin(student.login());
    return found.isEmpty() ? matching.named(student.name()) : found;
  }

  /** On Canvas the names may differ: a group's upload has its own name and a member's id. */
  private boolean isSomeoneElse(Student student, int row) {
    return !agrees(student, row)
        && (!matching.named(student.name()).isEmpty()
            || hasNoSubmission(row)
            || (student.platform() != Platform.CANVAS
                && Matching.plainlyDiffer(student.name(), name(row))));
  }

  /**
   * Whether the name in a download fits the row that has its id. With blind marking, that name is
   * the first word of Moodle's identifier.
   */
  boolean agrees(Student student, int row) {
    return student.id().equals(student.login())
        || student.name().isEmpty()
        || name(row).isEmpty()
        || matching.withLogin(student.login()).contains(row)
        || matching.namedInAnySpelling(student.name()).contains(row)
        || Worksheet.asInAFileName(csv.cell(row, 0).replace(student.id(), ""))
            .equals(student.name());
  }

  boolean hasNoSubmission(int row) {
    return worksheet.isPresent() && worksheet.get().hasNoSubmission(row);
  }

  /** Refuses a file of Moodle's that cannot take the marks for a download of Moodle's. */
  void requireFitFor(List<Student> authors) {
    List<String> numbers =
        authors.stream().filter(one -> one.platform() == Platform.MOODLE).map(Student::id).toList();
    if (numbers.isEmpty() || worksheet.isPresent()) {
      return;
    }
    if (csv.headings.texts().stream()
        .anyMatch(heading -> heading.matches(".+ \\((Real|Percentage|Letter)\\)"))) {
      throw new BadInput(
          csv.name
              + " is an export of Moodle's gradebook, which lacks the numbers that its download has."
              + " Give the assignment's grading worksheet: switch on \"Offline grading worksheet\""
              + " in its settings, then choose \"Download grading worksheet\" under \"View all submissions\"");
    }
    if (Worksheet.identifies(csv, numbers) && groups(students.get(0)).isEmpty()) {
      throw new BadInput(
          csv.name
              + " seems to be Moodle's worksheet with columns moved or deleted. Give it as it came");
    }
  }

  boolean isPointsPossible(int row) {
    return csv.cells(row).stream().anyMatch("Points Possible"::equalsIgnoreCase);
  }

  /** A student's ids of the kind that this platform's downloads have. */
  List<String> ids(int row, Platform platform) {
    List<String> ids = new ArrayList<>(cells(row, platform.idHeading()));
    worksheet
        .filter(any -> "identifier".matches(platform.idHeading()))
        .ifPresent(sheet -> ids.addAll(List.of(sheet.identifier(row), sheet.participant(row))));
    return ids;
  }

  List<String> logins(int row) {
    List<String> logins = new ArrayList<>(cells(row, Headings.LOGIN));
    worksheet.ifPresent(sheet -> logins.addAll(sheet.addresses(row)));
    return logins;
  }

  /** Empty if the file has no names. */
  String name(int row) {
    if (worksheet.isPresent()) {
      return worksheet.get().name(row);
    }
    List<String> parts = new ArrayList<>(cells(row, Headings.FIRST_NAME));
    parts.addAll(cells(row, Headings.LAST_NAME));
    List<String> whole = cells(row, Headings.FULL_NAME);
    return parts.size() < 2 && !whole.isEmpty() ? whole.get(0) : String.join(" ", parts);
  }

  /** The cells that may hold the name of the student's group. */
  List<String> groups(int row) {
    return worksheet.isPresent() ? worksheet.get().groups(row) : cells(row, "groups?|team");
  }

  /** A student for a message. */
  String describe(int row) {
    List<String> ids =
        worksheet.isPresent() ? List.of(worksheet.get().identifier(row)) : ids(row, Platform.NONE);
    return Stream.of(List.of(name(row)), logins(row), ids)
        .flatMap(List::stream)
        .filter(part -> !part.isEmpty())
        .distinct()
        .limit(2)
        .collect(Collectors.joining(" / "));
  }

  List<String> cells(int row, String heading) {
    return csv.cells(row, columns.computeIfAbsent(heading, kind -> csv.headings.columns(kind)));
  }
}
