package ministream.grader.explore.run;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.run.Plan.Format;
import ministream.grader.io.Csv;
import ministream.grader.io.Formulas;
import ministream.grader.io.Terminal;
import ministream.grader.jvm.protocol.Streaming.Firing;
import ministream.window.EmissionType;
import org.apache.commons.io.function.Uncheck;

/** Prints firings. A window's bounds are numbers if the file's times are, and otherwise dates. */
final class ResultPrinter {
  private static final int MOST_ROWS_HELD = 2000;
  private static final int WIDEST_COLUMN = 40;

  private final Plan plan;
  private final EventFile file;
  private final PrintWriter out;

  /** A table cannot wait for its widest row, so a column widens when that comes. */
  private final int[] widths = {0, 0, 0, EmissionType.RETRACTION.name().length(), 10};

  private final CsvWriter csv;
  private final List<String[]> rows = new ArrayList<>();
  private boolean begun;

  /** The bounds as text. Many firings in a row have the same window. */
  private final Map<Long, String> bounds = new HashMap<>();

  ResultPrinter(Plan plan, EventFile file, PrintWriter out) {
    this.plan = plan;
    this.file = file;
    this.out = out;
    this.csv = Csv.printer(',').bufferSize(1 << 16).build(out);
  }

  void add(Firing firing) {
    begin();
    String start = bounds.computeIfAbsent(firing.start(), this::time);
    String end = bounds.computeIfAbsent(firing.end(), this::time);
    rows.add(new String[] {key(firing.key()), start, end, firing.type(), firing.result()});
    if (rows.size() >= MOST_ROWS_HELD) {
      flush();
    }
  }

  /** The header waits for the first result, or for the end. */
  void begin() {
    if (!begun && plan.format() != Format.JSONL) {
      rows.add(new String[] {"key", "start", "end", "type", "result"});
    }
    begun = true;
  }

  void flush() {
    if (plan.format() == Format.TABLE) {
      rows.forEach(this::widenFor);
    }
    for (String[] row : rows) {
      switch (plan.format()) {
        case TABLE -> out.write(aligned(row));
        case CSV -> csv.writeRecord(row);
        case JSONL -> out.write(json(row));
      }
    }
    Uncheck.run(csv::flush);
    rows.clear();
    bounds.clear();
  }

  /** The key is the only text that comes from the file, and most keys need no escapes. */
  private String key(String key) {
    if (isPlain(key)) {
      return key;
    }
    return switch (plan.format()) {
      case TABLE -> Terminal.harmless(key).replace("\n", "\\n").replace("\t", "\\t");
      case CSV -> Formulas.asText(Terminal.harmless(key));
      case JSONL ->
          Terminal.harmless(new String(JsonStringEncoder.getInstance().quoteAsString(key)));
    };
  }

  private static boolean isPlain(String key) {
    for (int at = 0; at < key.length(); at++) {
      char next = key.charAt(at);
      if (!Character.isLetterOrDigit(next) && (at == 0 || " -_.:/@".indexOf(next) < 0)) {
        return false;
      }
    }
    return true;
  }

  /** A time in the form that the file has. */
  String time(long millis) {
    return file.hasNumericTimes()
        ? plan.reading().timeUnit.write(millis)
        : DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
            Instant.ofEpochMilli(millis).atZone(plan.zone()));
  }

  private String json(String[] row) {
    String quote = file.hasNumericTimes() ? "" : "\"";
    String start = ",\"start\":" + quote + row[1] + quote;
    String end = ",\"end\":" + quote + row[2] + quote;
    String rest = ",\"type\":\"" + row[3] + "\",\"result\":" + row[4];
    return "{\"key\":\"" + row[0] + "\"" + start + end + rest + "}\n";
  }

  private void widenFor(String[] row) {
    for (int column = 0; column < widths.length; column++) {
      widths[column] = Math.max(widths[column], Math.min(WIDEST_COLUMN, row[column].length()));
    }
  }

  private String aligned(String[] row) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < widths.length; column++) {
      String cell = row[column];
      String padding = " ".repeat(Math.max(0, widths[column] - cell.length()));
      line.append(column == widths.length - 1 ? padding + cell : cell + padding + "  ");
    }
    return line + "\n";
  }
}
