package ministream.tests.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.Windows.windowAll;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.tests.kit.Exercise;
import ministream.window.Aggregators;
import ministream.window.CalendarWindows;
import org.junit.jupiter.api.Test;

/** A count for each local day, over a stream without keys. */
@Exercise("4.3")
class DailyTotalsTest {
  @Test
  void theDayOnWhichTheClocksGoForwardHas23Hours() {
    Instant saturday = Instant.parse("2026-03-27T23:00:00Z");
    List<Instant> hourly =
        Stream.iterate(saturday, time -> time.plus(Duration.ofHours(1))).limit(71).toList();

    List<Long> perDay =
        DataStream.fromInstants(hourly, time -> time)
            .apply(finalWatermark())
            .apply(windowAll(CalendarWindows.days(ZoneId.of("Europe/Berlin"))))
            .aggregate(Aggregators.count())
            .emissions()
            .map(day -> day.result())
            .collect();

    assertThat(perDay).containsExactly(24L, 23L, 24L);
  }
}
