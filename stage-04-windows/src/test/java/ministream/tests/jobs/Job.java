package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.clock;

import java.util.List;
import java.util.Random;
import ministream.source.DataStream;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.jobs.UnusualDays.Maker;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Swarm;

/** What the shop sends to one of the three jobs, and how it judges the answers. */
interface Job<V> {
  /** The playground's program that shows the job. */
  String program();

  /** The length of its hours, periods or minutes. */
  long window();

  /** At least six items, accounts or depots. */
  List<String> names();

  /** Whether ever new names come as the years go by. */
  default boolean hasNewNames() {
    return true;
  }

  /** Whether its input ends, so that the last windows must close. */
  default boolean hasAnEnd() {
    return true;
  }

  /** An event with nothing remarkable about it. */
  V plainEvent(String name, long time);

  /** An event that the job may have to remember, such as a payment that raises an alert. */
  default V largeEvent(String name, long time) {
    return plainEvent(name, time);
  }

  /** Draws what else may be remarkable about an event, apart from its name and its time. */
  default Maker<V> maker(Swarm swarm) {
    return this::plainEvent;
  }

  /** An event in words, without its time. */
  String describe(V event);

  /** A row of a table. */
  default String label(Trip<V> trip) {
    String made = trip.time() == trip.arrival() ? "" : ", made at " + clock(trip.time());
    return clock(trip.arrival()) + " " + describe(trip.value()) + made;
  }

  /** A long stream with the lesson's shares, and with an event at each of the lesson's bounds. */
  Day<V> usualDay(Random random);

  /** The days of a test are numbered from 0, so that it surely has a day of each kind. */
  Day<V> unusualDay(Swarm swarm, int number);

  /** Runs the learner's job. For each need that it misses, returns the first miss. */
  List<Miss> judge(Feed<V> feed);

  /** The learner's job, with any callback of the shop going to the probe. */
  DataStream<?> plan(DataStream<V> input, Probe probe);
}
