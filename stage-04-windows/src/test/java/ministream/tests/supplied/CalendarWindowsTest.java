package ministream.tests.supplied;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.stream.Stream;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Layout.Kind;
import ministream.window.CalendarWindows;
import ministream.window.Window;
import ministream.window.WindowAssigner;
import org.junit.jupiter.api.Test;

class CalendarWindowsTest {
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

  private static long millis(String time) {
    return OffsetDateTime.parse(time).toInstant().toEpochMilli();
  }

  private static void assertWindow(WindowAssigner assigner, String time, String start, String end) {
    assertThat(assigner.assign(millis(time)))
        .containsExactly(new Window(millis(start), millis(end)));
  }

  @Test
  void aDayWeekOrMonthRunsBetweenLocalMidnights() {
    String time = "2026-10-25T12:00+01:00";
    assertWindow(
        CalendarWindows.days(BERLIN), time, "2026-10-25T00:00+02:00", "2026-10-26T00:00+01:00");
    assertWindow(
        CalendarWindows.weeks(BERLIN), time, "2026-10-19T00:00+02:00", "2026-10-26T00:00+01:00");
    assertWindow(
        CalendarWindows.months(BERLIN), time, "2026-10-01T00:00+02:00", "2026-11-01T00:00+01:00");
  }

  @Test
  void aDateThatReturnsAfterMidnightBelongsToTheNewDay() {
    assertWindow(
        CalendarWindows.days(ZoneId.of("America/St_Johns")),
        "2005-10-29T23:30-03:30",
        "2005-10-30T00:00-02:30",
        "2005-10-31T00:00-03:30");
  }

  @Test
  void anOffsetIsATimeOnTheLocalClockOnBothSidesOfAChange() {
    String time = "2026-03-29T12:00+02:00";
    assertWindow(
        CalendarWindows.days(BERLIN, Duration.ofHours(18)),
        time,
        "2026-03-28T18:00+01:00",
        "2026-03-29T18:00+02:00");
    assertWindow(
        CalendarWindows.weeks(BERLIN, Duration.ofDays(-1)),
        time,
        "2026-03-29T00:00+01:00",
        "2026-04-05T00:00+02:00");
    assertWindow(
        CalendarWindows.months(BERLIN, Duration.ofDays(14)),
        time,
        "2026-03-15T00:00+01:00",
        "2026-04-15T00:00+02:00");
  }

  @Test
  void aStartThatIsSkippedIsAtTheChangeAndOneThatRepeatsIsTheFirst() {
    WindowAssigner days = CalendarWindows.days(BERLIN, Duration.ofMinutes(150));
    assertWindow(
        days, "2026-03-29T03:10+02:00", "2026-03-29T03:00+02:00", "2026-03-30T02:30+02:00");
    assertWindow(
        days, "2026-10-25T02:10+01:00", "2026-10-25T02:30+02:00", "2026-10-26T02:30+01:00");
  }

  /** These zones have skipped midnight, skipped a day, repeated one, and moved by half an hour. */
  @Test
  void aroundEveryChangeOfTheClocksTheWindowIsTheOraclesAndHoldsTheTimestamp() {
    for (String name :
        List.of(
            "America/Sao_Paulo",
            "Pacific/Apia",
            "America/St_Johns",
            "America/Juneau",
            "Australia/Lord_Howe")) {
      ZoneId zone = ZoneId.of(name);
      for (Layout layout : layoutsIn(zone)) {
        WindowAssigner assigner = layout.assigner();
        for (ZoneOffsetTransition change : zone.getRules().getTransitions()) {
          Instant at = change.getInstant();
          for (long time :
              List.of(
                  at.toEpochMilli() - 1, at.toEpochMilli(), at.plusSeconds(3600).toEpochMilli())) {
            assertThat(assigner.assign(time))
                .as("%s at %s", layout, time)
                .isEqualTo(layout.windowsHolding(time))
                .allMatch(window -> window.start() <= time && time < window.end());
          }
        }
      }
    }
  }

  private static List<Layout> layoutsIn(ZoneId zone) {
    return Stream.of(Kind.DAY, Kind.WEEK, Kind.MONTH)
        .flatMap(
            unit ->
                Stream.of(0, 135, -30, 18 * 60, -40 * 24 * 60)
                    .map(minutes -> Layout.calendar(unit, zone, minutes * 60_000L)))
        .toList();
  }

  @Test
  void aWindowThatDoesNotFitALongIsRefused() {
    for (long time : List.of(Long.MIN_VALUE, Long.MAX_VALUE)) {
      assertThatThrownBy(() -> CalendarWindows.days(ZoneOffset.UTC).assign(time))
          .hasMessage("timestamp " + time + " lies in a window whose bounds do not fit a long");
    }
  }
}
