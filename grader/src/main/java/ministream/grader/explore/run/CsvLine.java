package ministream.grader.explore.run;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import ministream.grader.io.Formulas;

/** Writes a row of CSV in which no text can become a spreadsheet's formula. */
final class CsvLine {
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\"\\n\\r\\t;]");

  private CsvLine() {}

  static String of(List<String> cells, char separator) {
    StringJoiner line = new StringJoiner(String.valueOf(separator), "", "\n");
    cells.forEach(text -> line.add(cell(text, separator)));
    return line.toString();
  }

  static String cell(String text, char separator) {
    String safe = Formulas.asText(text);
    boolean quoted = safe.indexOf(separator) >= 0 || NEEDS_QUOTES.matcher(safe).find();
    return quoted ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
  }
}
