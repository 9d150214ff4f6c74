package ministream.grader.explore.eventfile;

import java.io.IOException;
import java.util.List;

/** A file as rows with named cells. */
abstract sealed class Table permits CsvTable, JsonTable {
  /** The line on which the latest row began, whether it was good or bad. */
  long line;

  /** All the latest row's cells, or in JSON Lines the line itself. */
  List<String> content = List.of();

  /** Moves to the next row that is not blank, if there is one. It can go on after a bad row. */
  abstract boolean next() throws IOException, BadRow;

  /** Whether {@link #cell} finds a column of this name. */
  abstract boolean has(String column);

  /** The latest row's cell in one of the columns that the table was opened for. */
  abstract Cell cell(String column) throws BadRow;

  /**
   * A cell's text.
   *
   * @param isNumber whether it is a number of JSON, which always has a decimal point
   */
  record Cell(String text, boolean isNumber) {}
}
