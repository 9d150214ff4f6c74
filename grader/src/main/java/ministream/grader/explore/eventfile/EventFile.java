package ministream.grader.explore.eventfile;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import ministream.grader.explore.eventfile.Table.Cell;
import ministream.grader.io.BadInput;

/** The events of a CSV or JSON Lines file, in the order of its rows. It holds one row at a time. */
public final class EventFile {
  private static final int MOST_SKIPS_NAMED = 5;
  private static final Pattern JSON_NAME = Pattern.compile("(?is).*\\.(jsonl|ndjson)(\\.gz)?");
  private static final Pattern NOT_IN_LINES = Pattern.compile("(?s)\\{|\\[\\s*(\\{.*|])?");

  private final String name;
  private final ReadOptions reading;
  private final Consumer<String> warnings;
  private final Table table;
  private final KeyColumn keys;
  private final TimeColumn times;
  private final TimeColumn arrivals;
  private final NumberColumn values;

  /** The column that is being read. It is empty while the row as a whole is read. */
  private String column = "";

  private boolean anyEvent;
  private long skipped;

  /**
   * Reads as far as the header.
   *
   * @throws BadInput if there is none with the columns that are wanted
   */
  public EventFile(String name, InputStream in, ReadOptions reading, Consumer<String> warnings) {
    this.name = name;
    this.reading = reading;
    this.warnings = warnings;
    if (reading
        .year
        .filter(year -> reading.timeFormat.isEmpty() || year < 1000 || year > 9999)
        .isPresent()) {
      throw new BadInput("--year needs four digits, and a --time-format such as 'MMM d HH:mm:ss'");
    }
    try {
      this.table = tableOf(new Lines(name, in, warnings));
    } catch (IOException e) {
      throw unreadable(e);
    }
    boolean semicolons = header().filter(header -> header.separator() == ';').isPresent();
    DecimalMark usual = semicolons ? DecimalMark.COMMA : DecimalMark.POINT;
    this.keys = new KeyColumn(warnings);
    this.times = new TimeColumn(reading.time, reading, usual, warnings);
    this.arrivals = new TimeColumn(reading.arrival.orElse(""), reading, usual, warnings);
    this.values = new NumberColumn(reading.decimalMark, usual);
  }

  private Table tableOf(Lines lines) throws IOException {
    String first = lines.peek().orElseThrow(() -> new BadInput(name + " is empty"));
    if (NOT_IN_LINES.matcher(first.strip()).matches()) {
      throw new BadInput(
          "%s is JSON, but not one object a line; jq -c '%s' makes JSON Lines of it"
              .formatted(name, first.strip().startsWith("[") ? ".[]" : "."));
    }
    return first.strip().startsWith("{") || JSON_NAME.matcher(name).matches()
        ? new JsonTable(lines, reading)
        : new CsvTable(lines, reading, warnings);
  }

  /**
   * The next event.
   *
   * @throws BadInput at a bad row, unless those are skipped, and at the end if all were
   */
  public Optional<FileEvent> next() {
    while (true) {
      try {
        column = "";
        if (table.next()) {
          return Optional.of(event());
        }
        if (skipped > 0 && !anyEvent) {
          throw new BadInput(
              name + " has no row that can be read; all " + skipped + " were skipped");
        }
        return Optional.empty();
      } catch (BadRow bad) {
        skip(bad);
      } catch (IOException e) {
        throw unreadable(e);
      }
    }
  }

  private BadInput unreadable(IOException e) {
    String why = e instanceof EOFException ? "its end is missing" : BadInput.describe(e);
    return new BadInput(name + " cannot be read: " + why, e);
  }

  private void skip(BadRow bad) {
    String place = column.isEmpty() ? "" : ", column " + BadRow.quoted(column);
    String fault = "line " + table.line + place + ": " + bad.getMessage();
    if (bad instanceof BadRow.Ambiguous) {
      throw new BadInput(name + ", " + fault);
    }
    if (!reading.skipBadRows) {
      throw new BadInput(name + ", " + fault + " (--skip-bad-rows goes past such rows)");
    }
    if (++skipped <= MOST_SKIPS_NAMED) {
      String last = skipped < MOST_SKIPS_NAMED ? "" : "\n(further bad rows are only counted)";
      warnings.accept("skipped " + fault + last);
    }
  }

  private FileEvent event() throws BadRow {
    long time = times.read(timeCell(reading.time));
    String key = reading.key.isEmpty() ? "all" : keys.read(cell(reading.key.get()));
    BigDecimal value =
        reading.value.isEmpty() ? BigDecimal.ONE : values.read(cell(reading.value.get()));
    OptionalLong arrival =
        reading.arrival.isEmpty()
            ? OptionalLong.empty()
            : OptionalLong.of(arrivals.read(timeCell(reading.arrival.get())));
    anyEvent = true;
    return new FileEvent(table.line, key, time, value, arrival, table.content);
  }

  /** The cells of a time that lies in several columns are joined by spaces. */
  private Cell timeCell(String wanted) throws BadRow {
    if (table.has(wanted)) {
      return cell(wanted);
    }
    StringJoiner joined = new StringJoiner(" ");
    for (String part : ColumnNames.parts(wanted, table::has)) {
      joined.add(cell(part).text());
    }
    column = wanted;
    return new Cell(joined.toString(), false);
  }

  private Cell cell(String wanted) throws BadRow {
    column = wanted;
    Cell cell = table.cell(wanted);
    if (cell.text().isEmpty()) {
      throw new BadRow("is empty");
    }
    return cell;
  }

  public String name() {
    return name;
  }

  /** Absent in JSON Lines. */
  public Optional<CsvHeader> header() {
    return table instanceof CsvTable csv ? Optional.of(csv.header) : Optional.empty();
  }

  /** Whether the events' times are written as numbers. That is known from the first event on. */
  public boolean hasNumericTimes() {
    return times.hasNumbers();
  }

  public long skipped() {
    return skipped;
  }
}
