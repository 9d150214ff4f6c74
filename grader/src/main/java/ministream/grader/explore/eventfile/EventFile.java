package ministream.grader.explore.eventfile;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import ministream.grader.explore.eventfile.ReadOptions.Columns;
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
  private final Lines lines;
  private final Table table;
  private final KeyColumn keys;
  private final TimeColumn times;
  private final TimeColumn arrivals;
  private final NumberColumn values;
  private boolean anyEvent;
  private long skipped;

  /**
   * Reads as far as the header.
   *
   * @throws BadInput if there is none with the columns that are wanted
   */
  public EventFile(String name, InputStream in, ReadOptions reading, Consumer<String> warnings)
      throws IOException {
    this.name = name;
    this.reading = reading;
    this.warnings = warnings;
    this.lines = new Lines(name, in, warnings);
    this.table = tableOf(lines, reading.columns(), warnings);
    boolean semicolons = table.header().filter(header -> header.separator() == ';').isPresent();
    DecimalMark usual = semicolons ? DecimalMark.COMMA : DecimalMark.POINT;
    this.keys = new KeyColumn(warnings);
    this.times = new TimeColumn(reading.columns().time(), reading, usual, warnings);
    this.arrivals =
        new TimeColumn(reading.columns().arrival().orElse(""), reading, usual, warnings);
    this.values = new NumberColumn(reading.decimalMark(), usual);
  }

  private static Table tableOf(Lines lines, Columns columns, Consumer<String> warnings)
      throws IOException {
    String first = lines.peek().orElseThrow(() -> new BadInput(lines.name() + " is empty"));
    if (NOT_IN_LINES.matcher(first.strip()).matches()) {
      throw new BadInput(
          "%s is JSON, but not one object a line; jq -c '%s' makes JSON Lines of it"
              .formatted(lines.name(), first.strip().startsWith("[") ? ".[]" : "."));
    }
    return first.strip().startsWith("{") || JSON_NAME.matcher(lines.name()).matches()
        ? new JsonTable(lines, columns)
        : new CsvTable(lines, columns, warnings);
  }

  /**
   * The next event.
   *
   * @throws BadInput at a bad row, unless those are skipped, and at the end if all were
   */
  public Optional<FileEvent> next() throws IOException {
    while (true) {
      try {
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
      }
    }
  }

  private void skip(BadRow bad) {
    String fault = "line " + table.line() + bad.columnAndCause();
    if (bad instanceof BadRow.Ambiguous) {
      throw new BadInput(name + ", " + fault);
    }
    if (!reading.skipBadRows()) {
      throw new BadInput(name + ", " + fault + " (--skip-bad-rows goes past such rows)");
    }
    if (++skipped <= MOST_SKIPS_NAMED) {
      String last = skipped < MOST_SKIPS_NAMED ? "" : "\n(further bad rows are only counted)";
      warnings.accept("skipped " + fault + last);
    }
  }

  private FileEvent event() throws BadRow {
    Columns columns = reading.columns();
    long time = readTime(columns.time(), times);
    String key =
        columns.key().isEmpty() ? FileEvent.ONLY_KEY : read(columns.key().get(), keys::read);
    BigDecimal value =
        columns.value().isEmpty() ? BigDecimal.ONE : read(columns.value().get(), values::read);
    OptionalLong arrival =
        columns.arrival().isEmpty()
            ? OptionalLong.empty()
            : OptionalLong.of(readTime(columns.arrival().get(), arrivals));
    anyEvent = true;
    return new FileEvent(table.line(), key, time, value, arrival, table.content());
  }

  /** The cells of a time that lies in several columns are joined by spaces. */
  private long readTime(String column, TimeColumn reader) throws BadRow {
    List<String> parts = ColumnNames.parts(column, table::has);
    if (parts.size() == 1) {
      return read(column, reader::read);
    }
    StringJoiner joined = new StringJoiner(" ");
    for (String part : parts) {
      joined.add(read(part, Cell::text));
    }
    try {
      return reader.read(new Cell(joined.toString(), false));
    } catch (BadRow bad) {
      throw bad.in(column);
    }
  }

  @FunctionalInterface
  private interface CellReader<T> {
    T read(Cell cell) throws BadRow;
  }

  private <T> T read(String column, CellReader<T> reader) throws BadRow {
    try {
      Cell cell = table.cell(column);
      if (cell.text().isEmpty()) {
        throw new BadRow("is empty");
      }
      return reader.read(cell);
    } catch (BadRow bad) {
      throw bad.in(column);
    }
  }

  public String name() {
    return name;
  }

  /** Absent in JSON Lines. */
  public Optional<CsvHeader> header() {
    return table.header();
  }

  /** Whether the events' times are written as numbers. That is known from the first event on. */
  public boolean hasNumericTimes() {
    return times.hasNumbers();
  }

  /** How many characters have been read so far. */
  public long characters() {
    return lines.characters();
  }

  public long skipped() {
    return skipped;
  }
}
