package ministream.window;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import ministream.source.Millis;

/**
 * Windows of one size, a new one every {@code slide}. They overlap if the slide is less than the
 * size, and leave gaps if it is more.
 */
public final class SlidingWindows implements WindowAssigner, NamedAssigner {
  /** Each event is folded into each of its windows, so more than this is surely a mistake. */
  private static final int MOST_WINDOWS_PER_EVENT = 10_000;

  private final long size;
  private final long slide;
  private final long offset;

  SlidingWindows(long size, long slide, long offset, int mostWindowsPerEvent) {
    this.size = Require.positive(size, "size");
    this.slide = Require.positive(slide, "slide");
    this.offset = offset;
    long overlap = (size - 1) / slide + 1;
    if (overlap > mostWindowsPerEvent) {
      throw new IllegalArgumentException(
          "size %s with slide %s puts an event in %s windows; the limit is %s"
              .formatted(size, slide, overlap, mostWindowsPerEvent));
    }
  }

  /** Windows that start at the multiples of {@code slide}. */
  public static SlidingWindows of(long size, long slide) {
    return of(size, slide, 0);
  }

  /** Windows that start at {@code offset} plus the multiples of {@code slide}. */
  public static SlidingWindows of(long size, long slide, long offset) {
    return new SlidingWindows(size, slide, offset, MOST_WINDOWS_PER_EVENT);
  }

  /** As {@link #of(long, long)}, for timestamps in milliseconds. */
  public static SlidingWindows of(Duration size, Duration slide) {
    return of(size, slide, Duration.ZERO);
  }

  /** As {@link #of(long, long, long)}, for timestamps in milliseconds. */
  public static SlidingWindows of(Duration size, Duration slide, Duration offset) {
    return of(Millis.of(size, "size"), Millis.of(slide, "slide"), Millis.of(offset, "offset"));
  }

  /** Every window that holds the timestamp, which is none if it lies in a gap. */
  @Override
  public List<Window> assign(long timestamp) {
    // >>> exercise 4.2
    long sinceNewest =
        Math.floorMod(Math.floorMod(timestamp, slide) - Math.floorMod(offset, slide), slide);
    if (sinceNewest >= size) {
      return List.of();
    }
    // Each window before the newest starts a slide earlier. This many of them still reach us.
    int older = (int) ((size - 1 - sinceNewest) / slide);
    List<Window> windows = new ArrayList<>(older + 1);
    for (int back = older; back >= 0; back--) {
      windows.add(Window.around(timestamp, sinceNewest + back * slide, size));
    }
    return windows;
    // <<< exercise 4.2
  }

  @Override
  public String toString() {
    return "sliding windows of size " + size + ", slide " + slide + ", offset " + offset;
  }
}
