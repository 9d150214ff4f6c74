package ministream.tests.jobs;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import ministream.tests.kit.Oracle;

/**
 * Makes up the streams that the lesson describes. Its shares and bounds hold exactly, so a job that
 * relies on them passes with any seed.
 */
final class Traffic {
  static final long SECOND = 1000;
  static final long MINUTE = 60 * SECOND;
  static final long HOUR = 60 * MINUTE;

  /** When each stream begins. */
  static final long OPENING = Instant.parse("2026-03-02T08:00:00Z").toEpochMilli();

  private static final Way QUICK = new Way(0, 0, 5 * SECOND);

  /** An event, with when it happened and when it reached the job. */
  record Trip<V>(V value, long time, long arrival) {}

  /** So many of each hundred events are on their way for at least one time, and below another. */
  record Way(int percent, long least, long most) {}

  private Traffic() {}

  static Random seeded() {
    return new Random(Oracle.seed());
  }

  /** One event in each second. Every other one is quick, and so are all that no slow way takes. */
  static <V> List<Trip<V>> trips(
      Random random, long length, List<Way> slow, LongFunction<V> happeningAt) {
    List<Way> others = new ArrayList<>();
    slow.forEach(way -> others.addAll(Collections.nCopies(way.percent(), way)));
    others.addAll(Collections.nCopies(50 - others.size(), QUICK));

    List<Trip<V>> trips = new ArrayList<>();
    for (int second = 0; second < length / SECOND; second++) {
      if (second % 100 == 0) {
        Collections.shuffle(others, random);
      }
      Way way = second % 2 == 0 ? QUICK : others.get(second % 100 / 2);
      long time = OPENING + second * SECOND + random.nextLong(SECOND);
      trips.add(
          new Trip<>(
              happeningAt.apply(time), time, time + random.nextLong(way.least(), way.most())));
    }
    return trips;
  }

  /** The start of the hour, period or minute that holds a time. */
  static long startOf(long time, long size) {
    return time - Math.floorMod(time, size);
  }
}
