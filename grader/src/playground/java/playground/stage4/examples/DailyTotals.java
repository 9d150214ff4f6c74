package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.Windows.windowAll;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.CalendarWindows;

/** Counts the hours of three local days. On the second, Berlin's clocks go forward. */
public final class DailyTotals {

  private DailyTotals() {}

  public static void main(String[] arguments) {

    Instant saturday = Instant.parse("2026-03-27T23:00:00Z");
    List<Instant> hourly =
        Stream.iterate(saturday, time -> time.plus(Duration.ofHours(1))).limit(71).toList();
    ZoneId berlin = ZoneId.of("Europe/Berlin");

    DataStream.fromInstants(hourly, time -> time)
        .apply(finalWatermark())
        .apply(windowAll(CalendarWindows.days(berlin)))
        .aggregate(Aggregators.count())
        .emissions()
        .map(day -> day.window().startInstant().atZone(berlin).toLocalDate() + " " + day.result())
        .sink(System.out::println)
        .run();
  }
}
