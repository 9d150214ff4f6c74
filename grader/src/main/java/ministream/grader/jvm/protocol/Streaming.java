package ministream.grader.jvm.protocol;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/**
 * The pipeline of {@code de run}, as the rest of de sees it. A learner's stages have a class loader
 * of their own, so nothing here may name a class of the stages or of their tests.
 */
public interface Streaming {
  /**
   * Builds the pipeline.
   *
   * @param job a {@code Job}, made from the classes of the pipeline's own loader
   */
  void start(Object job, long delay, Aggregate aggregate, Listener listener);

  /** Sends a row. What it causes reaches the listener before this returns. */
  void push(String key, long time, BigDecimal value);

  /** Moves processing time on. */
  void tick(long now);

  /** Ends the input, which sends the final watermark. */
  void end();

  /** Gets all that comes out of the pipeline. */
  interface Listener {
    void fired(Firing firing);

    /** The row joined no pane: it was late, or else unassigned. */
    void diverted(boolean late);
  }

  /**
   * An emission.
   *
   * @param byWatermark whether a watermark caused it, and not the row or the tick itself
   * @param type the name of an {@code EmissionType}
   * @param events how many events the result covers
   */
  record Firing(
      boolean byWatermark,
      String key,
      long start,
      long end,
      String type,
      String result,
      long events,
      long sequence,
      boolean isFinal) {}

  /** What is computed from a pane's values. */
  enum Aggregate {
    COUNT,
    SUM,
    MIN,
    MAX,
    MEAN;

    /** A mean is the one result that cannot be exact. */
    public static final MathContext MEAN_PRECISION = MathContext.DECIMAL64;

    /** A result as it is printed, the same however the file spelt its numbers. */
    public static String written(BigDecimal result) {
      return result.stripTrailingZeros().toPlainString();
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether a key is a whole number. Such keys sort by size, and before any text. */
  static boolean isWholeNumber(String key) {
    int first = key.startsWith("-") ? 1 : 0;
    boolean whole = key.length() > first;
    for (int at = first; whole && at < key.length(); at++) {
      whole = key.charAt(at) >= '0' && key.charAt(at) <= '9';
    }
    return whole;
  }
}
