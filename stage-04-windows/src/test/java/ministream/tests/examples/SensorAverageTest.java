package ministream.tests.examples;

import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import ministream.source.DataStream;
import ministream.tests.kit.Exercise;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;
import org.junit.jupiter.api.Test;

/** A dashboard shows each sensor's average for the minute while the minute is still running. */
@Exercise("4.5")
class SensorAverageTest {
  record Reading(String sensor, long millis, double celsius) {}

  @Test
  void theAverageIsMarkedRunningUntilItIsFinal() {
    List<Reading> readings =
        List.of(
            new Reading("attic", 5_000, 20),
            new Reading("attic", 25_000, 22),
            new Reading("attic", 45_000, 27),
            new Reading("attic", 61_000, 30));
    var everySecondReading =
        WindowConfiguration.<Reading>builder().countTrigger(2).stateMode(ACCUMULATING).build();

    List<String> dashboard =
        DataStream.from(readings, Reading::millis)
            .apply(watermarks(0))
            .apply(keyBy(Reading::sensor))
            .window(TumblingWindows.of(Duration.ofMinutes(1)))
            .emissions(Aggregators.mean(Reading::celsius), everySecondReading)
            .map(
                mean -> mean.key() + " " + mean.result() + (mean.isFinal() ? " final" : " running"))
            .collect();

    assertThat(dashboard).containsExactly("attic 21.0 running", "attic 23.0 final");
  }
}
