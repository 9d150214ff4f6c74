package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Windows.keyBy;

import java.time.Duration;
import java.util.List;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;

/** A dashboard shows each sensor's average for the minute while the minute is still running. */
public final class SensorAverage {
  record Reading(String sensor, long millis, double celsius) {}

  private SensorAverage() {}

  public static void main(String[] arguments) {

    List<Reading> readings =
        List.of(
            new Reading("attic", 5_000, 20),
            new Reading("attic", 25_000, 22),
            new Reading("attic", 45_000, 27),
            new Reading("attic", 61_000, 30));
    var everySecondReading =
        WindowConfiguration.<Reading>builder().countTrigger(2).stateMode(ACCUMULATING).build();

    DataStream.from(readings, Reading::millis)
        .apply(watermarks(0))
        .apply(finalWatermark())
        .apply(keyBy(Reading::sensor))
        .window(TumblingWindows.of(Duration.ofMinutes(1)))
        .emissions(Aggregators.mean(Reading::celsius), everySecondReading)
        .map(mean -> mean.pane() + " " + mean.result() + (mean.isFinal() ? " final" : " running"))
        .sink(System.out::println)
        .run();
  }
}
