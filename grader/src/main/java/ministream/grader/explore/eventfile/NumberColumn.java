package ministream.grader.explore.eventfile;

import static ministream.grader.explore.eventfile.BadRow.quoted;
import static ministream.grader.explore.eventfile.DecimalMark.COMMA;
import static ministream.grader.explore.eventfile.DecimalMark.POINT;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.explore.eventfile.Table.Cell;

/**
 * Reads a column's numbers exactly. The first number with a decimal mark sets the column's mark.
 */
final class NumberColumn {
  private static final int LONGEST = 100;
  private static final int DIGITS_IN_A_LONG = 18;

  /** Wide enough for any double, while a sum of two numbers stays short. */
  private static final int LARGEST_EXPONENT = 400;

  private static final Pattern WITH_POINT = form("\\.", ",");
  private static final Pattern WITH_COMMA = form(",", "\\.");

  private final DecimalMark usual;
  private Optional<DecimalMark> settled;

  /**
   * A column that has not shown a number yet.
   *
   * @param usual the mark that goes with the file's separator
   */
  NumberColumn(Optional<DecimalMark> given, DecimalMark usual) {
    this.settled = given;
    this.usual = usual;
  }

  /** Thousands come in threes, or in twos before the last three, as in India. */
  private static Pattern form(String mark, String grouping) {
    String whole =
        "\\d+|[1-9]\\d{0,2}(?:G\\d{3})+|[1-9]\\d?(?:G\\d\\d)+G\\d{3}"
            .replace("G", "[ '’" + grouping + "]");
    return Pattern.compile(
        "[+-]?(?:(?:" + whole + ")(?:" + mark + "\\d*)?|" + mark + "\\d+)(?:[eE][+-]?\\d{1,9})?");
  }

  /** The common case needs no pattern: a few digits, with a point if that is known to be right. */
  BigDecimal read(Cell cell) throws BadRow {
    String text = cell.text();
    boolean pointAllowed = cell.isNumber() || settled.orElse(COMMA) == POINT;
    int first = text.startsWith("-") ? 1 : 0;
    long digits = 0;
    int scale = 0;
    for (int at = first; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next >= '0' && next <= '9' && at < DIGITS_IN_A_LONG) {
        digits = digits * 10 + (next - '0');
      } else if (next == '.' && pointAllowed && at > first) {
        pointAllowed = false;
        scale = text.length() - 1 - at;
      } else {
        return readAnyForm(cell);
      }
    }
    return text.length() == first
        ? readAnyForm(cell)
        : BigDecimal.valueOf(first == 0 ? digits : -digits, scale);
  }

  private BigDecimal readAnyForm(Cell cell) throws BadRow {
    if (cell.text().length() > LONGEST) {
      throw new BadRow(
          quoted(cell.text()) + " is over the limit of " + LONGEST + " characters for a number");
    }
    try {
      BigDecimal number = new BigDecimal(cell.isNumber() ? cell.text() : plain(cell.text()));
      if (Math.abs((long) number.scale()) <= LARGEST_EXPONENT) {
        return number;
      }
    } catch (NumberFormatException beyondAnInt) {
      // Only the exponent can cause this, as the rest of the number has been checked.
    }
    throw new BadRow(
        quoted(cell.text()) + " has an exponent over the limit of " + LARGEST_EXPONENT);
  }

  private String plain(String written) throws BadRow {
    // Not NFKC for the whole text, which would turn 10² into 102.
    String text =
        Normalizer.normalize(written.replaceAll("\\p{No}", "?"), Normalizer.Form.NFKC)
            .replace('−', '-')
            .strip();
    List<DecimalMark> fitting =
        Stream.of(POINT, COMMA)
            .filter(mark -> (mark == POINT ? WITH_POINT : WITH_COMMA).matcher(text).matches())
            .toList();
    if (fitting.isEmpty()) {
      throw new BadRow(quoted(written) + " is not a number");
    }
    if (settled.isEmpty() && (text.contains(".") || text.contains(","))) {
      settled = Optional.of(fitting.size() == 1 ? fitting.get(0) : usualMarkOf(text));
    }
    DecimalMark mark = settled.orElse(POINT);
    if (!fitting.contains(mark)) {
      throw new BadRow(
          "%s does not fit the column's decimal %s; if that is the wrong mark, give --decimal-mark"
              .formatted(quoted(written), mark.name().toLowerCase(Locale.ROOT)));
    }
    return text.replaceAll(mark == POINT ? "[ '’,]" : "[ '’.]", "").replace(',', '.');
  }

  /** For a number such as 1,234, with nothing before it to go by. */
  private DecimalMark usualMarkOf(String text) throws BadRow {
    if (!text.contains(usual == POINT ? "." : ",")) {
      throw new BadRow.Ambiguous(
          quoted(text) + " could have thousands or decimals; give --decimal-mark point or comma");
    }
    return usual;
  }
}
