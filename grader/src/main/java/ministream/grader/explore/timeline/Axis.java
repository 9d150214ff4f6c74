package ministream.grader.explore.timeline;

import java.math.BigInteger;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import ministream.grader.explore.timeline.Picture.Band;
import ministream.grader.explore.timeline.Picture.Dot;

/**
 * The span of event time that is drawn, and its place in the picture. A time that is far from the
 * others is left off the axis, because it would leave no room for the rest.
 */
record Axis(long from, long to, double left, double width) {
  /** How far a time may lie from the middle events, as a multiple of their spread. */
  private static final int REACH = 6;

  /** Room at both ends, for the marks that lie on them or beyond. */
  private static final double MARGIN = 16;

  static Axis of(Picture picture, double left, double width) {
    long[] events = picture.dots().stream().mapToLong(Dot::time).sorted().toArray();
    long[] watermarks =
        picture.rows().stream()
            .flatMapToLong(row -> row.watermark().stream())
            .filter(time -> time < Long.MAX_VALUE)
            .toArray();
    long[] times = events.length > 0 ? events : watermarks.length > 0 ? watermarks : new long[] {0};
    long low = times[(times.length - 1) / 5];
    long high = times[(times.length - 1) * 4 / 5];
    double size =
        picture.bands().stream()
            .mapToDouble(band -> distance(band.window().start(), band.window().end()))
            .max()
            .orElse(10);
    double reach = REACH * Math.max(distance(low, high), size);
    LongSummaryStatistics span =
        LongStream.concat(LongStream.of(times), LongStream.of(watermarks))
            .filter(time -> distance(time, low) <= reach && distance(high, time) <= reach)
            .summaryStatistics();

    // Windows are shown whole, unless they are far longer than the span of their events.
    long first = span.getMin();
    long last = span.getMax();
    if (size <= REACH * Math.max(distance(first, last), 10)) {
      for (Band band : picture.bands()) {
        if (band.window().end() > first && band.window().start() <= last) {
          span.accept(band.window().start());
          span.accept(band.window().end());
        }
      }
    }
    long from = Math.min(span.getMin(), Long.MAX_VALUE - 1);
    return new Axis(from, Math.max(span.getMax(), from + 1), left, width);
  }

  /** The difference can overflow a long. Subtracting as doubles would lose a small one. */
  private static double distance(long from, long to) {
    return BigInteger.valueOf(to).subtract(BigInteger.valueOf(from)).doubleValue();
  }

  boolean holds(long time) {
    return from <= time && time <= to;
  }

  /** A time that is off the axis is put at the edge. */
  double x(long time) {
    if (!holds(time)) {
      return time < from ? left : right();
    }
    return left + MARGIN + (width - 2 * MARGIN) * distance(from, time) / distance(from, to);
  }

  double right() {
    return left + width;
  }

  /** Round times, far enough apart for their labels. */
  List<Long> ticks(Wording words) {
    long step = words.axisStep(1);
    while (true) {
      double pixels = (width - 2 * MARGIN) * (double) step / distance(from, to);
      if (pixels >= 30 || step == Long.MAX_VALUE) {
        List<Long> ticks = multiplesOf(step, words.axisShift());
        if (ticks.size() < 2
            || ticks.stream().allMatch(tick -> Svg.widthOf(words.time(tick)) + 14 <= pixels)) {
          return ticks.isEmpty() ? List.of(from) : ticks;
        }
      }
      step = words.axisStep((long) (step * 1.1 + 1));
    }
  }

  private List<Long> multiplesOf(long step, long shift) {
    long first =
        Math.floorDiv(from + shift, step) + (Math.floorMod(from + shift, step) == 0 ? 0 : 1);
    long last = Math.floorDiv(to + shift, step);
    return LongStream.rangeClosed(first, last).mapToObj(steps -> steps * step - shift).toList();
  }
}
