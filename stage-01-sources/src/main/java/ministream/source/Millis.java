package ministream.source;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;

/**
 * The engine's time is a plain {@code long}. Where {@code java.time} is used, it is milliseconds.
 */
public final class Millis {
  private static final int NANOS_PER_MILLI = 1_000_000;

  private Millis() {}

  /** Milliseconds since the epoch, rounded down: the millisecond in which the instant lies. */
  public static long of(Instant instant) {
    try {
      return instant.toEpochMilli();
    } catch (ArithmeticException e) {
      throw new IllegalArgumentException(instant + " does not fit a long of milliseconds", e);
    }
  }

  /**
   * A duration in milliseconds. One that would have to be rounded is refused.
   *
   * @param name what the duration is for, to be named in an error
   */
  public static long of(Duration duration, String name) {
    Objects.requireNonNull(duration, name);
    if (duration.toNanosPart() % NANOS_PER_MILLI != 0) {
      throw new IllegalArgumentException(name + " is finer than a millisecond: " + duration);
    }
    try {
      return duration.toMillis();
    } catch (ArithmeticException e) {
      throw new IllegalArgumentException(
          name + " does not fit a long of milliseconds: " + duration, e);
    }
  }
}
