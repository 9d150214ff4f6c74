package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.io.SavedText;

/**
 * A CSV file in which cells can be changed while every other byte stays. Commons CSV cannot do
 * that, as it does not tell where a cell lies or whether it was quoted.
 *
 * @param header the index of the row with the headings
 */
record CsvFile(SavedText saved, char separator, List<List<CsvFile.Cell>> rows, int header) {
  private static final int MOST_MEGABYTES = 32;
  private static final int MOST_LINES_ABOVE = 20;

  /** A cell's text, and where in the file's text it lies, with its quotes. */
  record Cell(String text, int from, int to, boolean quoted) {}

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
  static CsvFile of(byte[] bytes, ToIntFunction<Headings> known) {
    SavedText saved = SavedText.of(bytes);
    // Windows-1252 lacks five bytes, which a file in another code page may use.
    SavedText whole =
        Arrays.equals(encode(saved, saved.text()), bytes)
            ? saved
            : new SavedText(new String(bytes, ISO_8859_1), ISO_8859_1, false);
    return Stream.of(',', ';', '\t')
        .flatMap(separator -> readings(whole, separator))
        .max(
            Comparator.comparingInt((CsvFile csv) -> known.applyAsInt(csv.headings()))
                .thenComparingLong(csv -> csv.filled(csv.header))
                .thenComparingInt(csv -> -csv.header))
        .orElseThrow();
  }

  private static Stream<CsvFile> readings(SavedText saved, char separator) {
    Matcher next =
        Pattern.compile(
                "\\G( *+\"((?:[^\"]++|\"\")*+)\" *+|[^%1$s\\r\\n]*+)(%1$s|\\r\\n?|\\n|\\z)"
                    .formatted(separator))
            .matcher(saved.text());
    List<List<Cell>> rows = new ArrayList<>();
    List<Cell> row = new ArrayList<>();
    while (next.find()) {
      boolean quoted = next.group(2) != null;
      String text = quoted ? next.group(2).replace("\"\"", "\"") : next.group(1);
      row.add(new Cell(text.replaceAll("\\h", " ").strip(), next.start(1), next.end(1), quoted));
      if (!next.group(3).equals(String.valueOf(separator))) {
        rows.add(row);
        row = new ArrayList<>();
      }
    }
    return IntStream.range(0, Math.min(rows.size(), MOST_LINES_ABOVE))
        .mapToObj(header -> new CsvFile(saved, separator, rows, header));
  }

  Headings headings() {
    return new Headings(cells(header));
  }

  /** The indexes of the rows below the header. */
  List<Integer> body() {
    return IntStream.range(header + 1, rows.size()).boxed().toList();
  }

  /** Empty past the end of a row. */
  String cell(int row, int column) {
    return column < rows.get(row).size() ? rows.get(row).get(column).text() : "";
  }

  List<String> cells(int row) {
    return rows.get(row).stream().map(Cell::text).toList();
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
    return saved.text().substring(0, rows.get(row).get(0).from()).lines().count() + 1;
  }

  /** The file with other texts, by row and column, and with only the columns that are kept. */
  byte[] with(Map<Integer, Map<Integer, String>> changes, IntPredicate kept) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (int at = 0; at < rows.size(); at++) {
      List<Cell> row = rows.get(at);
      Map<Integer, String> changed = changes.getOrDefault(at, Map.of());
      int width = changed.keySet().stream().map(column -> column + 1).reduce(row.size(), Math::max);
      text.append(saved.text(), done, row.get(0).from());
      text.append(
          IntStream.range(0, width)
              .filter(kept)
              .mapToObj(column -> written(row, column, changed.get(column)))
              .collect(Collectors.joining(String.valueOf(separator))));
      done = row.get(row.size() - 1).to();
    }
    return encode(saved, text + saved.text().substring(done));
  }

  private String written(List<Cell> row, int column, String changed) {
    Cell cell = column < row.size() ? row.get(column) : new Cell("", 0, 0, false);
    if (changed == null) {
      return saved.text().substring(cell.from(), cell.to());
    }
    return cell.quoted() || changed.contains(" ") || changed.indexOf(separator) >= 0
        ? '"' + changed.replace("\"", "\"\"") + '"'
        : changed;
  }

  private static byte[] encode(SavedText like, String text) {
    return ((like.byteOrderMark() ? "\uFEFF" : "") + text).getBytes(like.charset());
  }
}
