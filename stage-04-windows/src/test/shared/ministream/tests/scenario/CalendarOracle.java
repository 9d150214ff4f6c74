package ministream.tests.scenario;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.TimeUnit;
import ministream.tests.scenario.Layout.Kind;
import ministream.window.Window;

/**
 * The oracle's calendar windows: it walks from day to day, to the nearest first day on each side.
 */
final class CalendarOracle {
  private static final long DAY = TimeUnit.DAYS.toMillis(1);

  private CalendarOracle() {}

  static Window windowHolding(long timestamp, Kind unit, ZoneId zone, long offset) {
    // No zone is a day ahead of UTC, so no later day than this can start by the timestamp.
    LocalDate first =
        LocalDate.ofEpochDay(Math.floorDiv(timestamp, DAY) - Math.floorDiv(offset, DAY) + 1);
    Instant time = Instant.ofEpochMilli(timestamp);
    while (!isFirst(first, unit) || startOf(first, zone, offset).isAfter(time)) {
      first = first.minusDays(1);
    }
    LocalDate next = first.plusDays(1);
    while (!isFirst(next, unit)) {
      next = next.plusDays(1);
    }
    return new Window(
        startOf(first, zone, offset).toEpochMilli(), startOf(next, zone, offset).toEpochMilli());
  }

  private static boolean isFirst(LocalDate day, Kind unit) {
    return unit == Kind.DAY
        || (unit == Kind.WEEK ? day.getDayOfWeek() == DayOfWeek.MONDAY : day.getDayOfMonth() == 1);
  }

  /** The first moment at which the zone's clocks show the day's start, or a later time. */
  private static Instant startOf(LocalDate day, ZoneId zone, long offset) {
    LocalDateTime local = day.atStartOfDay().plus(offset, ChronoUnit.MILLIS);
    List<ZoneOffset> shownAt = zone.getRules().getValidOffsets(local);
    return shownAt.isEmpty()
        ? zone.getRules().getTransition(local).getInstant()
        : local.toInstant(shownAt.get(0));
  }
}
