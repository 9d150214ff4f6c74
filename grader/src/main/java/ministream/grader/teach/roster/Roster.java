package ministream.grader.teach.roster;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.teach.platform.Platform;

/**
 * The gradebook that an instructor exported from a platform. A student is known by a row's index.
 */
public final class Roster {
  private static final int MOST_MEGABYTES = 32;
  private static final int MOST_LINES_ABOVE = 20;
  private static final String POINTS_POSSIBLE = "Points Possible";
  private static final Pattern POINTS_IN_HEADING =
      Pattern.compile("(?:Total Pts|MaxPoints): ?([\\d.,]+)");

  /** Moodle's identifier in any language, such as {@code Participant 123}. */
  private static final Pattern PARTICIPANT = Pattern.compile("\\p{L}[^\\d@]*(\\d+)");

  private final CsvFile csv;
  private final Headings headings;
  private final List<Integer> rows;
  private final int scores;

  /** A row that may be the header. */
  private record Header(CsvFile csv, int row) {
    Headings headings() {
      return new Headings(csv.cells(row));
    }

    long filled() {
      return csv.cells(row).stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  /**
   * Reads the file, and refuses it if it has no students or no clear column for the scores.
   *
   * @param column the start of that column's heading
   */
  public Roster(Path file, Optional<String> column) throws IOException {
    Header header = headerOf(read(file));
    this.csv = header.csv();
    this.headings = header.headings();
    this.rows = IntStream.range(header.row() + 1, csv.rows().size()).boxed().toList();
    if (students().isEmpty()) {
      throw new BadInput(
          file
              + " has no students under a heading such as ID, Username or Name; give the CSV file"
              + " that the platform exports");
    }
    this.scores =
        headings.scoreColumn(
            file.toString(),
            column,
            at -> rows.stream().allMatch(row -> csv.cell(row, at).isEmpty()));
  }

  private static byte[] read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder; give the gradebook as a CSV file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw new BadInput(file + " is larger than the limit of " + MOST_MEGABYTES + " MB");
      }
      return bytes;
    }
  }

  private static Header headerOf(byte[] bytes) {
    return CsvFile.readings(bytes).stream()
        .flatMap(
            csv ->
                IntStream.range(0, Math.min(csv.rows().size(), MOST_LINES_ABOVE))
                    .mapToObj(row -> new Header(csv, row)))
        .max(
            Comparator.comparingInt((Header header) -> header.headings().known())
                .thenComparingLong(Header::filled)
                .thenComparingInt(header -> -header.row()))
        .orElseThrow();
  }

  List<Integer> students() {
    return rows.stream().filter(row -> !isPointsPossible(row) && !describe(row).isEmpty()).toList();
  }

  private boolean isPointsPossible(int row) {
    return csv.cells(row).stream().anyMatch(POINTS_POSSIBLE::equalsIgnoreCase);
  }

  /** The ids that this platform's downloads go by. */
  List<String> ids(int row, Platform platform) {
    List<String> ids = new ArrayList<>(cells(row, headings.idColumns(platform)));
    int column = headings.columns("identifier").stream().findFirst().orElse(0);
    var participant = PARTICIPANT.matcher(csv.cell(row, column));
    if (platform.isIdHeading("identifier")
        && !headings.columns(Headings.LOGIN + "|" + Headings.FULL_NAME).contains(column)
        && participant.matches()) {
      ids.add(participant.group(1));
    }
    return ids;
  }

  List<String> logins(int row) {
    return cells(row, headings.columns(Headings.LOGIN));
  }

  /** Empty if the file has no names. */
  String name(int row) {
    List<String> parts = new ArrayList<>(cells(row, headings.columns(Headings.FIRST_NAME)));
    parts.addAll(cells(row, headings.columns(Headings.LAST_NAME)));
    List<String> whole = cells(row, headings.columns(Headings.FULL_NAME));
    return parts.size() < 2 && !whole.isEmpty() ? whole.get(0) : String.join(" ", parts);
  }

  /** A student for a message. */
  String describe(int row) {
    return Stream.of(List.of(name(row)), logins(row), ids(row, Platform.NONE))
        .flatMap(List::stream)
        .filter(part -> !part.isEmpty())
        .limit(2)
        .collect(Collectors.joining(" / "));
  }

  String heading() {
    return headings.texts().get(scores);
  }

  String score(int row) {
    return csv.cell(row, scores);
  }

  /** What the platform takes for full marks, if the file says. */
  Optional<Double> pointsPossible() {
    return Stream.of(
            POINTS_IN_HEADING.matcher(heading()).results().map(points -> points.group(1)),
            rows.stream().filter(this::isPointsPossible).map(this::score),
            cells(students().get(0), headings.columns("maximumgrade")).stream())
        .flatMap(source -> source)
        .filter(points -> points.matches("\\d+([.,]\\d+)?"))
        .map(points -> Double.valueOf(points.replace(',', '.')))
        .findFirst();
  }

  byte[] with(SortedMap<Integer, Integer> scoresByRow) {
    return csv.with(scores, scoresByRow);
  }

  private List<String> cells(int row, List<Integer> columns) {
    return columns.stream()
        .map(column -> csv.cell(row, column))
        .filter(cell -> !cell.isEmpty())
        .toList();
  }
}
