package ministream.grader.teach.roster;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What the columns of Moodle's grading worksheet hold. Its headings are translated, but the order
 * of its columns is fixed. Those in brackets may be missing, and then have the index -1.
 *
 * <pre>
 * identifier, [name, address, ...], status, [dates], [group], [marker], grade, [maximum],
 * [workflow], can be changed, submitted, [online text], modified, [comment]
 * </pre>
 */
final class Worksheet {
  /** Matches {@code Participant 123}, but not a school's id with a short prefix, such as s123. */
  private static final Pattern IDENTIFIER =
      Pattern.compile("(?![A-Za-z]{1,4}\\W?\\d+$)\\p{L}[^\\d@]*\\d+");

  private static final Pattern DATE = Pattern.compile("-|(?=.*\\d{4}).{0,80}\\d[:.h]\\d\\d.{0,20}");
  private static final ResourceBundle WORDS =
      ResourceBundle.getBundle("ministream.grader.teach.roster.moodle");

  final List<Integer> rows;
  final int grade;
  final int maximum;
  final int modified;
  final int comment;

  /** Whether a spreadsheet has saved the file again, so that its time is not the download's. */
  final boolean savedAgain;

  private final CsvFile csv;
  private final int identifier;
  private final boolean translated;
  private final int submitted;
  private final int locked;
  private final int status;
  private final int name;
  private final List<Integer> groups;

  private Worksheet(CsvFile csv) {
    this.csv = csv;
    savedAgain = !csv.isQuotedAsByPhp();
    int width = csv.headings.texts().size();
    translated = headed("identifier", -1) < 0 || headed("grade", -1) < 0;
    identifier = headed("identifier", 0);
    rows =
        csv.body().stream().filter(row -> IDENTIFIER.matcher(identifier(row)).matches()).toList();
    modified = headed("lastmodifiedgrade", lastBefore(width, DATE.asMatchPredicate()));
    submitted = headed("lastmodifiedsubmission", lastBefore(modified, DATE.asMatchPredicate()));
    maximum = headed("maximumgrade", lastBefore(submitted, cell -> cell.matches("[\\d.,]+")));
    grade = translated ? maximum - 1 : headed("grade", -1);
    comment = headed("feedbackcomments", translated && modified + 1 < width ? modified + 1 : -1);
    locked = headed("gradecanbechanged", submitted - 1);
    status = headed("status", -1);
    name = headed(Headings.FULL_NAME, translated && hasNames() ? 1 : -1);
    groups =
        translated
            ? IntStream.range(Math.max(2, grade - 2), grade).boxed().toList()
            : csv.headings.columns("group");
  }

  /** Empty if the file is something else. */
  static Optional<Worksheet> in(CsvFile csv) {
    return Optional.of(new Worksheet(csv))
        .filter(sheet -> !sheet.rows.isEmpty() && (!sheet.translated || sheet.submitted >= 0));
  }

  /** Whether the file has an identifier for each of these participants, in whichever column. */
  static boolean identifies(CsvFile csv, List<String> participants) {
    return csv.body().stream()
        .flatMap(row -> csv.cells(row).stream())
        .filter(IDENTIFIER.asMatchPredicate())
        .map(cell -> cell.replaceAll("\\D", ""))
        .collect(Collectors.toSet())
        .containsAll(participants);
  }

  /** Moodle takes these characters out of a folder's name, after it has escaped the ampersand. */
  static String asInAFileName(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .replaceAll("amp;|[&<>\"`|':\\\\/*?]", "")
        .replaceAll("[_\\s]+", " ")
        .strip();
  }

  private int headed(String kind, int otherwise) {
    return csv.headings.columns(kind).stream().findFirst().orElse(otherwise);
  }

  /** The last column before this one in which all cells are of a kind. */
  private int lastBefore(int end, Predicate<String> kind) {
    return IntStream.range(0, end)
        .filter(column -> rows.stream().allMatch(row -> kind.test(csv.cell(row, column))))
        .max()
        .orElse(-1);
  }

  /** With blind marking the second column is the status, which repeats, and there is no address. */
  private boolean hasNames() {
    return lastBefore(grade, cell -> cell.contains("@")) > 1
        || (status != 1
            && grade > 2
            && rows.stream().map(row -> csv.cell(row, 1)).distinct().count() == rows.size());
  }

  String comment(int row) {
    return csv.cell(row, comment);
  }

  String identifier(int row) {
    return csv.cell(row, identifier);
  }

  String participant(int row) {
    return identifier(row).replaceAll("\\D", "");
  }

  /** Empty with blind marking. */
  String name(int row) {
    return csv.cell(row, name);
  }

  List<String> addresses(int row) {
    return beforeTheGrade(row).stream().filter(cell -> cell.matches("\\S+@\\S+")).toList();
  }

  /** The cells that may hold the name of the student's group. */
  List<String> groups(int row) {
    return csv.cells(row, groups);
  }

  /** False in another language than English, where the heading does not tell. */
  boolean hasGroupColumn() {
    return !translated && !groups.isEmpty();
  }

  /** Empty if its heading is translated. */
  String status(int row) {
    return csv.cell(row, status);
  }

  /** When the student last changed the submission, as Moodle words it. */
  String submitted(int row) {
    return csv.cell(row, submitted);
  }

  boolean hasNoSubmission(int row) {
    return submitted(row).equals("-") || status(row).startsWith("No submission");
  }

  boolean isReopened(int row) {
    return (status < 0 ? beforeTheGrade(row) : List.of(status(row)))
        .stream()
            .map(cell -> Normalizer.normalize(cell, Normalizer.Form.NFC))
            .anyMatch(cell -> cell.matches("(" + WORDS.getString("reopened") + ")( - .*)?"));
  }

  /** Whether Moodle has a grade, a comment or a feedback file for the student. */
  boolean hasGradeDate(int row) {
    return !csv.cell(row, modified).matches("-?");
  }

  /** Whether the grade is locked or overridden in Moodle's gradebook. */
  boolean isLocked(int row) {
    return csv.cell(row, locked).matches(WORDS.getString("no"));
  }

  private List<String> beforeTheGrade(int row) {
    return csv.cells(row, IntStream.range(1, grade).boxed().toList());
  }
}
