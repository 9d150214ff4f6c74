package ministream.window;

import ministream.watermark.EventTimeClock;

/** Says whether a window is due or has expired, by the watermark now in force. */
final class WindowClock {
  private final EventTimeClock eventTime = new EventTimeClock();
  private final long allowedLateness;

  WindowClock(long allowedLateness) {
    this.allowedLateness = allowedLateness;
  }

  /** Takes a watermark, and returns whether it moved event time forward. */
  boolean advanceTo(long watermark) {
    return eventTime.advanceTo(watermark);
  }

  /** The watermark now in force. There has been one. */
  long watermark() {
    return eventTime.current().orElseThrow();
  }

  /** Whether no more of the window's events are expected, so that it is time for its result. */
  boolean isDue(Window window) {
    // >>> exercise 4.3
    return eventTime.hasReached(window.end());
    // <<< exercise 4.3
  }

  /** Whether the window is closed for good. With no allowed lateness, that is once it is due. */
  boolean hasExpired(Window window) {
    return allowedLateness == 0 ? isDue(window) : hasRunOutOfLateness(window);
  }

  /** Whether the window has been due for all of its allowed lateness, which is above zero here. */
  private boolean hasRunOutOfLateness(Window window) {
    // >>> exercise 4.4
    // A sum that wrapped round would lie in the far past, and expire the window at once.
    boolean overflows = window.end() > Long.MAX_VALUE - allowedLateness;
    return eventTime.hasReached(overflows ? Long.MAX_VALUE : window.end() + allowedLateness);
    // <<< exercise 4.4
  }
}
