package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.BATCHED;
import static ministream.tests.jobs.Traffic.HOUR;
import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.OFFLINE;
import static ministream.tests.jobs.Traffic.QUICK;
import static ministream.tests.jobs.Traffic.SECOND;
import static ministream.tests.jobs.Traffic.startOf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import ministream.tests.jobs.Day.Background;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.kit.Swarm;

/** Draws a few minutes of clicks or payments, near the end of a window or near its closing. */
final class UnusualDays<V> {
  /**
   * Neighbours have one hash code, or differ only in case, in spaces, in an accent or in a last
   * part.
   */
  private static final List<String> ODD_NAMES =
      List.of(
          "Aa",
          "BB",
          "bb",
          "bb ",
          "",
          "a",
          "a:1",
          "a|1",
          "1",
          "01",
          "\u00e9",
          "e\u0301",
          "x".repeat(70) + 1,
          "x".repeat(70) + 2);

  /** By then a quick event has told the job how late it is. */
  static final long FIRST_STRAGGLER = 10 * SECOND;

  private static final int THIN_WINDOWS = 200;
  private static final int MOST_EXTRAS = 40;
  private static final int CROWD = 2200;
  private static final int CROWDED_DAY = 4;

  /** Makes an event of an item or an account. */
  interface Maker<V> {
    V of(String name, long time);
  }

  private final Job<V> job;
  private final Swarm swarm;
  private final SplittableRandom random;
  private final Maker<V> maker;
  private final long windowEnd;
  private final long lastChance;
  private final long opening;
  private final long closing;

  /**
   * Draws when the day is.
   *
   * @param lastChance for how long after its end a window must take events
   */
  UnusualDays(Job<V> job, Swarm swarm, long lastChance) {
    this.job = job;
    this.swarm = swarm;
    this.random = swarm.random();
    this.maker = job.maker(swarm);
    this.windowEnd = endOfAWindow(swarm, job.window());
    this.lastChance = lastChance;
    long before = random.nextLong(15, 120) * SECOND;
    this.opening = windowEnd - before + (random.nextInt(3) == 0 ? lastChance : 0);
    this.closing = opening + random.nextLong(15, swarm.rarelyHas() ? 540 : 240) * SECOND;
  }

  /** On any date in a century, and now and then at midnight. */
  static long endOfAWindow(Swarm swarm, long window) {
    long time = Traffic.OPENING + swarm.random().nextLong(100 * 365 * 24 * HOUR);
    return startOf(time, swarm.rarelyHas() ? 24 * HOUR : window);
  }

  /** So many different names. Each call of the supplier gives one, as a new string. */
  static Supplier<String> names(Swarm swarm, List<String> plain, int count) {
    List<String> odd = new ArrayList<>(ODD_NAMES);
    Collections.rotate(odd, 2 * swarm.random().nextInt(odd.size()));
    List<String> names = (swarm.has() ? odd : plain).subList(0, count);
    return () -> String.valueOf(swarm.oneOf(names).toCharArray());
  }

  /** One day in ten is thin. Only one has a crowd, since some right designs are slow on it. */
  Day<V> day(int number) {
    if (number == CROWDED_DAY) {
      return crowded();
    }
    return number % 10 == 9
        ? thin()
        : new Day<>(opening, closing, backgrounds(), extras(), number % 8 == 1);
  }

  /**
   * A rush of new names, and one of old events. The first and the last name come back when their
   * window has fired, so a job may have forgotten neither of them, before or at that firing.
   */
  private Day<V> crowded() {
    long start = windowEnd - MINUTE;
    List<Trip<V>> trips = new ArrayList<>(steady(start, windowEnd + MINUTE, 0, time -> usual()));
    for (int at = 0; at < CROWD; at++) {
      V event =
          at % 4 == 3
              ? job.plainEvent("new " + at, start + at)
              : job.largeEvent("new " + at, start + at);
      trips.add(new Trip<>(event, start + at, start + at));
    }
    for (int at = 0; at < CROWD / 2; at++) {
      long time = start - OFFLINE.most() / 2 + at;
      trips.add(new Trip<>(job.plainEvent(usual(), time), time, start + FIRST_STRAGGLER + at));
    }
    List<Trip<V>> extras = new ArrayList<>();
    for (int at = 0; at < 6; at++) {
      long time = start + FIRST_STRAGGLER + at * SECOND;
      String name = "new " + (at % 2 == 0 ? 0 : CROWD - 1);
      extras.add(new Trip<>(maker.of(name, time), time, windowEnd + (32 + at) * SECOND));
    }
    String description =
        "It opens with an event for each name from \"new 0\" to \"new %s\". Then come %s events that are 20 minutes old. %s"
            .formatted(CROWD - 1, CROWD / 2, background(false, 0).description());
    List<Background<V>> rush = List.of(new Background<>(description, trips));
    return new Day<>(start, windowEnd + MINUTE, rush, extras, false);
  }

  private List<Background<V>> backgrounds() {
    long way = swarm.has() ? QUICK.most() - 1 : 0;
    List<Background<V>> backgrounds = new ArrayList<>();
    if (random.nextBoolean()) {
      backgrounds.add(lagging());
    } else if (swarm.has()) {
      backgrounds.add(background(true, way));
    }
    if (way > 0) {
      backgrounds.add(background(false, way));
    }
    backgrounds.add(background(false, 0));
    return backgrounds;
  }

  /** Event time is as far behind the shop's clock as the lesson allows, always or at times. */
  private Background<V> lagging() {
    List<Trip<V>> trips = new ArrayList<>();
    boolean quick = random.nextBoolean();
    boolean atTimes = random.nextInt(3) == 0;
    for (long time = opening + SECOND - 1; time < closing; time += SECOND) {
      boolean atOnce = atTimes && time % MINUTE < MINUTE / 2;
      long way = atOnce ? 0 : quick ? QUICK.most() - 1 : BATCHED.most() - 1;
      trips.add(new Trip<>(job.plainEvent(usual(), time), time, time + way));
      quick = !quick;
    }
    return new Background<>(
        "Besides any events below, each second ends with one "
            + job.describe(job.plainEvent(usual(), opening))
            + ". They are on their way for almost 5 seconds and almost 2 minutes in turn."
            + (atTimes ? " But in the first half of each minute they arrive at once." : ""),
        trips);
  }

  private Background<V> background(boolean newNames, long way) {
    return new Background<>(
        "Besides any events below, each second has one "
            + (newNames ? "event with a new name" : job.describe(job.plainEvent(usual(), opening)))
            + (way == 0
                ? ", which arrives at once."
                : ", which is on its way for almost 5 seconds."),
        steady(
            opening,
            closing,
            way,
            time -> newNames ? "new " + (time - opening) / SECOND : usual()));
  }

  private String usual() {
    return job.names().get(0);
  }

  private List<Trip<V>> steady(long from, long to, long way, LongFunction<String> nameAt) {
    List<Trip<V>> trips = new ArrayList<>();
    for (long time = from; time < to; time += SECOND) {
      trips.add(new Trip<>(job.plainEvent(nameAt.apply(time), time), time, time + way));
    }
    return trips;
  }

  /** Two quick events in each of many windows, for state that is wrongly shared between them. */
  private Day<V> thin() {
    Supplier<String> names = names(swarm, job.names(), random.nextInt(1, 5));
    long end = windowEnd + THIN_WINDOWS * job.window();
    List<Trip<V>> trips = new ArrayList<>();
    for (long time = windowEnd; time < end; time += job.window() / 2) {
      trips.add(new Trip<>(maker.of(names.get(), time), time, time));
    }
    return Day.<V>of(windowEnd, end, List.of()).with(trips);
  }

  private List<Trip<V>> extras() {
    Supplier<String> names = names(swarm, job.names(), random.nextInt(1, 7));
    Supplier<LongUnaryOperator> timings = swarm.someOf(timings());
    boolean repeats = swarm.has();
    boolean bursts = swarm.has();
    boolean atEdges = swarm.has(); // Each of the lesson's bounds lies on a whole minute.
    List<Trip<V>> trips = new ArrayList<>();
    for (int most = random.nextInt(MOST_EXTRAS); trips.size() < most; ) {
      String name = names.get();
      long arrival = random.nextLong(opening + FIRST_STRAGGLER, closing);
      if (atEdges && random.nextBoolean()) {
        arrival = startOf(arrival, MINUTE) + MINUTE + random.nextInt(-1, 2);
      }
      long time = timings.get().applyAsLong(arrival);
      long apart = swarm.oneOf(List.of(0L, 1L, 300L));
      int count = bursts && random.nextInt(5) == 0 ? random.nextInt(9, 23) : 1;
      for (int i = 0; i < count; i++) {
        trips.add(
            new Trip<>(maker.of(name, time + i * apart), time + i * apart, arrival + i * apart));
      }
      if (repeats && random.nextInt(3) == 0) {
        Trip<V> last = trips.get(trips.size() - 1);
        long later = swarm.oneOf(List.of(0L, SECOND, 40 * SECOND));
        trips.add(new Trip<>(last.value(), last.time(), last.arrival() + later));
      }
    }
    if (opening > windowEnd) {
      // The last event that the window must take, and the first that job 2 must refuse.
      for (long after : new long[] {lastChance - 1, lastChance + MINUTE + 1}) {
        trips.add(
            new Trip<>(maker.of(names.get(), windowEnd - 1), windowEnd - 1, windowEnd + after));
      }
    }
    trips.removeIf(
        trip ->
            trip.arrival() >= closing
                || trip.arrival() < trip.time()
                || trip.arrival() > trip.time() + OFFLINE.most());
    trips.sort(Comparator.comparingLong(Trip::arrival));
    return trips;
  }

  /** Ways to choose when an event happened, given when it arrives. */
  private List<LongUnaryOperator> timings() {
    return List.of(
        arrival -> arrival - random.nextLong(QUICK.most()),
        arrival -> arrival - random.nextLong(BATCHED.most()),
        arrival -> arrival - random.nextLong(OFFLINE.most()),
        arrival -> arrival - OFFLINE.most() + random.nextLong(SECOND),
        arrival -> Math.min(arrival, windowEnd - random.nextLong(1, MINUTE)),
        arrival -> startOf(arrival, job.window()) - random.nextInt(2));
  }
}
