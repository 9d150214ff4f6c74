package ministream.grader.explore.run;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Writes a row of CSV in which no text can become a spreadsheet's formula. */
final class CsvLine {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");
  private static final Pattern SIGNED_NUMBER = Pattern.compile("[+-][\\d.,\\h]*+([eE][+-]?\\d+)?");

  /** A spreadsheet may split at a separator other than ours, and find a formula after it. */
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\"\\n\\r\\t;]");

  private CsvLine() {}

  static String of(List<String> cells, char separator) {
    StringJoiner line = new StringJoiner(String.valueOf(separator), "", "\n");
    cells.forEach(text -> line.add(cell(text, separator)));
    return line.toString();
  }

  static String cell(String text, char separator) {
    boolean formula = FORMULA.matcher(text).lookingAt() && !SIGNED_NUMBER.matcher(text).matches();
    String safe = formula ? "'" + text : text;
    boolean quoted = safe.indexOf(separator) >= 0 || NEEDS_QUOTES.matcher(safe).find();
    return quoted ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
  }
}
