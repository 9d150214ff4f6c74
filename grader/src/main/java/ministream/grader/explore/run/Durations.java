package ministream.grader.explore.run;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as the command line has them, such as {@code 500ms}. */
public final class Durations {
  /** Small enough that a time plus a window and its lateness still fits a long. */
  static final long LONGEST = 1_000_000_000_000_000_000L;

  private static final Pattern FORM =
      Pattern.compile("(-?\\d{1,30}(?:\\.\\d{1,30})?) ?(ms|s|m|h|d)");
  private static final List<Unit> UNITS =
      List.of(
          new Unit("d", 86_400_000),
          new Unit("h", 3_600_000),
          new Unit("m", 60_000),
          new Unit("s", 1000),
          new Unit("ms", 1));

  private record Unit(String name, long millis) {}

  private Durations() {}

  /**
   * In milliseconds.
   *
   * @throws IllegalArgumentException if it is no duration, with a message for the user
   */
  public static long parse(String text) {
    if (text.equals("0")) {
      return 0;
    }
    // 1M could be a month, so it is the one capital that is not understood.
    Matcher parts = FORM.matcher(text.endsWith("M") ? text : text.strip().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a duration such as 500ms, 5s, 1m, 1h, 1d or 0");
    }
    Unit unit =
        UNITS.stream()
            .filter(known -> known.name().equals(parts.group(2)))
            .findFirst()
            .orElseThrow();
    BigDecimal millis = new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit.millis()));
    if (millis.stripTrailingZeros().scale() > 0) {
      throw new IllegalArgumentException("'" + text + "' is not a whole number of milliseconds");
    }
    if (millis.abs().compareTo(BigDecimal.valueOf(LONGEST)) > 0) {
      throw new IllegalArgumentException("'" + text + "' is over the limit of " + LONGEST + "ms");
    }
    return millis.longValueExact();
  }

  /** In the largest unit that is exact, as {@link #parse} takes it. */
  public static String write(long millis) {
    Unit unit =
        UNITS.stream().filter(known -> millis % known.millis() == 0).findFirst().orElseThrow();
    return millis == 0 ? "0" : millis / unit.millis() + unit.name();
  }
}
