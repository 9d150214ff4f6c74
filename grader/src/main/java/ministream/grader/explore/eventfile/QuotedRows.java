package ministream.grader.explore.eventfile;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/**
 * Parses the CSV rows that have quotes. The parser is fed a line at a time, so that it never reads
 * past its row, and a quote that is left open does not take in the whole file.
 */
final class QuotedRows {
  private final Lines lines;
  private final CSVFormat format;
  private Iterator<CSVRecord> records;
  private Reader unread = Reader.nullReader();
  private long firstLine;
  private int length;
  private String lastLine = "";

  QuotedRows(Lines lines, char separator) throws IOException {
    this.lines = lines;
    this.format = CsvHeader.format(separator);
    this.records = format.parse(new Feed()).iterator();
  }

  /** The cells of the row that begins with the line that was just read. */
  List<String> cells(String line) throws IOException, BadRow {
    firstLine = lines.number();
    length = line.length();
    unread = new StringReader(line + "\n");
    try {
      return records.next().toList();
    } catch (UncheckedIOException e) {
      if (!(e.getCause() instanceof CSVException)) {
        throw e.getCause();
      }
      if (lines.number() > firstLine) {
        throw lines.refusal(firstLine, "a quote opens here, and is not closed where a cell ends");
      }
      records = format.parse(new Feed()).iterator(); // The old one holds the rest of the bad row.
      throw new BadRow(
          "text follows a closing quote; a quote within a quoted cell is written \"\"");
    }
  }

  /** The last line of the latest row that had several. */
  String lastLine() {
    return lastLine;
  }

  private final class Feed extends Reader {
    @Override
    public int read(char[] into, int offset, int most) throws IOException {
      int count = unread.read(into, offset, most);
      if (count >= 0) {
        return count;
      }
      String line =
          lines
              .next()
              .orElseThrow(
                  () -> lines.refusal(firstLine, "a quote opens here, and is never closed"));
      lastLine = line;
      length += line.length() + 1;
      if (length > Lines.LONGEST) {
        throw lines.refusal(
            firstLine,
            "a quote opens here, and is not closed within the limit of "
                + Lines.LONGEST
                + " characters");
      }
      unread = new StringReader(line + "\n");
      return unread.read(into, offset, most);
    }

    @Override
    public void close() {
      // The lines belong to the table.
    }
  }
}
