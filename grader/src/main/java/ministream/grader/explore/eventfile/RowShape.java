package ministream.grader.explore.eventfile;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the rows that are valid CSV, but whose cells are not where their writer meant them. */
final class RowShape {
  /** A number with a comma in it, or a time of day with a comma before its milliseconds. */
  private static final Pattern SPLIT_NUMBER =
      Pattern.compile(
          "[^\\d,]{0,4}[\\d.]*\\d,\\d+(\\.\\d+)?\\D{0,4}|[^,]*:\\d\\d:\\d\\d,\\d{3,}\\S*");

  private static final Pattern DIGIT = Pattern.compile("\\d");

  /** The times of neighbouring rows share at least so many first characters. */
  private static final int SHARED_BY_TIMES = 4;

  private final List<String> names;
  private final String separator;
  private final Consumer<String> warnings;
  private final int time;
  private final int value;
  private final int lastWanted;

  /** The number of columns, without any nameless ones at the end. */
  private int namedWidth;

  private int firstRowWidth;
  private boolean warned;

  RowShape(
      CsvHeader header,
      ReadOptions wanted,
      Map<String, Integer> places,
      Consumer<String> warnings) {
    this.names = header.names();
    this.separator = String.valueOf(header.separator());
    this.warnings = warnings;
    this.time = places.get(wanted.columns(places::containsKey).get(0));
    this.value = wanted.value.map(places::get).orElse(time);
    this.lastWanted = Collections.max(places.values());
    while (!isBlankFrom(namedWidth, names)) {
      namedWidth++;
    }
  }

  void check(List<String> cells, long line, long lastLine) throws BadRow {
    int width = names.size();
    firstRowWidth = firstRowWidth == 0 ? cells.size() : firstRowWidth;
    if (lastLine > line
        && IntStream.range(0, cells.size()).anyMatch(column -> holdsOtherRows(cells, column))) {
      throw new BadRow.Ambiguous(
          ("a quote opens here and closes on line %s, which would make one cell of several rows;"
                  + " write out what a ditto mark stands for, and write any other quote as \"\"\"\"")
              .formatted(lastLine));
    }
    // A cell too many means that the others have moved, unless every row ends in a separator.
    if (cells.size() > width && !(cells.size() == firstRowWidth && isBlankFrom(width, cells))) {
      throw new BadRow(
          "column %s is past the header's %s; a cell with the separator in it needs quotes"
              .formatted(width + 1, width));
    }
    if (!isBlankFrom(namedWidth, cells) || (cells.size() > width && lastWanted < namedWidth - 1)) {
      refuseSplitNumber(cells);
    }
    if (cells.size() < namedWidth && lastWanted < cells.size() && !warned) {
      warned = true;
      warnings.accept(
          "line %s has %s of the header's %s cells; in such rows the last ones count as empty"
              .formatted(line, cells.size(), width));
    }
  }

  /**
   * Whether a cell holds the end of its own row and the start of a later one. Then it runs from one
   * ditto mark to the next, or it has another row's time in the time's column.
   */
  private boolean holdsOtherRows(List<String> cells, int column) {
    String cell = cells.get(column);
    List<String[]> rows =
        Stream.of((separator.repeat(column) + cell).split("\n", -1))
            .map(line -> line.split(Pattern.quote(separator), -1))
            .toList();
    String edge = "[\\n" + separator + "]";
    String ownTime = cells.get(Math.min(time, cells.size() - 1)).strip();
    return rows.size() > 1
        && rows.get(0).length >= Math.min(namedWidth, cells.size())
        && rows.get(rows.size() - 1).length > column
        && (cell.matches("(?s) *" + edge + ".*" + edge + " *")
            || rows.stream()
                .filter(row -> time < row.length)
                .anyMatch(row -> row[time].strip().regionMatches(0, ownTime, 0, SHARED_BY_TIMES)));
  }

  /** A row with a cell to spare may end in a separator, or may have a comma in a number. */
  private void refuseSplitNumber(List<String> cells) throws BadRow {
    for (int at = lastWanted; at >= 0 && separator.equals(","); at--) {
      String pair = cells.get(at).strip() + "," + cells.get(at + 1);
      if (SPLIT_NUMBER.matcher(pair).matches()) {
        throw new BadRow.Ambiguous(
            ("has a cell more than the header, and %s may be one number. If its comma is a decimal"
                    + " or thousands comma, quote such cells or save with semicolons. If not, give"
                    + " the header a name for the extra column")
                .formatted(BadRow.quoted(pair)));
      }
      if ((at == time || at == value) && !DIGIT.matcher(cells.get(at + 1)).find()) {
        return; // A comma further left would have moved this number one cell to the right.
      }
    }
  }

  static boolean isBlankFrom(int first, List<String> cells) {
    for (int at = first; at < cells.size(); at++) {
      if (!cells.get(at).isBlank()) {
        return false;
      }
    }
    return true;
  }
}
