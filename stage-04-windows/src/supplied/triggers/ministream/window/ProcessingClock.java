package ministream.window;

import java.util.OptionalLong;

/** Processing time: the largest tick so far. It starts to pass at the first one. */
final class ProcessingClock {
  private OptionalLong firstTick = OptionalLong.empty();
  private long now = Long.MIN_VALUE;

  void advanceTo(long tick) {
    if (firstTick.isEmpty()) {
      firstTick = OptionalLong.of(tick);
    }
    now = Math.max(now, tick);
  }

  /** A reading to give to {@link #elapsedSince} later. */
  long now() {
    return now;
  }

  /** The time since a reading. One that was taken before the first tick counts from that tick. */
  long elapsedSince(long reading) {
    long elapsed = now - Math.max(reading, firstTick.orElse(now));
    return elapsed < 0 ? Long.MAX_VALUE : elapsed; // Negative only if the difference overflowed.
  }

  /**
   * The time at which so much has elapsed since a reading, or the largest time if that is later.
   */
  long after(long reading, long elapsed) {
    long start = Math.max(reading, firstTick.orElse(now));
    return start > Long.MAX_VALUE - elapsed ? Long.MAX_VALUE : start + elapsed;
  }
}
