package playground.stage4.examples;

import static ministream.watermark.Watermarks.eventTimeTicks;
import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Trigger.every;
import static ministream.window.Windows.keyBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;

/**
 * The day's rain so far, every six hours of event time. No clock is needed, so each run is the
 * same.
 */
public final class EarlyRainfall {
  record Rain(String station, long millis, double millimetres) {}

  private EarlyRainfall() {}

  public static void main(String[] arguments) {

    List<Rain> hourly =
        IntStream.range(0, 24)
            .mapToObj(hour -> new Rain("hill", Duration.ofHours(hour).toMillis(), 0.25))
            .toList();
    var everySixHours =
        WindowConfiguration.<Rain>builder()
            .trigger(every(Duration.ofHours(6)))
            .stateMode(ACCUMULATING)
            .build();

    DataStream.from(hourly, Rain::millis)
        .apply(watermarks(0))
        .apply(eventTimeTicks())
        .apply(finalWatermark())
        .apply(keyBy(Rain::station))
        .window(TumblingWindows.of(Duration.ofDays(1)))
        .emissions(Aggregators.sumOfDoubles(Rain::millimetres), everySixHours)
        .sink(sum -> System.out.println(sum.type() + " " + sum.result() + " mm"))
        .run();
  }
}
