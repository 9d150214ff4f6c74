package ministream.grader.explore.eventfile;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ministream.grader.io.BadInput;
import ministream.grader.io.Csv;

/**
 * The names of a CSV file's columns, and its separator.
 *
 * @param isLog whether the names stood in a {@code #fields} line, as in the logs of Zeek and IIS
 */
public record CsvHeader(char separator, List<String> names, boolean isLog) {
  private static final Pattern FIELDS_LINE = Pattern.compile("(?i)# ?fields[:,;|\\s]+(.*)");
  private static final int MOST_LINES_ABOVE = 20;

  /** Reads up to the first line that names all the wanted columns. Any above it are a title. */
  static CsvHeader find(Lines lines, ReadOptions wanted) throws IOException {
    Comparator<CsvHeader> fit =
        Comparator.<CsvHeader>comparingLong(
                header -> wanted.columns(header::has).stream().filter(header::has).count())
            .thenComparing(CsvHeader::isLog)
            .thenComparingInt(header -> header.names.size());
    CsvHeader best = new CsvHeader(',', List.of(), false);
    String unclosed = "";
    for (int above = 0; above <= MOST_LINES_ABOVE && lines.peek().isPresent(); above++) {
      // A quoted name may run over lines, but a title may also just have an odd quote in it.
      String line = lines.next().orElseThrow();
      String joined = unclosed + line;
      for (String text : List.of(joined, line)) {
        for (CsvHeader reading : readings(text)) {
          best = fit.compare(reading, best) > 0 ? reading : best;
        }
      }
      if (wanted.columns(best::has).stream().allMatch(best::has)) {
        // CloudFront has spaces between the names, and tabs between the cells.
        return best.isLog && best.separator == ' ' && lines.peek().orElse("").contains("\t")
            ? new CsvHeader('\t', best.names, true)
            : best;
      }
      boolean open = joined.chars().filter(next -> next == '"').count() % 2 == 1;
      unclosed = open && joined.length() < Lines.LONGEST ? joined + "\n" : "";
    }
    throw best.lacking(lines.name(), wanted.columns(best::has));
  }

  /** The header that a line would be, for each separator that it could have. */
  private static List<CsvHeader> readings(String line) {
    Matcher fields = FIELDS_LINE.matcher(line.strip());
    boolean log = fields.matches();
    List<CsvHeader> readings = new ArrayList<>();
    for (char separator : (log ? ",;\t| " : ",;\t|").toCharArray()) {
      try {
        for (var row : Csv.parser(separator).ofCsvRecord(log ? fields.group(1) : line)) {
          readings.add(
              new CsvHeader(separator, row.getFields().stream().map(String::strip).toList(), log));
          break;
        }
      } catch (CsvParseException wrongSeparator) {
        // The quotes make no sense with this separator, so it is not the file's.
      }
    }
    return readings;
  }

  /** Whether a later line of a log names other columns than these. */
  boolean isReplacedBy(String line) {
    return FIELDS_LINE.matcher(line).matches()
        && readings(line).stream().map(CsvHeader::names).noneMatch(names::equals);
  }

  boolean has(String column) {
    return !ColumnNames.matching(names, column).isEmpty();
  }

  private BadInput lacking(String file, List<String> wanted) {
    if (names.stream().anyMatch(name -> name.indexOf('\0') >= 0)) {
      return new BadInput(file + " is not text; give CSV or JSON Lines");
    }
    String missing = wanted.stream().filter(column -> !has(column)).findFirst().orElseThrow();
    return new BadInput(
        "%s has no column %s; its columns are %s"
            .formatted(file, BadRow.quoted(missing), ColumnNames.listed(names)));
  }
}
