package ministream.watermark;

import java.util.OptionalLong;

/**
 * An operator's view of event time: the highest watermark so far. A new clock has no watermark at
 * all, which is not the same as one at {@code Long.MIN_VALUE}.
 */
public final class EventTimeClock {
  // >>> exercise 3.1 members
  private boolean started;
  private long watermark;

  // <<< exercise 3.1

  /**
   * Moves the clock forward, but never back.
   *
   * @return whether it moved; the first watermark always moves it
   */
  public boolean advanceTo(long time) {
    // >>> exercise 3.1
    if (hasReached(time)) {
      return false;
    }
    started = true;
    watermark = time;
    return true;
    // <<< exercise 3.1
  }

  /** Whether there is a watermark, and it is at or beyond this time. */
  public boolean hasReached(long time) {
    // >>> exercise 3.1
    return started && time <= watermark;
    // <<< exercise 3.1
  }

  /** The watermark, if there has been one. */
  public OptionalLong current() {
    // >>> exercise 3.1
    return started ? OptionalLong.of(watermark) : OptionalLong.empty();
    // <<< exercise 3.1
  }
}
