package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.BATCHED;
import static ministream.tests.jobs.Traffic.HOUR;
import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.OFFLINE;
import static ministream.tests.jobs.Traffic.QUICK;
import static ministream.tests.jobs.Traffic.SECOND;
import static ministream.tests.jobs.Traffic.startOf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import ministream.tests.jobs.Day.Background;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.kit.Swarm;

/** Draws a few minutes of clicks or payments, near the end of a window or near its closing. */
final class UnusualDays<V> {
  /** Neighbours have one hash code, or differ only in case, in spaces or in a last part. */
  private static final List<String> ODD_NAMES =
      List.of("Aa", "BB", "aa", "aa ", "", "a:1", "a", "a|1", "a,1", "a1", "1", "01", "all");

  /** By then a quick event has told the job how late it is. */
  static final long FIRST_STRAGGLER = 10 * SECOND;

  private static final int THIN_WINDOWS = 200;
  private static final int MOST_EXTRAS = 40;
  private static final int LARGEST_CROWD = 1200;

  /** Makes an event of an item or an account. */
  interface Maker<V> {
    V of(String name, long time);
  }

  private final Job<V> job;
  private final Swarm swarm;
  private final SplittableRandom random;
  private final long windowEnd;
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
    this.windowEnd = endOfAWindow(swarm, job.window());
    long before = random.nextLong(15, 120) * SECOND;
    this.opening = windowEnd - before + (swarm.rarelyHas() ? lastChance : 0);
    this.closing = opening + random.nextLong(15, swarm.rarelyHas() ? 540 : 240) * SECOND;
  }

  /** On any date in a century, and now and then at midnight. */
  static long endOfAWindow(Swarm swarm, long window) {
    long time = Traffic.OPENING + swarm.random().nextLong(100 * 365 * 24 * HOUR);
    return startOf(time, swarm.rarelyHas() ? 24 * HOUR : window);
  }

  /** So many different names. Each call of the supplier gives one, as a new string. */
  static Supplier<String> names(Swarm swarm, List<String> plain, int count) {
    int first = swarm.random().nextInt(ODD_NAMES.size() - count + 1);
    List<String> names =
        swarm.has() ? ODD_NAMES.subList(first, first + count) : plain.subList(0, count);
    return () -> new StringBuilder(swarm.oneOf(names)).toString();
  }

  /** A day on which the maker makes the extra events. */
  Day<V> with(Maker<V> maker) {
    return random.nextInt(10) == 0
        ? thin(maker)
        : new Day<>(opening, closing, backgrounds(), extras(maker), swarm.rarelyHas());
  }

  private List<Background<V>> backgrounds() {
    long way = swarm.has() ? QUICK.most() - 1 : 0;
    int crowd = swarm.rarelyHas() ? LARGEST_CROWD * 1000 / (int) (closing - opening) : 1;
    List<Background<V>> backgrounds = new ArrayList<>();
    if (swarm.has()) {
      backgrounds.add(background(random.nextInt(1, Math.min(crowd, 20) + 1), true, way));
    }
    if (way > 0) {
      backgrounds.add(background(1, false, way));
    }
    backgrounds.add(background(1, false, 0));
    return backgrounds;
  }

  private Background<V> background(int eachSecond, boolean newNames, long way) {
    String usual = job.names().get(0);
    List<Trip<V>> trips = new ArrayList<>();
    for (long second = opening; second < closing; second += SECOND) {
      for (long time = second; time < second + eachSecond; time++) {
        V value = job.plainEvent(newNames ? "new " + trips.size() : usual, time);
        trips.add(new Trip<>(value, time, time + way));
      }
    }
    String what =
        !newNames
            ? "one " + job.describe(job.plainEvent(usual, opening))
            : eachSecond == 1 ? "one event with a new name" : eachSecond + " events with new names";
    return new Background<>(
        "Besides any events below, each second has %s. Each %s."
            .formatted(what, way == 0 ? "arrives at once" : "is on its way for almost 5 seconds"),
        trips);
  }

  /** Two quick events in each of many windows, for state that is wrongly shared between them. */
  private Day<V> thin(Maker<V> maker) {
    Supplier<String> names = names(swarm, job.names(), random.nextInt(1, 5));
    long end = windowEnd + THIN_WINDOWS * job.window();
    List<Trip<V>> trips = new ArrayList<>();
    for (long time = windowEnd; time < end; time += job.window() / 2) {
      trips.add(new Trip<>(maker.of(names.get(), time), time, time));
    }
    return Day.<V>of(windowEnd, end, List.of()).with(trips);
  }

  private List<Trip<V>> extras(Maker<V> maker) {
    Supplier<String> names = names(swarm, job.names(), random.nextInt(1, 7));
    Supplier<LongUnaryOperator> timings = swarm.someOf(timings());
    boolean repeats = swarm.has();
    boolean bursts = swarm.has();
    List<Trip<V>> trips = new ArrayList<>();
    for (int most = random.nextInt(MOST_EXTRAS); trips.size() < most; ) {
      String name = names.get();
      long arrival = random.nextLong(opening + FIRST_STRAGGLER, closing);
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
        arrival -> Math.min(arrival, windowEnd - random.nextLong(1, MINUTE)),
        arrival -> startOf(arrival, job.window()) - random.nextInt(2));
  }
}
