package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.io.SavedText;

/**
 * A CSV file in which cells can be changed while every other byte stays. Commons CSV cannot do
 * that, as it does not tell where a cell lies or whether it was quoted.
 */
record CsvFile(SavedText saved, char separator, List<List<CsvFile.Cell>> rows) {
  /** A cell's text, and where in the file's text it lies, with its quotes. */
  record Cell(String text, int from, int to, boolean quoted) {}

  /** The file as it reads with each usual separator. */
  static List<CsvFile> readings(byte[] bytes) {
    SavedText saved = SavedText.of(bytes);
    // Windows-1252 lacks five bytes, which a file in another code page may use.
    SavedText whole =
        Arrays.equals(encode(saved, saved.text()), bytes)
            ? saved
            : new SavedText(new String(bytes, ISO_8859_1), ISO_8859_1, false);
    return Stream.of(',', ';', '\t').map(separator -> parse(whole, separator)).toList();
  }

  private static CsvFile parse(SavedText saved, char separator) {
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
    return new CsvFile(saved, separator, rows);
  }

  /** Empty past the end of a row. */
  String cell(int row, int column) {
    return column < rows.get(row).size() ? rows.get(row).get(column).text() : "";
  }

  List<String> cells(int row) {
    return rows.get(row).stream().map(Cell::text).toList();
  }

  /** The file with numbers, by row, in one column. */
  byte[] with(int column, SortedMap<Integer, Integer> numbers) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Map.Entry<Integer, Integer> number : numbers.entrySet()) {
      List<Cell> row = rows.get(number.getKey());
      int missing = Math.max(0, column + 1 - row.size());
      Cell cell = row.get(column - missing);
      String quote = cell.quoted() ? "\"" : "";
      text.append(saved.text(), done, missing > 0 ? cell.to() : cell.from());
      text.append(String.valueOf(separator).repeat(missing))
          .append(quote + number.getValue() + quote);
      done = cell.to();
    }
    return encode(saved, text + saved.text().substring(done));
  }

  private static byte[] encode(SavedText like, String text) {
    return ((like.byteOrderMark() ? "\uFEFF" : "") + text).getBytes(like.charset());
  }
}
