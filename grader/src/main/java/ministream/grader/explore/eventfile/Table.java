package ministream.grader.explore.eventfile;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A file as rows with named cells. */
sealed interface Table permits CsvTable, JsonTable {
  /** The next row that is not blank. After a bad one it goes on with the row that follows. */
  Optional<Row> next() throws IOException, BadRow;

  /** The line on which the latest row began, whether it was good or bad. */
  long line();

  /** A CSV file's header. */
  Optional<CsvHeader> header();

  /** One row. */
  interface Row {
    /** The cell in one of the columns that the table was opened for. */
    Cell cell(String column) throws BadRow;

    /** All its cells, or in JSON Lines the line itself. */
    List<String> content();
  }

  /**
   * A cell's text.
   *
   * @param isNumber whether the format itself says it is a number, so that no locale has a say
   */
  record Cell(String text, boolean isNumber) {}
}
