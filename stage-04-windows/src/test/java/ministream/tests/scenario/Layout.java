package ministream.tests.scenario;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import ministream.window.SlidingWindows;
import ministream.window.TumblingWindows;
import ministream.window.Window;
import ministream.window.WindowAssigner;

/** How windows lie along time. Tumbling ones have a slide equal to their size. */
public record Layout(boolean sliding, long size, long slide, long offset) implements Serializable {
  /** Past this, the stage refuses to build the assigner. */
  public static final int MOST_WINDOWS_PER_EVENT = 10_000;

  public static Layout tumbling(long size, long offset) {
    return new Layout(false, size, size, offset);
  }

  public static Layout sliding(long size, long slide, long offset) {
    return new Layout(true, size, slide, offset);
  }

  /** The most windows that hold one timestamp. */
  public long windowsPerEvent() {
    return (size - 1) / slide + 1;
  }

  /** The stage's own assigner. */
  public WindowAssigner assigner() {
    return sliding ? SlidingWindows.of(size, slide, offset) : TumblingWindows.of(size, offset);
  }

  /**
   * The oracle's answer, by start: it tries the windows near the timestamp one by one, in numbers
   * that cannot overflow.
   *
   * @throws ArithmeticException if one that holds it does not fit a {@code long}
   */
  public List<Window> windowsHolding(long timestamp) {
    BigInteger time = BigInteger.valueOf(timestamp);
    BigInteger step = BigInteger.valueOf(slide);
    BigInteger length = BigInteger.valueOf(size);
    BigInteger origin = BigInteger.valueOf(offset);
    BigInteger stepsToNearby = time.subtract(length).subtract(origin).divide(step);
    List<Window> windows = new ArrayList<>();
    for (BigInteger start = origin.add(stepsToNearby.multiply(step));
        start.compareTo(time) <= 0;
        start = start.add(step)) {
      BigInteger end = start.add(length);
      if (time.compareTo(end) < 0) {
        windows.add(new Window(start.longValueExact(), end.longValueExact()));
      }
    }
    return windows;
  }

  /** The end of the last window that holds a timestamp, if any does, without listing the others. */
  public long lastEnd(long timestamp) {
    return tumbling(slide, offset).windowsHolding(timestamp).get(0).start() + size;
  }

  @Override
  public String toString() {
    return (sliding ? "sliding size " + size + " slide " + slide : "tumbling size " + size)
        + (offset == 0 ? "" : " offset " + offset);
  }
}
