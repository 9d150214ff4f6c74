package ministream.window;

import java.util.ArrayList;
import java.util.List;

/**
 * Where windows and their slices lie. The size and the slide are positive; the offset, like a
 * timestamp, may be any {@code long}. {@code Window.around} builds a window without overflow.
 */
record SliceGrid(long size, long slide, long offset) {
  // >>> exercise 4.8 members
  boolean isInGap(long time) {
    return sinceLastStart(time) >= size;
  }

  /** The last window that holds a time, which is not in a gap. */
  Window newestHolding(long time) {
    return Window.around(time, sinceLastStart(time), size);
  }

  /** The first window that ends after a time. Outside a gap, it is the oldest that holds it. */
  Window firstEndingAfter(long time) {
    long sinceStart = sinceLastStart(time);
    long slidesBack = Math.floorDiv(size - 1 - sinceStart, slide);
    return Window.around(time, sinceStart + slidesBack * slide, size);
  }

  /** The windows that end after one time, and at or before another. */
  List<Window> endingBetween(long after, long upTo) {
    List<Window> windows = new ArrayList<>();
    while (after < upTo && firstEndingAfter(after).end() <= upTo) {
      Window window = firstEndingAfter(after);
      windows.add(window);
      after = window.end();
    }
    return windows;
  }

  /** Each slide is cut where a window starts and where one ends. The time is not in a gap. */
  Window sliceHolding(long time) {
    long sinceStart = sinceLastStart(time);
    long cut = size % slide;
    return sinceStart < cut
        ? Window.around(time, sinceStart, cut)
        : Window.around(time, sinceStart - cut, slide - cut);
  }

  private long sinceLastStart(long time) {
    return Math.floorMod(Math.floorMod(time, slide) - Math.floorMod(offset, slide), slide);
  }

  // <<< exercise 4.8
}
