package ministream.tests.jobs;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A need that a job has missed.
 *
 * @param at when it showed on the shop's clock, or {@link #AT_THE_END}
 * @param subject what was wrong, such as "the line for 08:00:00"
 * @param advice what else was seen, and where to look. It names no cause that was not seen.
 */
record Miss(Need need, long at, String subject, String expected, String yours, String advice) {
  static final long AT_THE_END = Long.MAX_VALUE;

  private static final Pattern PLAIN_WORD = Pattern.compile("[a-z]{2,}");

  /** The needs that the lesson has in bold, after the one that goes without saying. */
  enum Need {
    NO_EXCEPTION,
    RIGHT,
    NEARLY_COMPLETE,
    ON_YOUR_ENGINE,
    PROMPT,
    FRESH,
    SPARING,
    SMALL,
    ONE_ALERT,
    DEAD_LETTERS;

    /** Whether a job may miss it for lack of a watermark. */
    boolean hangsOnWatermarks() {
      return this != SPARING && this != ON_YOUR_ENGINE;
    }

    /** As in the lesson. */
    String title() {
      return '"' + name().toLowerCase(Locale.ROOT).replace('_', ' ') + '"';
    }
  }

  /** Whether it says that something came too soon or too late. */
  boolean isTimed() {
    return at != AT_THE_END && need != Need.NO_EXCEPTION;
  }

  /** A name, in quotes unless it is a plain word. */
  static String quoted(String name) {
    return PLAIN_WORD.matcher(String.valueOf(name)).matches() ? name : '"' + name + '"';
  }

  /** A text in lines that fit a terminal. */
  static String wrapped(String text) {
    return text.replaceAll("(?=.{77})(.{1,76}) ", "$1\n");
  }
}
