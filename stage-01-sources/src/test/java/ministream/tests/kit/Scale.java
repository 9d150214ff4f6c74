package ministream.tests.kit;

import java.util.SplittableRandom;

/**
 * The size of a random trial's numbers. A trial is made up in small numbers, so that events often
 * fall exactly on a boundary, and a scale stretches them without changing their order.
 */
public enum Scale {
  SMALL(0, 1, ""),
  EPOCH_SECONDS(
      1_700_000_000_000L,
      1000,
      "epoch milliseconds. Look for an int, or for == between boxed Longs"),
  INT_LIMITS(0, 1, "times near 2^31, on both sides of zero. Look for a sum of ints") {
    @Override
    long stretch(long small) {
      return small < 0 ? Integer.MIN_VALUE + 20L + small : Integer.MAX_VALUE - 20L + small;
    }
  },
  WEEKS(
      2811 * Scale.WEEK,
      Scale.WEEK,
      "spans of weeks. Look for an int, which holds only 24 days of milliseconds"),
  HUGE(0, 1_000_000_000_000_003L, "numbers past 2^53. Look for a double or a float"),
  LIMITS(0, 1, "times near 2^60, on both sides of zero. Look for an int or a double") {
    @Override
    long stretch(long small) {
      return small < 0 ? -LIMIT + ROOM + small : LIMIT - ROOM + small;
    }
  },
  POWERS_OF_TWO(0, 1L << 32, "multiples of 2^32. Look for an int, a mask or a shift"),
  /** Beyond the graded range, so for the tests of supplied code only. */
  EVERY_LONG(0, 1, "times near both limits of long. Look for a sum or difference that overflows") {
    @Override
    long stretch(long small) {
      return small < 0 ? Long.MIN_VALUE + ROOM + small : Long.MAX_VALUE - ROOM + small;
    }
  };

  /**
   * The graded range: no graded test has a time or a span beyond this either way, apart from {@code
   * Watermark.END} and a lateness of {@code Long.MAX_VALUE}. A sum of a few such numbers fits a
   * {@code long}.
   */
  public static final long LIMIT = 1L << 60;

  /** A day in milliseconds. */
  public static final long DAY = 24 * 60 * 60 * 1000L;

  /** A week in milliseconds. */
  public static final long WEEK = 7 * DAY;

  /** Keeps every window, delay and lateness of a small trial within the limit. */
  private static final long ROOM = 100_000;

  private final long origin;
  private final long unit;
  private final String suspects;

  Scale(long origin, long unit, String suspects) {
    this.origin = origin;
    this.unit = unit;
    this.suspects = suspects;
  }

  /** A small time at this scale. Where that leaves room, it is often moved by one. */
  public long time(long small, SplittableRandom random) {
    return stretch(small) + (unit > 1 && random.nextBoolean() ? random.nextLong(-1, 2) : 0);
  }

  /** A small size, delay or offset at this scale. */
  public long span(long small) {
    return small * unit;
  }

  long stretch(long small) {
    return origin + span(small);
  }

  /** What it means that a trial fails at this scale and at no smaller one. */
  String lesson() {
    return "It passes with small numbers, but not with " + suspects + ".";
  }
}
