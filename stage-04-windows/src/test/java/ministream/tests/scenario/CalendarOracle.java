package ministream.tests.scenario;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.TimeUnit;
import ministream.tests.scenario.Layout.Kind;
import ministream.window.Window;

/**
 * The oracle's calendar windows: it walks from day to day, to the nearest first day on each side.
 */
final class CalendarOracle {
  private CalendarOracle() {}

  static Window windowHolding(long timestamp, Kind unit, ZoneId zone) {
    // No zone is two days ahead of UTC, so this day starts after the timestamp.
    LocalDate first = LocalDate.ofEpochDay(TimeUnit.MILLISECONDS.toDays(timestamp) + 2);
    long second = Math.floorDiv(timestamp, 1000);
    while (!isFirst(first, unit) || first.atStartOfDay(zone).toEpochSecond() > second) {
      first = first.minusDays(1);
    }
    LocalDate next = first.plusDays(1);
    while (!isFirst(next, unit)) {
      next = next.plusDays(1);
    }
    return new Window(startOf(first, zone), startOf(next, zone));
  }

  private static boolean isFirst(LocalDate day, Kind unit) {
    return unit == Kind.DAY
        || (unit == Kind.WEEK ? day.getDayOfWeek() == DayOfWeek.MONDAY : day.getDayOfMonth() == 1);
  }

  private static long startOf(LocalDate day, ZoneId zone) {
    return Math.multiplyExact(day.atStartOfDay(zone).toEpochSecond(), 1000);
  }
}
