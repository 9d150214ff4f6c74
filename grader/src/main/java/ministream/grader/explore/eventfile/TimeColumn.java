package ministream.grader.explore.eventfile;

import static ministream.grader.explore.eventfile.BadRow.quoted;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import ministream.grader.explore.eventfile.Table.Cell;

/** Reads a column's times as milliseconds since 1970. They are all numbers, or all dates. */
final class TimeColumn {
  /** Within this limit, no window and no difference of two times overflows a long. */
  private static final BigDecimal FARTHEST = BigDecimal.valueOf(4_000_000_000_000_000_000L);

  // A spreadsheet counts days, and writes that count if a date's cell is formatted as a number.
  private static final LocalDate SPREADSHEETS_DAY_ZERO = LocalDate.of(1899, 12, 30);
  private static final int SPREADSHEETS_1990 = 32_874;
  private static final int SPREADSHEETS_2100 = 73_051;

  private static final Pattern YEAR_LAST =
      Pattern.compile("\\d\\d?([-/.])\\d\\d?\\1\\d{2}(\\d{2})?\\b.*");
  private static final Pattern TIME_OF_DAY = Pattern.compile("\\d\\d?:\\d\\d[\\d:.,]*( ?\\w+)?");
  private static final Pattern DATE_IN_DIGITS =
      Pattern.compile("(19|20)\\d\\d(0[1-9]|1[0-2])[0-3]\\d([0-2]\\d[0-5]\\d([0-5]\\d)?)?");

  private final String column;
  private final ReadOptions reading;
  private final ZoneId zone;
  private final Optional<TimePattern> format;
  private final NumberColumn numbers;
  private final Consumer<String> warnings;
  private final Dates dates = new Dates();
  private Form form = Form.NOT_SEEN;
  private boolean mayBeDayNumbers;

  private enum Form {
    NOT_SEEN,
    NUMBERS,
    DATES
  }

  TimeColumn(String column, ReadOptions reading, DecimalMark usual, Consumer<String> warnings) {
    this.column = column;
    this.reading = reading;
    this.zone = reading.zone();
    this.format = reading.timeFormat.map(pattern -> new TimePattern(pattern, reading, warnings));
    this.numbers = new NumberColumn(reading.decimalMark, usual);
    this.warnings = warnings;
    this.mayBeDayNumbers = reading.timeUnit == EpochUnit.MS;
  }

  boolean hasNumbers() {
    return form == Form.NUMBERS;
  }

  long read(Cell cell) throws BadRow {
    if (format.isPresent()) {
      try {
        return ofDate(format.get().read(cell.text()));
      } catch (BadRow misfit) {
        // The column of --time must fit the pattern. The column of --arrival may have another form.
        if (misfit instanceof BadRow.Ambiguous || column.equals(reading.time)) {
          throw misfit;
        }
      }
    }
    if (form == Form.NUMBERS) {
      return ofNumber(cell);
    }
    Optional<Instant> date = dates.iso(cell.text(), zone);
    if (date.isPresent()) {
      return ofDate(date.get());
    }
    if (YEAR_LAST.matcher(cell.text()).matches()) {
      throw new BadRow.Ambiguous(
          quoted(cell.text())
              + " does not say in which order day and month come; give --time-format, such as"
              + " 'dd/MM/yyyy HH:mm:ss' or 'MM/dd/yyyy h:mm a'");
    }
    if (form == Form.DATES) {
      throw new BadRow(quoted(cell.text()) + " is not an ISO 8601 time, as those before it are");
    }
    if (TIME_OF_DAY.matcher(cell.text()).matches()) {
      throw new BadRow(
          quoted(cell.text())
              + " has no date; if that is in another column, join the two, as in --time date+time");
    }
    return ofFirstNumber(cell);
  }

  private long ofDate(Instant date) throws BadRow {
    if (Math.abs(date.getEpochSecond()) >= FARTHEST.longValue() / 1000) {
      throw new BadRow(date + " is too far from 1970");
    }
    form = Form.DATES;
    return date.toEpochMilli();
  }

  private long ofNumber(Cell cell) throws BadRow {
    BigDecimal millis = reading.timeUnit.toMillis(numbers.read(cell));
    if (millis.abs().compareTo(FARTHEST) > 0) {
      throw new BadRow(
          quoted(cell.text()) + " is too far from 1970 for a time in " + reading.timeUnit);
    }
    if (mayBeDayNumbers) {
      warnOfDayNumbers(cell.text(), millis.doubleValue());
    }
    return millis.setScale(0, RoundingMode.FLOOR).longValueExact();
  }

  /** A multiple of 100 gets no warning, since made-up times in milliseconds are often round. */
  private void warnOfDayNumbers(String text, double number) {
    boolean inRange = number >= SPREADSHEETS_1990 && number < SPREADSHEETS_2100;
    mayBeDayNumbers = inRange && number % 100 == 0;
    if (inRange && !mayBeDayNumbers) {
      warnings.accept(
          ("%s in column %s is read as ms, but looks like a spreadsheet's day number (%s); if so,"
                  + " format the column as yyyy-mm-dd hh:mm:ss and save it again")
              .formatted(text, quoted(column), SPREADSHEETS_DAY_ZERO.plusDays((long) number)));
    }
  }

  private long ofFirstNumber(Cell cell) throws BadRow {
    BigDecimal number;
    try {
      number = numbers.read(cell);
    } catch (BadRow.Ambiguous e) {
      throw e;
    } catch (BadRow e) {
      throw new BadRow(
          quoted(cell.text())
              + " is neither an ISO 8601 time nor a number; another form needs --time-format");
    }
    long millis = ofNumber(cell);
    form = Form.NUMBERS;
    String place = cell.text() + " in column " + quoted(column) + " ";
    doubtAbout(cell.text(), number).map(place::concat).ifPresent(warnings);
    return millis;
  }

  private Optional<String> doubtAbout(String text, BigDecimal number) {
    EpochUnit unit = reading.timeUnit;
    String misread = "is read as " + unit + ", but looks like ";
    if (DATE_IN_DIGITS.matcher(text).matches() && !unit.makesRecent(number)) {
      String pattern = "yyyyMMddHHmmss".substring(0, text.length());
      return Optional.of(misread + "a date; if so, give --time-format " + pattern);
    }
    for (EpochUnit other : EpochUnit.values()) {
      if (other != unit && other.makesRecent(number)) {
        return Optional.of(misread + other + "; if so, give --time-unit " + other);
      }
    }
    return unit.makesRecent(number) && number.scale() < 0 && number.precision() <= 6
        ? Optional.of("has lost digits, as when a spreadsheet saves a long number")
        : Optional.empty();
  }
}
