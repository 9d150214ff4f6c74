package ministream.grader.explore.eventfile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import ministream.grader.explore.eventfile.ReadOptions.Columns;

/** The rows below a CSV header. */
final class CsvTable implements Table {
  private final Lines lines;
  private final CsvHeader header;
  private final QuotedRows quoted;
  private final Consumer<String> warnings;
  private final Map<String, Integer> places = new HashMap<>();
  private List<String> cells = List.of();
  private long line;
  private int firstRowWidth;
  private boolean warnedOfShortRows;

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
  }

  @Override
  public boolean next() throws IOException, BadRow {
    for (Optional<String> text = lines.next(); text.isPresent(); text = lines.next()) {
      line = lines.number();
      cells = text.get().indexOf('"') < 0 ? split(text.get()) : quoted.cells(text.get());
      if (!isBlankFrom(0, cells)) {
        checkWidth();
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
        && places.values().stream().allMatch(place -> place < cells.size())) {
      warnedOfShortRows = true;
      warnings.accept(
          "line %s has %s of the header's %s cells; in such rows the last ones count as empty"
              .formatted(line, cells.size(), width));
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
