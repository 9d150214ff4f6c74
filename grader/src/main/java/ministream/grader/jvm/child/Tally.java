package ministream.grader.jvm.child;

import java.math.BigDecimal;
import ministream.grader.jvm.protocol.Streaming.Aggregate;

/** A pane's values, folded into constant memory. It never changes, so it is its own snapshot. */
record Tally(long count, BigDecimal folded) {
  static final Tally EMPTY = new Tally(0, BigDecimal.ZERO);

  Tally add(Aggregate aggregate, BigDecimal value) {
    return new Tally(
        count + 1,
        switch (aggregate) {
          case COUNT -> folded;
          case SUM, MEAN -> folded.add(value);
          case MIN -> count == 0 ? value : folded.min(value);
          case MAX -> count == 0 ? value : folded.max(value);
        });
  }

  BigDecimal result(Aggregate aggregate) {
    return switch (aggregate) {
      case COUNT -> BigDecimal.valueOf(count);
      case SUM, MIN, MAX -> folded;
      // Only a faulty engine fires an empty pane, and its fault should show as a wrong result.
      case MEAN -> folded.divide(BigDecimal.valueOf(Math.max(1, count)), Aggregate.MEAN_PRECISION);
    };
  }
}
