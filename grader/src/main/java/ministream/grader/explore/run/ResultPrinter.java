package ministream.grader.explore.run;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.run.Plan.Format;
import ministream.grader.io.Terminal;
import ministream.grader.jvm.protocol.Streaming.Firing;
import ministream.window.EmissionType;

/** Prints firings. A window's bounds are numbers if the file's times are, and otherwise dates. */
final class ResultPrinter {
  private static final List<String> FIELDS = List.of("key", "start", "end", "type", "result");
  private static final int WIDEST_COLUMN = 40;

  private final Plan plan;
  private final EventFile file;
  private final PrintWriter out;

  /** A table cannot wait for its widest row, so a column widens when that comes. */
  private final int[] widths = {0, 0, 0, EmissionType.RETRACTION.name().length(), 10};

  private final List<List<String>> rows = new ArrayList<>();
  private boolean begun;

  ResultPrinter(Plan plan, EventFile file, PrintWriter out) {
    this.plan = plan;
    this.file = file;
    this.out = out;
  }

  void add(Firing firing) {
    begin();
    String type = firing.type().name();
    rows.add(
        List.of(
            key(firing.key()), time(firing.start()), time(firing.end()), type, firing.result()));
  }

  /** The header waits for the first result, or for the end. */
  void begin() {
    if (!begun && plan.format() != Format.JSONL) {
      rows.add(FIELDS);
    }
    begun = true;
  }

  void flush() {
    if (plan.format() == Format.TABLE) {
      rows.forEach(this::widenFor);
    }
    for (List<String> row : rows) {
      out.write(
          switch (plan.format()) {
            case TABLE -> aligned(row);
            case CSV -> String.join(",", row);
            case JSONL -> json(row);
          });
      out.write('\n');
    }
    rows.clear();
  }

  /** The key is the only text that comes from the file. */
  private String key(String key) {
    return switch (plan.format()) {
      case TABLE -> Terminal.harmless(key).replace("\n", "\\n").replace("\t", "\\t");
      case CSV -> CsvLine.cell(Terminal.harmless(key), ',');
      case JSONL ->
          Terminal.harmless(new String(JsonStringEncoder.getInstance().quoteAsString(key)));
    };
  }

  /** A time in the form that the file has. */
  String time(long millis) {
    return file.hasNumericTimes()
        ? plan.reading().timeUnit().write(millis)
        : DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
            Instant.ofEpochMilli(millis).atZone(plan.reading().zone()));
  }

  private String json(List<String> row) {
    String quote = file.hasNumericTimes() ? "" : "\"";
    String start = ",\"start\":" + quote + row.get(1) + quote;
    String end = ",\"end\":" + quote + row.get(2) + quote;
    String rest = ",\"type\":\"" + row.get(3) + "\",\"result\":" + row.get(4);
    return "{\"key\":\"" + row.get(0) + "\"" + start + end + rest + "}";
  }

  private void widenFor(List<String> row) {
    for (int column = 0; column < widths.length; column++) {
      widths[column] = Math.max(widths[column], Math.min(WIDEST_COLUMN, row.get(column).length()));
    }
  }

  private String aligned(List<String> row) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < widths.length; column++) {
      String cell = row.get(column);
      String padding = " ".repeat(Math.max(0, widths[column] - cell.length()));
      line.append(column == widths.length - 1 ? padding + cell : cell + padding + "  ");
    }
    return line.toString();
  }
}
