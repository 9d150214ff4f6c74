package ministream.window;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import ministream.source.Millis;

/**
 * The days, weeks or months of a time zone, for timestamps in milliseconds since the epoch. Each
 * runs from one local start of day to another, so a day may have 23 or 25 hours.
 *
 * <p>An offset moves the starts along the local clock: with 18 hours a day starts at 18:00, on both
 * sides of a change of the clocks. If that time happens twice the first counts, and if it is
 * skipped the window starts at the change.
 */
public final class CalendarWindows implements NamedAssigner {
  private final ChronoUnit unit;
  private final TemporalAdjuster toFirstDay;
  private final ZoneId zone;
  private final Duration offset;

  private CalendarWindows(
      ChronoUnit unit, TemporalAdjuster toFirstDay, ZoneId zone, Duration offset) {
    this.unit = unit;
    this.toFirstDay = toFirstDay;
    this.zone = Objects.requireNonNull(zone, "zone");
    this.offset = Duration.ofMillis(Millis.of(offset, "offset"));
  }

  /** The days of the zone. */
  public static CalendarWindows days(ZoneId zone) {
    return days(zone, Duration.ZERO);
  }

  /** Days that start so long after midnight, by the local clock. */
  public static CalendarWindows days(ZoneId zone, Duration offset) {
    return new CalendarWindows(ChronoUnit.DAYS, day -> day, zone, offset);
  }

  /** ISO weeks, which start on Monday. */
  public static CalendarWindows weeks(ZoneId zone) {
    return weeks(zone, Duration.ZERO);
  }

  /** Weeks that start so long after Monday does. Minus one day is Sunday. */
  public static CalendarWindows weeks(ZoneId zone, Duration offset) {
    return new CalendarWindows(ChronoUnit.WEEKS, DayOfWeek.MONDAY, zone, offset);
  }

  /** The months of the zone. */
  public static CalendarWindows months(ZoneId zone) {
    return months(zone, Duration.ZERO);
  }

  /** Months that start so long after their first day does. */
  public static CalendarWindows months(ZoneId zone, Duration offset) {
    return new CalendarWindows(
        ChronoUnit.MONTHS, TemporalAdjusters.firstDayOfMonth(), zone, offset);
  }

  @Override
  public List<Window> assign(long timestamp) {
    LocalDateTime local = LocalDateTime.ofInstant(Instant.ofEpochMilli(timestamp), zone);
    LocalDate first = local.minus(offset).toLocalDate().with(toFirstDay);
    try {
      // Where clocks go back across a start, the times before it return in the new window.
      while (startOf(first.plus(1, unit)) <= timestamp) {
        first = first.plus(1, unit);
      }
      return List.of(new Window(startOf(first), startOf(first.plus(1, unit))));
    } catch (ArithmeticException e) {
      throw Window.doesNotFit(timestamp, e);
    }
  }

  private long startOf(LocalDate day) {
    LocalDateTime local = day.atStartOfDay().plus(offset);
    ZoneOffsetTransition change = zone.getRules().getTransition(local);
    boolean skipped = change != null && change.isGap();
    return (skipped ? change.getInstant() : local.atZone(zone).toInstant()).toEpochMilli();
  }

  @Override
  public String toString() {
    return "calendar "
        + unit.name().toLowerCase(Locale.ROOT)
        + " in "
        + zone.normalized()
        + (offset.isZero() ? "" : ", offset " + offset.toMillis());
  }
}
