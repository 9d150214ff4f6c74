package ministream.grader.teach.roster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.teach.platform.Platform;

/**
 * The gradebook that an instructor exported from a platform. A student is known by a row's index.
 */
final class Roster {
  private static final String POINTS_POSSIBLE = "Points Possible";
  private static final Pattern POINTS_IN_HEADING =
      Pattern.compile("(?:Total Pts|MaxPoints): ?([\\d.,]+)");

  /** Moodle's identifier in any language, such as {@code Participant 123}. */
  private static final Pattern PARTICIPANT = Pattern.compile("\\p{L}[^\\d@]*(\\d+)");

  private final CsvFile csv;
  private final Headings headings;
  private final List<Integer> students;
  private final int identifiers;
  private final int scores;
  private final Map<String, List<Integer>> columns = new HashMap<>();

  /**
   * Refuses a file that has no students or no clear column for the scores.
   *
   * @param column the start of that column's heading
   */
  Roster(String file, byte[] bytes, Optional<String> column) {
    this.csv = CsvFile.of(file, bytes, Headings::known);
    this.headings = csv.headings();
    this.identifiers = columns("identifier").stream().findFirst().orElse(0);
    this.students =
        csv.body().stream()
            .filter(row -> !isPointsPossible(row) && !describe(row).isEmpty())
            .toList();
    if (students.isEmpty()) {
      throw new BadInput(
          file
              + " has no students under a heading such as ID, Username or Name; give the CSV file"
              + " that the platform exports");
    }
    this.scores =
        headings.scoreColumn(
            file, column, at -> csv.body().stream().allMatch(row -> csv.cell(row, at).isEmpty()));
  }

  List<Integer> students() {
    return students;
  }

  private boolean isPointsPossible(int row) {
    return csv.cells(row).stream().anyMatch(POINTS_POSSIBLE::equalsIgnoreCase);
  }

  /** The ids that this platform's downloads go by. */
  List<String> ids(int row, Platform platform) {
    List<String> ids = new ArrayList<>(csv.cells(row, headings.idColumns(platform)));
    if (platform.isIdHeading("identifier")) {
      numberOf(row).ifPresent(ids::add);
    }
    return ids;
  }

  /** The number at the end of the student's identifier. */
  private Optional<String> numberOf(int row) {
    return Optional.of(PARTICIPANT.matcher(csv.cell(row, identifiers)))
        .filter(Matcher::matches)
        .filter(any -> !columns(Headings.LOGIN + "|" + Headings.FULL_NAME).contains(identifiers))
        .map(found -> found.group(1));
  }

  /** That number, if this is Moodle's worksheet. A short prefix, as in s123, is a school's id. */
  Optional<String> participant(int row) {
    return numberOf(row)
        .filter(any -> !csv.cell(row, identifiers).matches("[A-Za-z]{1,4}\\W?\\d+"))
        .filter(any -> !columns("identifier").isEmpty() || hasNoKnownStart());
  }

  private boolean isTranslatedWorksheet(int row) {
    return participant(row).isPresent() && hasNoKnownStart();
  }

  /** The headings of a translated worksheet are unknown, but the order of its columns is fixed. */
  private boolean hasNoKnownStart() {
    return columns(Headings.NAMES + "|identifier").stream().allMatch(at -> at > 1);
  }

  List<String> logins(int row) {
    return cells(row, Headings.LOGIN);
  }

  /** Empty if the file has no names. */
  String name(int row) {
    List<String> parts = new ArrayList<>(cells(row, Headings.FIRST_NAME));
    parts.addAll(cells(row, Headings.LAST_NAME));
    List<String> whole =
        isTranslatedWorksheet(row) ? csv.cells(row, List.of(1)) : cells(row, Headings.FULL_NAME);
    return parts.size() < 2 && !whole.isEmpty() ? whole.get(0) : String.join(" ", parts);
  }

  /** The cells that may hold the name of the student's group. */
  List<String> groups(int row) {
    return isTranslatedWorksheet(row)
        ? csv.cells(
            row,
            IntStream.range(2, headings.texts().size()).filter(at -> at != scores).boxed().toList())
        : cells(row, "groups?|team");
  }

  /** A student for a message. */
  String describe(int row) {
    return Stream.of(List.of(name(row)), logins(row), ids(row, Platform.NONE))
        .flatMap(List::stream)
        .filter(part -> !part.isEmpty())
        .limit(2)
        .collect(Collectors.joining(" / "));
  }

  List<String> cells(int row, String heading) {
    return csv.cells(row, columns(heading));
  }

  List<Integer> columns(String heading) {
    return columns.computeIfAbsent(heading, headings::columns);
  }

  CsvFile csv() {
    return csv;
  }

  int scoreColumn() {
    return scores;
  }

  String heading() {
    return headings.texts().get(scores);
  }

  String score(int row) {
    return csv.cell(row, scores);
  }

  /** What the platform takes for full marks, as the file spells it. */
  Optional<String> pointsPossible() {
    return Stream.of(
            POINTS_IN_HEADING.matcher(heading()).results().map(points -> points.group(1)),
            csv.body().stream().filter(this::isPointsPossible).map(this::score),
            cells(students.get(0), "maximumgrade").stream())
        .flatMap(source -> source)
        .filter(points -> points.matches("\\d+([.,]\\d+)?"))
        .findFirst();
  }
}
