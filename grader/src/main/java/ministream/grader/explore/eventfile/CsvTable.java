package ministream.grader.explore.eventfile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import ministream.grader.explore.eventfile.ReadOptions.Columns;

/** The rows below a CSV header. */
final class CsvTable implements Table {
  private static final int MOST_JOINS_NAMED = 5;
  private static final Pattern SPLIT_NUMBER = Pattern.compile("[^,]*\\d,\\d+(\\.\\d+)?\\D{0,4}");

  private final Lines lines;
  private final CsvHeader header;
  private final QuotedRows quoted;
  private final Consumer<String> warnings;
  private final Map<String, Integer> places = new HashMap<>();
  private final int lastWanted;

  /** The number of columns, without any nameless ones at the end. */
  private final int namedWidth;

  private List<String> cells = List.of();
  private long line;
  private int firstRowWidth;
  private boolean warnedOfShortRows;
  private boolean warnedOfSplitNumber;
  private long joinedRows;

  CsvTable(String firstLine, Lines lines, Columns wanted, Consumer<String> warnings)
      throws IOException {
    this.lines = lines;
    this.header = CsvHeader.find(firstLine, lines, wanted);
    this.quoted = new QuotedRows(lines, header.separator());
    this.warnings = warnings;
    for (String column : wanted.named(header::has)) {
      List<Integer> found = ColumnNames.matching(header.names(), column);
      if (found.size() > 1) {
        throw lines.refusal(
            lines.number(),
            "columns %s and %s are both called %s; rename one"
                .formatted(found.get(0) + 1, found.get(1) + 1, BadRow.quoted(column)));
      }
      places.put(column, found.get(0));
    }
    this.lastWanted = Collections.max(places.values());
    int width = header.names().size();
    while (width > 1 && header.names().get(width - 1).isBlank()) {
      width--;
    }
    this.namedWidth = width;
  }

  @Override
  public boolean next() throws IOException, BadRow {
    for (Optional<String> text = lines.next(); text.isPresent(); text = lines.next()) {
      line = lines.number();
      cells = text.get().indexOf('"') < 0 ? split(text.get()) : quoted.cells(text.get());
      if (lines.number() > line) {
        warnOfJoinedRows(text.get(), quoted.lastLine());
      }
      if (!isBlankFrom(0, cells)) {
        checkWidth();
        warnOfSplitNumber();
        return true;
      }
    }
    return false;
  }

  /** Most rows have no quotes, and splitting them is much faster than parsing them. */
  private List<String> split(String text) {
    List<String> cells = new ArrayList<>(header.names().size());
    int from = 0;
    for (int to = text.indexOf(header.separator());
        to >= 0;
        to = text.indexOf(header.separator(), from)) {
      cells.add(text.substring(from, to).strip());
      from = to + 1;
    }
    cells.add(text.substring(from).strip());
    return cells;
  }

  /** A cell too many means that the others have moved, unless every row ends in a separator. */
  private void checkWidth() throws BadRow {
    int width = header.names().size();
    if (firstRowWidth == 0) {
      firstRowWidth = cells.size();
    }
    if (cells.size() > width && !(cells.size() == firstRowWidth && isBlankFrom(width, cells))) {
      throw new BadRow(
          "column %s is past the header's %s; a cell with the separator in it needs quotes"
              .formatted(width + 1, width));
    }
    if (cells.size() < width
        && !warnedOfShortRows
        && !isBlankFrom(cells.size(), header.names())
        && lastWanted < cells.size()) {
      warnedOfShortRows = true;
      warnings.accept(
          "line %s has %s of the header's %s cells; in such rows the last ones count as empty"
              .formatted(line, cells.size(), width));
    }
  }

  /** Two ditto marks make one quoted cell of all that lies between them. */
  private void warnOfJoinedRows(String first, String last) {
    if (Math.min(split(first).size(), split(last).size()) >= Math.min(namedWidth, cells.size())
        && joinedRows++ < MOST_JOINS_NAMED) {
      warnings.accept(
          ("lines %s to %s each look like a row, but are read as one, since a quote opens in the"
                  + " first and closes in the last; a ditto mark is written \"\"\"\"")
              .formatted(line, lines.number()));
    }
  }

  /**
   * A row with a cell to spare may end in a separator. It may also have a comma in a number, and an
   * empty last column.
   */
  private void warnOfSplitNumber() {
    boolean spare =
        !isBlankFrom(namedWidth, cells)
            || (cells.size() > header.names().size() && lastWanted < namedWidth - 1);
    if (!spare || warnedOfSplitNumber || header.separator() != ',') {
      return;
    }
    for (int at = lastWanted; at >= 0 && !warnedOfSplitNumber; at--) {
      String pair = cells.get(at) + "," + cells.get(at + 1);
      warnedOfSplitNumber = SPLIT_NUMBER.matcher(pair).matches();
      if (warnedOfSplitNumber) {
        warnings.accept(
            ("line %s has a cell more than the header, and %s is read as two cells; if that is a"
                    + " decimal or thousands comma, quote such cells or save with semicolons")
                .formatted(line, BadRow.quoted(pair)));
      }
    }
  }

  private static boolean isBlankFrom(int first, List<String> cells) {
    for (int at = first; at < cells.size(); at++) {
      if (!cells.get(at).isBlank()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long line() {
    return line;
  }

  @Override
  public Optional<CsvHeader> header() {
    return Optional.of(header);
  }

  @Override
  public boolean has(String column) {
    return places.containsKey(column);
  }

  @Override
  public Cell cell(String column) throws BadRow {
    int place = places.get(column);
    if (place >= cells.size()) {
      throw new BadRow(
          "the row ends before it, with " + BadRow.quoted(cells.get(cells.size() - 1)));
    }
    return new Cell(cells.get(place).strip(), false);
  }

  @Override
  public List<String> content() {
    return cells;
  }
}
