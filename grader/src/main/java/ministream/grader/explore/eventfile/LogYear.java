package ministream.grader.explore.eventfile;

import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.function.Consumer;

/**
 * Gives a year to times that are written without one. A log runs forwards, so a row gets the
 * earliest year that puts it at most a month before the row above.
 */
final class LogYear {
  private static final int MONTH = 31;
  private static final int YEAR = 12 * MONTH;

  private final Consumer<String> warnings;
  private int year;

  /** The day of the row above, counted in months of 31 days. It is 0 before the first row. */
  private long previous;

  LogYear(int first, Consumer<String> warnings) {
    this.year = first;
    this.warnings = warnings;
  }

  /** The year for a time's fields, which are null if it does not fit its pattern. */
  int of(TemporalAccessor fields) {
    long step = previous == 0 || fields == null ? 0 : dayOf(fields) - previous;
    return step < -MONTH ? year + 1 : step >= YEAR - MONTH ? year - 1 : year;
  }

  /** Notes a row that was read. */
  void follow(String cell, LocalDate date) {
    if (date.getYear() > year && dayOf(date) + YEAR - previous > MONTH) {
      warnings.accept(
          "%s is over a month before the row above it, so it is read as in %s"
              .formatted(BadRow.quoted(cell), date.getYear()));
    }
    year = date.getYear();
    previous = dayOf(date);
  }

  private static long dayOf(TemporalAccessor fields) {
    return valueOf(fields, ChronoField.MONTH_OF_YEAR) == 0
        ? valueOf(fields, ChronoField.DAY_OF_YEAR) + MONTH
        : valueOf(fields, ChronoField.MONTH_OF_YEAR) * MONTH
            + valueOf(fields, ChronoField.DAY_OF_MONTH);
  }

  private static long valueOf(TemporalAccessor fields, ChronoField field) {
    return fields.isSupported(field) ? fields.getLong(field) : 0;
  }
}
