package ministream.grader.explore.eventfile;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A file as rows with named cells. */
sealed interface Table permits CsvTable, JsonTable {
  /** Moves to the next row that is not blank, if there is one. It can go on after a bad row. */
  boolean next() throws IOException, BadRow;

  /** The line on which the latest row began, whether it was good or bad. */
  long line();

  /** A CSV file's header. */
  Optional<CsvHeader> header();

  /** Whether {@link #cell} finds a column of this name. */
  boolean has(String column);

  /** The latest row's cell in one of the columns that the table was opened for. */
  Cell cell(String column) throws BadRow;

  /** All the latest row's cells, or in JSON Lines the line itself. */
  List<String> content();

  /**
   * A cell's text.
   *
   * @param isNumber whether the format itself says it is a number, so that no locale has a say
   */
  record Cell(String text, boolean isNumber) {}
}
