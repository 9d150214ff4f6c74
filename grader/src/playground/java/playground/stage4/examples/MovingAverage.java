package playground.stage4.examples;

import static ministream.window.Windows.keyBy;

import java.util.List;
import ministream.source.DataStream;
import ministream.window.Aggregators;

/** The mean of each sensor's last three readings, after every reading. */
public final class MovingAverage {
  record Reading(String sensor, long millis, double celsius) {}

  private MovingAverage() {}

  public static void main(String[] arguments) {

    List<Reading> readings =
        List.of(
            new Reading("attic", 1_000, 20),
            new Reading("attic", 2_000, 22),
            new Reading("cellar", 3_000, 11),
            new Reading("attic", 60_000, 27),
            new Reading("attic", 61_000, 32));

    DataStream.from(readings, Reading::millis)
        .apply(keyBy(Reading::sensor))
        .countWindow(3, 1)
        .aggregate(Aggregators.mean(Reading::celsius))
        .sink(System.out::println)
        .run();
  }
}
