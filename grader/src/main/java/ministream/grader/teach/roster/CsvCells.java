package ministream.grader.teach.roster;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.io.Csv;
import ministream.grader.io.SavedText;

/** Collects a text's cells from the CSV parser, and works out where in the text each one lies. */
final class CsvCells extends AbstractBaseCsvCallbackHandler<List<CsvCells.Cell>> {
  /** A cell's text, and where in the file's text it lies, with its quotes. */
  record Cell(String text, int from, int to, boolean quoted) {}

  final String text;
  final char separator;
  final List<List<Cell>> rows = new ArrayList<>();

  /** Why the parser stopped before the end of the text. Empty if it did not. */
  String fault = "";

  private final List<Cell> row = new ArrayList<>();
  private int from;

  CsvCells(String text, char separator) {
    this.text = text;
    this.separator = separator;
    String content = SavedText.withoutMark(text);
    from = text.length() - content.length();
    try {
      Csv.parser(separator).build(this, content).forEach(rows::add);
    } catch (CsvParseException e) {
      fault = "line " + getStartingLineNumber() + ": " + Csv.explain(e);
    }
    rows.add(List.of(new Cell("", text.length(), text.length(), false))); // So there is always one.
  }

  @Override
  protected void handleField(int column, char[] chars, int start, int length, boolean quoted) {
    String cell = new String(chars, start, length);
    int to = from + length;
    if (quoted) {
      to = text.indexOf('"', from) + cell.replace("\"", "\"\"").length() + 2;
      while (to < text.length() && ("\r\n" + separator).indexOf(text.charAt(to)) < 0) {
        to++; // The spaces after a closing quote.
      }
    }
    row.add(new Cell(cell.replaceAll("\\h", " ").strip(), from, to, quoted));
    from = to + (text.startsWith("\r\n", to) ? 2 : 1);
  }

  @Override
  protected void handleEmpty() {
    handleField(0, new char[0], 0, 0, false);
  }

  @Override
  protected List<Cell> buildRecord() {
    List<Cell> cells = List.copyOf(row);
    row.clear();
    return cells;
  }
}
