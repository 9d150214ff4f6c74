package ministream.grader.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes the table of a {@code Comparison} narrower. It reads the table from a message, because a
 * failure with a very large table keeps only its text.
 */
final class Tables {
  /** The groups are the titles of the three columns after the number, and then all the rows. */
  private static final Pattern TABLE =
      Pattern.compile("(?m)^ *# +(input) +(expected) +(\\S.*)((?:\n.+)*+)");

  /** A comma between two outputs. The comma in "[1, 2]" is within one output. */
  private static final Pattern COMMA = Pattern.compile(", (?![^\\[\\]()]*+[\\])])");

  private static final String MARK = "<- first difference";
  private static final String MARK_BELOW = "^ first difference";

  private record Row(String number, String input, List<String> expected, List<String> actual) {}

  private final List<Row> rows = new ArrayList<>();
  private int marked = -1;

  private Tables(MatchResult table) {
    int input = table.start(1) - table.start();
    int expected = table.start(2) - table.start();
    int actual = table.start(3) - table.start();
    for (String text : table.group().split("\n", -1)) {
      String line = text.replace(MARK, "") + " ".repeat(actual);
      if (!line.substring(0, expected).isBlank()) {
        String number = line.substring(0, input).stripTrailing();
        String label = line.substring(input, expected).strip();
        rows.add(new Row(number, label, new ArrayList<>(), new ArrayList<>()));
      }
      rows.get(rows.size() - 1).expected().addAll(outputs(line.substring(expected, actual)));
      rows.get(rows.size() - 1).actual().addAll(outputs(line.substring(actual)));
      marked = text.endsWith(MARK) ? rows.size() - 1 : marked;
    }
    if (marked >= 0) {
      List<String> outputs = rows.get(marked).actual();
      int differing = Arrays.mismatch(rows.get(marked).expected().toArray(), outputs.toArray());
      outputs.add(Math.min(differing + 1, outputs.size()), MARK_BELOW);
    }
  }

  /** The message, with each table in it that is too wide laid out again. */
  static String fitted(String message, int width) {
    return TABLE
        .matcher(message)
        .replaceAll(
            table ->
                Matcher.quoteReplacement(
                    fits(table.group(), width) ? table.group() : new Tables(table).text(width)));
  }

  private static boolean fits(String table, int width) {
    return table.lines().allMatch(line -> line.length() <= width);
  }

  private static List<String> outputs(String cell) {
    return cell.isBlank() ? List.of() : List.of(COMMA.split(cell.strip(), -1));
  }

  private String text(int width) {
    String columns = inColumns();
    return fits(columns, width) ? columns : stacked();
  }

  /** The same columns, with one output on each line. */
  private String inColumns() {
    String layout =
        column(row -> Stream.of(row.number()))
            + column(row -> Stream.of(row.input()))
            + column(row -> row.expected().stream())
            + "%s";
    List<String> lines = new ArrayList<>();
    for (Row row : rows) {
      for (int at = 0; at == 0 || at < row.expected().size() || at < row.actual().size(); at++) {
        String line =
            layout.formatted(
                at == 0 ? row.number() : "",
                at == 0 ? row.input() : "",
                at < row.expected().size() ? row.expected().get(at) : "",
                at < row.actual().size() ? row.actual().get(at) : "");
        lines.add(line.stripTrailing());
      }
    }
    return String.join("\n", lines);
  }

  private String column(Function<Row, Stream<String>> cells) {
    return "%-" + (rows.stream().flatMap(cells).mapToInt(String::length).max().orElse(0) + 2) + "s";
  }

  /** Each input on a line of its own, with the outputs below it. */
  private String stacked() {
    List<String> lines = new ArrayList<>();
    String layout = column(row -> Stream.of(row.number())) + "%s";
    for (Row row : rows.subList(1, rows.size())) {
      lines.add(layout.formatted(row.number(), row.input()));
      if (row.expected().equals(row.actual())) {
        addCell(lines, "both", row.expected());
      } else {
        addCell(lines, "expected", row.expected());
        addCell(lines, rows.get(0).actual().get(0), row.actual());
      }
    }
    return String.join("\n", lines);
  }

  private static void addCell(List<String> lines, String title, List<String> outputs) {
    List<String> shown =
        outputs.isEmpty() && !title.equals("both") ? List.of("(nothing)") : outputs;
    for (int at = 0; at < shown.size(); at++) {
      lines.add("     %-8s  %s".formatted(at == 0 ? title : "", shown.get(at)));
    }
  }
}
