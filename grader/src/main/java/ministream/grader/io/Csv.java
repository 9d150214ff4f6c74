package ministream.grader.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;

/** FastCSV's parser and printer, with the settings that de uses for every CSV file. */
public final class Csv {
  /** A spreadsheet may split at a semicolon or a tab, whatever the file's own separator is. */
  private static final QuoteStrategy OTHER_SEPARATORS =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String cell) {
          return cell.indexOf(';') >= 0 || cell.indexOf('\t') >= 0;
        }
      };

  private Csv() {}

  /** It takes rows of any width, empty ones too, and spaces around a quoted cell. */
  public static CsvReader.CsvReaderBuilder parser(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .skipEmptyLines(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false);
  }

  public static CsvWriter.CsvWriterBuilder printer(char separator) {
    return CsvWriter.builder()
        .fieldSeparator(separator)
        .lineDelimiter(LineDelimiter.LF)
        .commentCharacter('\0') // Otherwise a first cell that starts with # would be quoted.
        .quoteStrategy(OTHER_SEPARATORS);
  }

  /** The line on which a refused row begins. The parser gives it only in its message. */
  public static String lineOf(CsvParseException refusal) {
    return refusal.getMessage().replace("first", "1").replaceAll("\\D", "");
  }

  /** What is wrong with a row that the parser refused. */
  public static String explain(CsvParseException refusal) {
    String why = refusal + " " + refusal.getCause();
    if (why.contains("closing quote")) {
      return "text follows a closing quote; a quote within a quoted cell is written \"\"";
    }
    return why.contains("Unclosed")
        ? "a quote opens here, and is never closed"
        : "has too many cells";
  }
}
