package ministream.window;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * The days, weeks or months of a time zone, for timestamps in milliseconds since the epoch. Each
 * runs from one local start of day to another, so a day may have 23 or 25 hours.
 */
public final class CalendarWindows implements NamedAssigner {
  private final ChronoUnit unit;
  private final TemporalAdjuster toFirstDay;
  private final ZoneId zone;

  private CalendarWindows(ChronoUnit unit, TemporalAdjuster toFirstDay, ZoneId zone) {
    this.unit = unit;
    this.toFirstDay = toFirstDay;
    this.zone = Objects.requireNonNull(zone, "zone");
  }

  public static CalendarWindows days(ZoneId zone) {
    return new CalendarWindows(ChronoUnit.DAYS, day -> day, zone);
  }

  /** ISO weeks, which start on Monday. */
  public static CalendarWindows weeks(ZoneId zone) {
    return new CalendarWindows(ChronoUnit.WEEKS, DayOfWeek.MONDAY, zone);
  }

  public static CalendarWindows months(ZoneId zone) {
    return new CalendarWindows(ChronoUnit.MONTHS, TemporalAdjusters.firstDayOfMonth(), zone);
  }

  @Override
  public List<Window> assign(long timestamp) {
    LocalDate first = LocalDate.ofInstant(Instant.ofEpochMilli(timestamp), zone).with(toFirstDay);
    try {
      // Where clocks go back across midnight, the old date returns after the new day has started.
      while (startOf(first.plus(1, unit)) <= timestamp) {
        first = first.plus(1, unit);
      }
      return List.of(new Window(startOf(first), startOf(first.plus(1, unit))));
    } catch (ArithmeticException e) {
      throw Window.doesNotFit(timestamp, e);
    }
  }

  private long startOf(LocalDate day) {
    return day.atStartOfDay(zone).toInstant().toEpochMilli();
  }

  @Override
  public String toString() {
    return "calendar " + unit.name().toLowerCase(Locale.ROOT) + " in " + zone.normalized();
  }
}
