package ministream.tests.report;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;

/**
 * An input beside what should have come out and what did.
 *
 * @param input a label for each element of the input
 * @param expected what each element should cause, and in one more entry the end of the input
 * @param actual what each element did cause, likewise
 * @param note goes below the table, unless it is empty
 */
public record Comparison(
    List<String> input, List<List<String>> expected, List<List<String>> actual, String note)
    implements Serializable {
  static final int MOST_ROWS = 40;
  private static final int CELL_WIDTH = 44;
  private static final int MOST_LINES_IN_A_CELL = 8;

  /** For two sides that agree. Nobody reads that table, so it is left blank. */
  public static Comparison agreeing(int length) {
    List<List<String>> same = Collections.nCopies(length + 1, List.of());
    return new Comparison(Collections.nCopies(length, ""), same, same, "");
  }

  /** The first row in which the two differ. */
  public OptionalInt firstDifference() {
    for (int row = 0; row <= input.size(); row++) {
      if (!expected.get(row).equals(actual.get(row))) {
        return OptionalInt.of(row);
      }
    }
    return OptionalInt.empty();
  }

  /** The table, with the first difference marked. A long one shows the rows that lead up to it. */
  public String table(String actualTitle) {
    return table(actualTitle, firstDifference().orElse(-1));
  }

  /** The same, where the caller knows the first row that differs. */
  public String table(String actualTitle, int marked) {
    int from = Math.max(0, marked + 3 - MOST_ROWS);
    int to = Math.min(input.size(), from + MOST_ROWS - 1);
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("#", "input", "expected", actualTitle, ""));
    if (from > 0) {
      lines.add(List.of("", "(" + from + " more)", "", "", ""));
    }
    for (int row = from; row <= to; row++) {
      addRow(lines, row, row == marked);
    }
    if (to < input.size()) {
      lines.add(List.of("", "(and more)", "", "", ""));
    }
    return aligned(lines) + (note.isEmpty() ? "" : "\n\n  " + note);
  }

  private void addRow(List<List<String>> lines, int row, boolean marked) {
    boolean end = row == input.size();
    List<String> left = wrapped(expected.get(row), CELL_WIDTH, MOST_LINES_IN_A_CELL);
    List<String> right = wrapped(actual.get(row), CELL_WIDTH, MOST_LINES_IN_A_CELL);
    int height = Math.max(end ? 0 : 1, Math.max(left.size(), right.size()));
    int differing = Math.max(0, Arrays.mismatch(left.toArray(), right.toArray()));
    for (int line = 0; line < height; line++) {
      boolean first = line == 0;
      String nothing = first && marked ? "(nothing)" : "";
      lines.add(
          List.of(
              first && !end ? String.valueOf(row) : "",
              !first ? "" : end ? "end of input" : input.get(row),
              line < left.size() ? left.get(line) : nothing,
              line < right.size() ? right.get(line) : nothing,
              marked && line == differing ? "<- first difference" : ""));
    }
  }

  static List<String> wrapped(List<String> outputs, int width, int mostLines) {
    List<String> lines = new ArrayList<>();
    for (String output : outputs) {
      int last = lines.size() - 1;
      if (last >= 0 && lines.get(last).length() + output.length() + 2 <= width) {
        lines.set(last, lines.get(last) + ", " + output);
      } else if (lines.size() == mostLines) {
        lines.add("(" + outputs.size() + " in all)");
        break;
      } else {
        lines.add(output);
      }
    }
    return lines;
  }

  private static String aligned(List<List<String>> lines) {
    StringJoiner table = new StringJoiner("\n");
    for (List<String> line : lines) {
      StringBuilder text = new StringBuilder();
      for (int column = 0; column < line.size(); column++) {
        String cell = line.get(column);
        text.append("  ").append(cell).append(" ".repeat(width(lines, column) - cell.length()));
      }
      table.add(text.toString().stripTrailing());
    }
    return table.toString();
  }

  private static int width(List<List<String>> lines, int column) {
    return lines.stream().mapToInt(line -> line.get(column).length()).max().orElse(0);
  }
}
