package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldModifier;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.io.Csv;
import ministream.grader.io.SavedText;

/** A CSV file that can be written again with other cells, in its own encoding and layout. */
final class CsvFile implements FieldModifier, QuoteStrategy {
  private static final int MOST_LINES_ABOVE = 20;

  final String name;
  final Charset charset;
  final char separator;

  /** The whole file, without its byte order mark. */
  final String text;

  /** The index of the row with the headings. */
  final int header;

  final Headings headings;

  private final String mark;
  private final List<CsvRecord> rows = new ArrayList<>();

  /** The texts of the cells that have quotes around them. */
  private final Set<String> quoted = new HashSet<>();

  /** Why the parser stopped before the end of the text. Empty if it did not. */
  private String fault = "";

  /** Reads with the separator, and takes as the header the row, that has most known headings. */
  static CsvFile of(String name, byte[] bytes, ToIntFunction<Headings> known) {
    Charset found = SavedText.charsetOf(bytes);
    // If that encoding would change a byte on the way back, Latin-1 is used, which keeps them all.
    Charset charset =
        Arrays.equals(new String(bytes, found).getBytes(found), bytes) ? found : ISO_8859_1;
    Comparator<Headings> fit = Comparator.comparingInt(known).thenComparingLong(Headings::filled);
    CsvFile best =
        Stream.of(',', ';', '\t')
            .map(
                separator -> new CsvFile(name, new String(bytes, charset), charset, separator, fit))
            .max(Comparator.comparing(csv -> csv.headings, fit))
            .orElseThrow();
    if (!best.fault.isEmpty()) {
      throw new BadInput(name + ", " + best.fault);
    }
    return best;
  }

  private CsvFile(
      String name, String saved, Charset charset, char separator, Comparator<Headings> fit) {
    this.name = name;
    this.charset = charset;
    this.separator = separator;
    this.text = SavedText.withoutMark(saved);
    this.mark = saved.substring(0, saved.length() - text.length());
    try {
      var cells = CsvRecordHandler.builder().fieldModifier(this).build();
      Csv.parser(separator).build(cells, text).forEach(rows::add);
    } catch (CsvParseException e) {
      fault = "line " + Csv.lineOf(e) + ": " + Csv.explain(e);
    }
    this.header =
        IntStream.range(0, Math.min(rows.size(), MOST_LINES_ABOVE + 1))
            .boxed()
            .max(Comparator.comparing(row -> new Headings(cells(row)), fit))
            .orElse(0);
    this.headings = new Headings(rows.isEmpty() ? List.of() : cells(header));
  }

  @Override
  public String modify(long line, int column, boolean inQuotes, String cell) {
    if (inQuotes) {
      quoted.add(cell);
    }
    return cell;
  }

  /** A spreadsheet may split at a semicolon, whatever the file's own separator is. */
  @Override
  public boolean quoteValue(int line, int column, String cell) {
    return quoted.contains(cell) || cell.contains(";");
  }

  /** Whether the cells have quotes as PHP gives them: round a space, and not round a plain word. */
  boolean isQuotedAsByPhp() {
    return rows.stream()
        .flatMap(row -> row.getFields().stream())
        .filter(cell -> cell.matches("[^,\"\\\\\t\r\n]+"))
        .allMatch(cell -> quoted.contains(cell) == cell.contains(" "));
  }

  /** The indexes of the rows below the header. */
  List<Integer> body() {
    return IntStream.range(header + 1, rows.size()).boxed().toList();
  }

  /** Without the spaces around it. Empty for a column that the row does not have. */
  String cell(int row, int column) {
    List<String> cells = rows.get(row).getFields();
    return column < 0 || column >= cells.size()
        ? ""
        : cells.get(column).replaceAll("\\h", " ").strip();
  }

  List<String> cells(int row) {
    return IntStream.range(0, rows.get(row).getFieldCount()).mapToObj(at -> cell(row, at)).toList();
  }

  /** Those of a row's cells in these columns that are not empty. */
  List<String> cells(int row, List<Integer> columns) {
    return columns.stream().map(at -> cell(row, at)).filter(cell -> !cell.isEmpty()).toList();
  }

  /** The line on which a row begins, counted from 1. */
  long lineOf(int row) {
    return rows.get(row).getStartingLineNumber();
  }

  /** The file with other texts, by row and column, and with only the rows and columns kept. */
  byte[] with(
      Map<Integer, Map<Integer, String>> changes, IntPredicate keptRows, IntPredicate keptColumns) {
    StringWriter written = new StringWriter().append(mark);
    var lineEnd = text.matches("(?s)[^\n]*\r\n.*") ? LineDelimiter.CRLF : LineDelimiter.LF;
    var printer =
        Csv.printer(separator)
            .lineDelimiter(lineEnd)
            .quoteStrategy(this)
            .bufferSize(0)
            .build(written);
    for (int row : IntStream.range(0, rows.size()).filter(keptRows).toArray()) {
      List<String> old = rows.get(row).getFields();
      Map<Integer, String> changed = changes.getOrDefault(row, Map.of());
      int width = changed.keySet().stream().map(at -> at + 1).reduce(old.size(), Math::max);
      printer.writeRecord(
          IntStream.range(0, width)
              .filter(keptColumns)
              .mapToObj(at -> changed.getOrDefault(at, at < old.size() ? old.get(at) : ""))
              .toList());
    }
    return written.toString().getBytes(charset);
  }
}
