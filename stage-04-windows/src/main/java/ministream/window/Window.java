package ministream.window;

import java.time.Instant;

/** A span of event time that includes {@code start} and excludes {@code end}. */
public record Window(long start, long end) implements Comparable<Window> {
  /** Refuses a window that is empty. */
  public Window {
    if (end <= start) {
      throw new IllegalArgumentException(
          "a window must end after it starts, but is [" + start + "," + end + ")");
    }
  }

  /**
   * The window of this size that starts {@code sinceStart} before the timestamp. One whose bounds
   * do not fit a {@code long} is refused, where plain arithmetic would wrap round.
   */
  static Window around(long timestamp, long sinceStart, long size) {
    try {
      long start = Math.subtractExact(timestamp, sinceStart);
      return new Window(start, Math.addExact(start, size));
    } catch (ArithmeticException e) {
      throw doesNotFit(timestamp, e);
    }
  }

  static IllegalArgumentException doesNotFit(long timestamp, ArithmeticException cause) {
    return new IllegalArgumentException(
        "timestamp " + timestamp + " lies in a window whose bounds do not fit a long", cause);
  }

  /** The start, for timestamps in milliseconds since the epoch. */
  public Instant startInstant() {
    return Instant.ofEpochMilli(start);
  }

  /** The end, for timestamps in milliseconds since the epoch. */
  public Instant endInstant() {
    return Instant.ofEpochMilli(end);
  }

  /** Orders by start, then by end. */
  @Override
  public int compareTo(Window other) {
    return start != other.start ? Long.compare(start, other.start) : Long.compare(end, other.end);
  }

  @Override
  public String toString() {
    return "[" + start + "," + end + ")";
  }
}
