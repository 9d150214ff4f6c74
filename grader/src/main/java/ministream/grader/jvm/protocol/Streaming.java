package ministream.grader.jvm.protocol;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Literal;
import ministream.window.EmissionType;

/**
 * The messages of {@code de run}. Each request is answered with {@link Results} of a limited size,
 * so a slow reader of the results holds up the engine and nothing piles up between them.
 */
public interface Streaming extends Serializable {
  /** A row that has no processing time. */
  long NO_TICK = Long.MIN_VALUE;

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

  /** Builds the pipeline. */
  record Open(Job job, long delay, Aggregate aggregate) implements Streaming {
    /** The same job from slices, if it can be run so. Every aggregate merges in any order. */
    public Open slicedIfPossible() {
      Job sliced =
          new Job(job.layout().inSlices(), job.allowedLateness(), job.mode(), job.trigger());
      return job.canBeSliced() ? new Open(sliced, delay, aggregate) : this;
    }
  }

  /** Events, column by column: arrays are serialised many times faster than an object a row. */
  @SuppressWarnings("ArrayRecordComponent") // It is made, sent and read once, and never compared.
  record Rows(String[] keys, long[] times, String[] values, long[] ticks) implements Streaming {}

  /** Processing time has moved while the input was quiet. */
  record Quiet(long now) implements Streaming {}

  /** The input has ended. */
  record End() implements Streaming {}

  /** Asks for the rest of what the last request caused. */
  record More() implements Streaming {}

  /** What a request caused, in order, and whether there is {@link More}. */
  record Results(List<Output> outputs, boolean more) implements Streaming {}

  /** Something that an element of the input caused. */
  sealed interface Output extends Serializable {
    /** Which of the request's rows that was, or 0 if the request had none. */
    int row();
  }

  /** The elements that one row can become, in their order. */
  enum Cause {
    TICK,
    EVENT,
    WATERMARK
  }

  /**
   * An emission.
   *
   * @param events how many the result covers
   */
  record Firing(
      int row,
      Cause cause,
      String key,
      long start,
      long end,
      EmissionType type,
      String result,
      long events,
      long sequence,
      boolean isFinal)
      implements Output {}

  /** The event joined no pane: it was late, or else unassigned. */
  record Diversion(int row, boolean late) implements Output {}

  /** Stage code threw, and nothing follows. */
  record Failure(int row, String explanation) implements Output {}

  /** A key as it is sorted: whole numbers by size, and before any text. */
  static Literal keyOf(String text) {
    int first = text.startsWith("-") ? 1 : 0;
    boolean whole = text.length() > first;
    for (int at = first; whole && at < text.length(); at++) {
      whole = text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }
    return new Literal(whole ? Literal.Kind.NUMBER : Literal.Kind.TEXT, text);
  }
}
