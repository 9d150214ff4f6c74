package ministream.grader.jvm.child;

import java.math.BigDecimal;
import ministream.grader.jvm.protocol.Streaming.Aggregate;

/** A pane's count, with its sum, least or largest value. It never changes, so it can be emitted. */
record Tally(long count, BigDecimal folded) {
  static final Tally EMPTY = new Tally(0, BigDecimal.ZERO);

  Tally add(Aggregate aggregate, BigDecimal value) {
    return merge(aggregate, new Tally(1, value));
  }

  Tally merge(Aggregate aggregate, Tally other) {
    if (count == 0 || other.count == 0) {
      return count == 0 ? other : this;
    }
    return new Tally(
        count + other.count,
        switch (aggregate) {
          case COUNT -> folded;
          case SUM, MEAN -> folded.add(other.folded);
          case MIN -> folded.min(other.folded);
          case MAX -> folded.max(other.folded);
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
