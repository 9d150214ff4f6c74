package ministream.grader.explore.eventfile;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import ministream.grader.io.BadInput;
import ministream.grader.io.Csv;

/** The rows below a CSV header. */
final class CsvTable extends Table {
  private final Lines lines;
  final CsvHeader header;
  private final Map<String, Integer> places = new HashMap<>();
  private final RowShape shape;

  /** The separator as a regular expression. */
  private final String separator;

  private Iterator<CsvRecord> parser;

  /** The line that the parser is reading, and how much of it the parser has had. */
  private String text = "";

  private int given;

  CsvTable(Lines lines, ReadOptions wanted, Consumer<String> warnings) throws IOException {
    this.lines = lines;
    this.header = CsvHeader.find(lines, wanted);
    for (String column : wanted.columns(header::has)) {
      List<Integer> found = ColumnNames.matching(header.names(), column);
      if (found.size() > 1) {
        throw lines.refusal(
            lines.number(),
            "columns %s and %s are both called %s; rename one"
                .formatted(found.get(0) + 1, found.get(1) + 1, BadRow.quoted(column)));
      }
      places.put(column, found.get(0));
    }
    this.shape = new RowShape(header, wanted, places, warnings);
    this.separator = "\\" + header.separator();
    this.parser = newParser();
  }

  private Iterator<CsvRecord> newParser() {
    var settings = Csv.parser(header.separator());
    return settings.maxBufferSize(Lines.LONGEST).ofCsvRecord(new OneLineAtATime()).iterator();
  }

  @Override
  boolean next() throws IOException, BadRow {
    while (nextLine()) {
      line = lines.number();
      if (header.isLog() && text.startsWith("#")) {
        if (header.isReplacedBy(text)) {
          throw lines.refusal(line, "the log has other columns from here on; split it in two");
        }
        continue;
      }
      content = hasQuotedCell() ? parse() : Arrays.asList(text.split(separator, -1));
      if (!RowShape.isBlankFrom(0, content)) {
        shape.check(content, line, lines.number());
        return true;
      }
    }
    return false;
  }

  private boolean nextLine() throws IOException {
    Optional<String> next = lines.next();
    text = next.orElse("");
    given = 0;
    return next.isPresent();
  }

  /** A log with tabs never quotes a cell. Other rows without quotes need no parser either. */
  private boolean hasQuotedCell() {
    return text.indexOf('"') >= 0 && !(header.isLog() && header.separator() == '\t');
  }

  private List<String> parse() throws IOException, BadRow {
    try {
      return parser.next().getFields();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (CsvParseException e) {
      if (e.getCause() instanceof BadInput refusal) {
        throw refusal;
      }
      if (lines.number() > line) {
        throw lines.refusal(line, "a quote opens here, and is never closed at the end of a cell");
      }
      parser = newParser(); // The old one holds the rest of the bad row.
      throw new BadRow(Csv.explain(e));
    }
  }

  /** The parser gets a further line only within quotes, so it never reads past its row. */
  private final class OneLineAtATime extends Reader {
    @Override
    public int read(char[] into, int offset, int most) throws IOException {
      if (given > text.length() && !nextLine()) {
        return -1;
      }
      int count = Math.min(most, text.length() - given);
      text.getChars(given, given + count, into, offset);
      if (count < most) {
        into[offset + count++] = '\n';
      }
      given += count;
      return count;
    }

    @Override
    public void close() {}
  }

  @Override
  boolean has(String column) {
    return places.containsKey(column);
  }

  @Override
  Cell cell(String column) throws BadRow {
    int place = places.get(column);
    if (place >= content.size()) {
      throw new BadRow(
          "the row ends before it, with " + BadRow.quoted(content.get(content.size() - 1)));
    }
    return new Cell(content.get(place).strip(), false);
  }
}
