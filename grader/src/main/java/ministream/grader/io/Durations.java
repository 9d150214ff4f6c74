package ministream.grader.io;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as the command line has them, such as {@code 500ms}. */
public final class Durations {
  /** Small enough that a time plus a window and its lateness still fits a long. */
  public static final long LONGEST = 1_000_000_000_000_000_000L;

  private static final Pattern FORM =
      Pattern.compile("(-?\\d{1,30}(?:\\.\\d{1,30})?) ?(ms|s|m|h|d)");
  private static final Map<String, Long> UNITS =
      Map.of("d", 86_400_000L, "h", 3_600_000L, "m", 60_000L, "s", 1000L, "ms", 1L);

  private Durations() {}

  /**
   * An option's value in milliseconds.
   *
   * @throws BadInput if it is no duration, or is below the least
   */
  public static long parse(String option, String text, long least) {
    // 1M could be a month, so it is the one capital that is not understood.
    String plain = text.endsWith("M") ? text : text.strip().toLowerCase(Locale.ROOT);
    Matcher parts = FORM.matcher(text.equals("0") ? "0s" : plain);
    String given = option + ": '" + text + "'";
    if (!parts.matches()) {
      throw new BadInput(given + " is not a duration such as 500ms, 5s, 1m, 1h, 1d or 0");
    }
    BigDecimal millis =
        new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(UNITS.get(parts.group(2))));
    if (millis.stripTrailingZeros().scale() > 0) {
      throw new BadInput(given + " is not a whole number of milliseconds");
    }
    if (millis.abs().compareTo(BigDecimal.valueOf(LONGEST)) > 0) {
      throw new BadInput(given + " is over the limit of " + LONGEST + "ms");
    }
    if (millis.longValue() < least) {
      throw new BadInput("%s must be at least %s, but is %s".formatted(option, write(least), text));
    }
    return millis.longValue();
  }

  /** In the largest unit that is exact, as {@link #parse} takes it. */
  public static String write(long millis) {
    Map.Entry<String, Long> unit =
        UNITS.entrySet().stream()
            .filter(known -> millis % known.getValue() == 0)
            .max(Map.Entry.comparingByValue())
            .orElseThrow();
    return millis == 0 ? "0" : millis / unit.getValue() + unit.getKey();
  }
}
