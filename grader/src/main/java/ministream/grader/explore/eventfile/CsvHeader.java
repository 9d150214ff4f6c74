package ministream.grader.explore.eventfile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import ministream.grader.explore.eventfile.ReadOptions.Columns;
import ministream.grader.io.BadInput;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** The line that names a CSV file's columns, and the separator that it shows. */
public record CsvHeader(char separator, List<String> names) {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final int MOST_LINES_ABOVE = 20;

  /** The first line that names all the wanted columns. Any above it are a title. */
  static CsvHeader find(String firstLine, Lines lines, Columns wanted) throws IOException {
    Comparator<CsvHeader> fit =
        Comparator.<CsvHeader>comparingLong(
                header -> wanted.named(header::has).stream().filter(header::has).count())
            .thenComparingInt(header -> header.names.size());
    CsvHeader best = new CsvHeader(',', List.of(firstLine.strip()));
    String unclosed = "";
    Optional<String> line = Optional.of(firstLine);
    for (int above = 0; line.isPresent(); above++) {
      // A quoted name may run over lines, but a title may also just have an odd quote in it.
      String joined = unclosed + line.get();
      for (String text : unclosed.isEmpty() ? List.of(joined) : List.of(joined, line.get())) {
        for (CsvHeader reading : readings(text)) {
          best = fit.compare(reading, best) > 0 ? reading : best;
        }
      }
      if (wanted.named(best::has).stream().allMatch(best::has)) {
        return best;
      }
      boolean open = joined.chars().filter(next -> next == '"').count() % 2 == 1;
      unclosed = open && joined.length() < Lines.LONGEST ? joined + "\n" : "";
      line = above < MOST_LINES_ABOVE ? lines.nextNotBlank() : Optional.empty();
    }
    throw best.lacking(lines.name(), wanted.named(best::has));
  }

  private static List<CsvHeader> readings(String text) throws IOException {
    List<CsvHeader> readings = new ArrayList<>();
    for (char separator : SEPARATORS) {
      try (CSVParser parser = CSVParser.parse(text, format(separator))) {
        parser.stream()
            .findFirst()
            .ifPresent(row -> readings.add(new CsvHeader(separator, row.toList())));
      } catch (UncheckedIOException e) {
        // Quotes that make no sense with this separator only show that it is the wrong one.
        if (!(e.getCause() instanceof CSVException)) {
          throw e;
        }
      }
    }
    return readings;
  }

  static CSVFormat format(char separator) {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  boolean has(String column) {
    return !ColumnNames.matching(names, column).isEmpty();
  }

  private BadInput lacking(String file, List<String> wanted) {
    if (names.stream().anyMatch(name -> name.indexOf('\0') >= 0)) {
      return new BadInput(file + " is not text; give a CSV or JSON Lines file");
    }
    String missing = wanted.stream().filter(column -> !has(column)).findFirst().orElseThrow();
    return new BadInput(
        "%s has no column %s; its columns are %s"
            .formatted(file, BadRow.quoted(missing), ColumnNames.listed(names)));
  }
}
