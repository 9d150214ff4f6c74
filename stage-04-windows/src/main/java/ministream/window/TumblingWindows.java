package ministream.window;

import java.time.Duration;
import java.util.List;
import ministream.source.Millis;

/** Windows of one size, laid end to end, so that every timestamp lies in exactly one. */
public final class TumblingWindows implements WindowAssigner, NamedAssigner {
  private final long size;
  private final long offset;

  private TumblingWindows(long size, long offset) {
    this.size = Require.positive(size, "size");
    this.offset = offset;
  }

  /** Windows that start at the multiples of {@code size}. */
  public static TumblingWindows of(long size) {
    return of(size, 0);
  }

  /** Windows that start at {@code offset} plus the multiples of {@code size}. */
  public static TumblingWindows of(long size, long offset) {
    return new TumblingWindows(size, offset);
  }

  /** As {@link #of(long)}, for timestamps in milliseconds. */
  public static TumblingWindows of(Duration size) {
    return of(size, Duration.ZERO);
  }

  /** As {@link #of(long, long)}, for timestamps in milliseconds. */
  public static TumblingWindows of(Duration size, Duration offset) {
    return of(Millis.of(size, "size"), Millis.of(offset, "offset"));
  }

  /**
   * The one window that holds the timestamp. The timestamp and the offset may each be any {@code
   * long}. {@code Window.around} builds a window without overflow.
   */
  @Override
  public List<Window> assign(long timestamp) {
    // >>> exercise 4.1
    // This is floorMod(timestamp - offset, size), but that subtraction could overflow.
    long sinceStart =
        Math.floorMod(Math.floorMod(timestamp, size) - Math.floorMod(offset, size), size);
    return List.of(Window.around(timestamp, sinceStart, size));
    // <<< exercise 4.1
  }

  @Override
  public String toString() {
    return "tumbling windows of size " + size + ", offset " + offset;
  }
}
