package ministream.tests.scenario;

import java.io.Serializable;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import ministream.window.CalendarWindows;
import ministream.window.SlidingWindows;
import ministream.window.TumblingWindows;
import ministream.window.Window;
import ministream.window.WindowAssigner;

/**
 * How windows lie along time.
 *
 * @param size for sessions the gap, and for a calendar the usual length in milliseconds
 * @param slide equal to the size unless the windows slide
 * @param zone matters only to a calendar
 * @param sliced whether tumbling or sliding windows are computed from slices
 */
public record Layout(Kind kind, long size, long slide, long offset, ZoneId zone, boolean sliced)
    implements Serializable {
  /** Past this, the stage refuses to build the assigner. */
  public static final int MOST_WINDOWS_PER_EVENT = 10_000;

  /** The kinds of window. */
  public enum Kind {
    TUMBLING,
    SLIDING,
    SESSIONS,
    DAY,
    WEEK,
    MONTH;

    public boolean isCalendar() {
      return this == DAY || this == WEEK || this == MONTH;
    }

    /** Its name in a scenario file. */
    public String lowerCase() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Layout(boolean sliding, long size, long slide, long offset) {
    this(sliding ? Kind.SLIDING : Kind.TUMBLING, size, slide, offset, ZoneOffset.UTC, false);
  }

  public static Layout tumbling(long size, long offset) {
    return new Layout(false, size, size, offset);
  }

  public static Layout sliding(long size, long slide, long offset) {
    return new Layout(true, size, slide, offset);
  }

  public static Layout sessions(long gap) {
    return new Layout(Kind.SESSIONS, gap, gap, 0, ZoneOffset.UTC, false);
  }

  /** The days, weeks or months of a zone. */
  public static Layout calendar(Kind unit, ZoneId zone) {
    return calendar(unit, zone, 0);
  }

  /** The same, starting so many milliseconds later by the local clock. */
  public static Layout calendar(Kind unit, ZoneId zone, long offset) {
    long size = Duration.ofDays(unit == Kind.DAY ? 1 : unit == Kind.WEEK ? 7 : 30).toMillis();
    return new Layout(unit, size, size, offset, zone, false);
  }

  /** The same tumbling or sliding windows, computed from slices. */
  public Layout inSlices() {
    return new Layout(kind, size, slide, offset, zone, true);
  }

  /** Windows of the same kind with other measures. */
  public Layout resized(long otherSize, long otherSlide, long otherOffset) {
    return new Layout(kind, otherSize, otherSlide, otherOffset, zone, sliced);
  }

  public boolean sliding() {
    return kind == Kind.SLIDING;
  }

  /** The most windows that hold one timestamp. */
  public long windowsPerEvent() {
    return (size - 1) / slide + 1;
  }

  /**
   * The stage's own assigner.
   *
   * @throws UnsupportedOperationException if the stage lacks windows of this kind
   */
  public WindowAssigner assigner() {
    if (sliced) {
      return TrackClasses.make("slices", "SlicedWindows", "of", size, slide, offset);
    }
    return switch (kind) {
      case TUMBLING -> TumblingWindows.of(size, offset);
      case SLIDING -> SlidingWindows.of(size, slide, offset);
      case SESSIONS -> TrackClasses.make("sessions", "SessionWindows", "withGap", size);
      case DAY -> CalendarWindows.days(zone, Duration.ofMillis(offset));
      case WEEK -> CalendarWindows.weeks(zone, Duration.ofMillis(offset));
      case MONTH -> CalendarWindows.months(zone, Duration.ofMillis(offset));
    };
  }

  /** An assigner that needs neither 4.1 nor 4.2: the oracle's, unless it picks the operator. */
  public WindowAssigner assignerForOperatorTests() {
    return sliced || kind == Kind.SESSIONS ? assigner() : this::windowsHolding;
  }

  /**
   * The oracle's answer, by start. For sessions it is the window that the event claims.
   *
   * @throws ArithmeticException if one that holds it does not fit a {@code long}
   */
  public List<Window> windowsHolding(long timestamp) {
    if (kind == Kind.SESSIONS) {
      return List.of(new Window(timestamp, Math.addExact(timestamp, size)));
    }
    return kind.isCalendar()
        ? List.of(CalendarOracle.windowHolding(timestamp, kind, zone, offset))
        : regularWindowsHolding(timestamp);
  }

  /** It is asked for each event, so it keeps to longs. EveryLongTest checks it with BigIntegers. */
  private List<Window> regularWindowsHolding(long timestamp) {
    long past =
        Math.floorMod(Math.floorMod(timestamp, slide) - Math.floorMod(offset, slide), slide);
    List<Window> windows = new ArrayList<>();
    for (long slides = Math.floorDiv(size - 1 - past, slide); slides >= 0; slides--) {
      long start = Math.subtractExact(timestamp, past + slides * slide);
      windows.add(new Window(start, Math.addExact(start, size)));
    }
    return windows;
  }

  /** The end of the last window that holds a timestamp, if any does, without listing the others. */
  public long lastEnd(long timestamp) {
    return sliding()
        ? tumbling(slide, offset).windowsHolding(timestamp).get(0).start() + size
        : windowsHolding(timestamp).get(0).end();
  }

  @Override
  public String toString() {
    String windows =
        switch (kind) {
          case TUMBLING -> "tumbling size " + size;
          case SLIDING -> "sliding size " + size + " slide " + slide;
          case SESSIONS -> "sessions with gap " + size;
          case DAY, WEEK, MONTH -> kind.lowerCase() + "s in " + zone;
        };
    return windows + (offset == 0 ? "" : " offset " + offset) + (sliced ? ", sliced" : "");
  }
}
