package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.io.SavedText;
import ministream.grader.teach.roster.CsvCells.Cell;

/**
 * A CSV file in which cells can be changed while every other byte stays.
 *
 * @param header the index of the row with the headings
 */
record CsvFile(Charset charset, CsvCells parsed, int header) {
  private static final int MOST_MEGABYTES = 32;
  private static final int MOST_LINES_ABOVE = 20;

  static byte[] bytesOf(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, where a CSV file is needed");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw new BadInput(file + " is larger than the limit of " + MOST_MEGABYTES + " MB");
      }
      return bytes;
    }
  }

  /** Reads with the separator, and takes as the header the row, that has most known headings. */
  static CsvFile of(String name, byte[] bytes, ToIntFunction<Headings> known) {
    Charset found = SavedText.charsetOf(bytes);
    // If that encoding would change a byte on the way back, Latin-1 is used, which keeps them all.
    Charset charset =
        Arrays.equals(new String(bytes, found).getBytes(found), bytes) ? found : ISO_8859_1;
    String saved = new String(bytes, charset);
    CsvFile best =
        Stream.of(',', ';', '\t')
            .map(separator -> new CsvCells(saved, separator))
            .flatMap(
                cells ->
                    IntStream.range(0, Math.min(cells.rows.size(), MOST_LINES_ABOVE))
                        .mapToObj(header -> new CsvFile(charset, cells, header)))
            .max(
                Comparator.comparingInt((CsvFile csv) -> known.applyAsInt(csv.headings()))
                    .thenComparingLong(csv -> csv.filled(csv.header))
                    .thenComparingInt(csv -> -csv.header))
            .orElseThrow();
    if (!best.parsed.fault.isEmpty()) {
      throw new BadInput(name + ", " + best.parsed.fault);
    }
    return best;
  }

  String text() {
    return SavedText.withoutMark(parsed.text);
  }

  char separator() {
    return parsed.separator;
  }

  List<List<Cell>> rows() {
    return parsed.rows;
  }

  Headings headings() {
    return new Headings(cells(header));
  }

  /** The indexes of the rows below the header. */
  List<Integer> body() {
    return IntStream.range(header + 1, rows().size()).boxed().toList();
  }

  /** Empty past the end of a row. */
  String cell(int row, int column) {
    return column < rows().get(row).size() ? rows().get(row).get(column).text() : "";
  }

  List<String> cells(int row) {
    return rows().get(row).stream().map(Cell::text).toList();
  }

  /** Those of a row's cells in these columns that are not empty. */
  List<String> cells(int row, List<Integer> columns) {
    return columns.stream().map(at -> cell(row, at)).filter(cell -> !cell.isEmpty()).toList();
  }

  long filled(int row) {
    return cells(row).stream().filter(cell -> !cell.isEmpty()).count();
  }

  /** The line on which a row begins, counted from 1. */
  long lineOf(int row) {
    return parsed.text.substring(0, rows().get(row).get(0).from()).lines().count() + 1;
  }

  /** The file with other texts, by row and column, and with only the rows and columns kept. */
  byte[] with(
      Map<Integer, Map<Integer, String>> changes, IntPredicate keptRows, IntPredicate keptColumns) {
    StringBuilder text = new StringBuilder(parsed.text.substring(0, rows().get(0).get(0).from()));
    for (int at : IntStream.range(0, rows().size() - 1).filter(keptRows).toArray()) {
      List<Cell> row = rows().get(at);
      Map<Integer, String> changed = changes.getOrDefault(at, Map.of());
      int width = changed.keySet().stream().map(column -> column + 1).reduce(row.size(), Math::max);
      text.append(
          IntStream.range(0, width)
              .filter(keptColumns)
              .mapToObj(column -> written(row, column, changed.get(column)))
              .collect(Collectors.joining(String.valueOf(separator()))));
      text.append(parsed.text, row.get(row.size() - 1).to(), rows().get(at + 1).get(0).from());
    }
    return text.toString().getBytes(charset);
  }

  private String written(List<Cell> row, int column, String changed) {
    Cell cell = column < row.size() ? row.get(column) : new Cell("", 0, 0, false);
    if (changed == null) {
      return parsed.text.substring(cell.from(), cell.to());
    }
    return cell.quoted() || changed.contains(" ") || changed.indexOf(separator()) >= 0
        ? '"' + changed.replace("\"", "\"\"") + '"'
        : changed;
  }
}
