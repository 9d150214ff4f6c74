package ministream.tests.jobs;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;

/**
 * Times and journeys, as the lesson describes them. Its shares and bounds hold exactly, so a job
 * that relies on them passes with any seed.
 */
final class Traffic {
  static final long SECOND = 1000;
  static final long MINUTE = 60 * SECOND;
  static final long HOUR = 60 * MINUTE;

  /** The start of the first hour of a usual day. */
  static final long OPENING = (LocalDate.of(2026, 3, 2).toEpochDay() * 24 + 8) * HOUR;

  static final Way QUICK = new Way(80, 0, 5 * SECOND);
  static final Way BATCHED = new Way(15, 0, 2 * MINUTE);
  static final Way OFFLINE = new Way(5, 0, 40 * MINUTE);

  /** An event, with when it happened and when it reached the job. */
  record Trip<V>(V value, long time, long arrival) {}

  /** So many of each hundred events are on their way for at least one time, and below another. */
  record Way(int percent, long least, long most) {
    /** The same events, each as slow as it may be. */
    Way slowest() {
      return new Way(percent, most - 1, most);
    }
  }

  private Traffic() {}

  /** One event in each second. Every other one is quick, and so are all that no slow way takes. */
  static <V> List<Trip<V>> trips(
      Random random, long from, long to, Way quick, List<Way> slow, LongFunction<V> happeningAt) {
    List<Way> others = new ArrayList<>();
    slow.forEach(way -> others.addAll(Collections.nCopies(way.percent(), way)));
    others.addAll(Collections.nCopies(50 - others.size(), quick));

    List<Trip<V>> trips = new ArrayList<>();
    for (int second = 0; from + second * SECOND < to; second++) {
      if (second % 100 == 0) {
        Collections.shuffle(others, random);
      }
      Way way = second % 2 == 0 ? quick : others.get(second % 100 / 2);
      long time = from + second * SECOND + random.nextLong(SECOND);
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

  /** A time of day, with its milliseconds if it has any. */
  static String clock(long time) {
    String text = LocalTime.ofNanoOfDay(Math.floorMod(time, 24 * HOUR) * 1_000_000).toString();
    return time % MINUTE == 0 ? text + ":00" : text;
  }

  /** A length of time, rounded up to seconds. */
  static String span(long millis) {
    long rounded = millis + SECOND - 1;
    String seconds = rounded % MINUTE / SECOND + " s";
    return rounded < MINUTE ? seconds : rounded / MINUTE + " min " + seconds;
  }
}
