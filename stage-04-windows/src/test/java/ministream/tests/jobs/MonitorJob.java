package ministream.tests.jobs;

import static ministream.tests.jobs.Books.PERIOD;
import static ministream.tests.jobs.Books.STILL_OPEN;
import static ministream.tests.jobs.Books.SURELY_CLOSED;
import static ministream.tests.jobs.Traffic.BATCHED;
import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.OFFLINE;
import static ministream.tests.jobs.Traffic.OPENING;
import static ministream.tests.jobs.Traffic.QUICK;
import static ministream.window.jobs.AccountMonitor.LIMIT;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import ministream.source.DataStream;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.jobs.UnusualDays.Maker;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Swarm;
import ministream.window.jobs.AccountMonitor;
import ministream.window.jobs.AccountMonitor.Payment;

/** The shop's side of job 2. */
final class MonitorJob implements Job<Payment> {
  private static final List<String> ACCOUNTS = List.of("ada", "bo", "cy", "di", "ed", "flo");

  @Override
  public String program() {
    return "WatchMonitor";
  }

  @Override
  public long window() {
    return PERIOD;
  }

  @Override
  public List<String> names() {
    return ACCOUNTS;
  }

  @Override
  public Payment plainEvent(String account, long time) {
    return new Payment(account, time, 100);
  }

  @Override
  public Payment largeEvent(String account, long time) {
    return new Payment(account, time, LIMIT + 1);
  }

  /** Some amounts add up to exactly the limit, and some to more than an int or a double holds. */
  @Override
  public Maker<Payment> maker(Swarm swarm) {
    SplittableRandom random = swarm.random();
    Supplier<Supplier<Long>> kinds =
        swarm.someOf(
            List.of(
                () -> random.nextLong(1, 10_000),
                () -> random.nextLong(1, LIMIT),
                () -> swarm.oneOf(List.of(LIMIT, LIMIT / 2, LIMIT / 2, 1L)),
                () -> swarm.oneOf(List.of(LIMIT, LIMIT + 1, LIMIT - 1, 1L)),
                () -> random.nextLong(1L << 30, 1L << 31),
                () -> (1L << random.nextInt(31, 54)) + random.nextInt(2)));
    long[][] amounts = new long[5][7];
    for (long[] ofAnAccount : amounts) {
      Supplier<Long> kind = kinds.get();
      Arrays.setAll(ofAnAccount, any -> kind.get());
    }
    // The check of memory makes a payment again in each period, and it must have the same amount.
    return (account, time) ->
        new Payment(
            account, time, amounts[(account + " ").charAt(0) % 5][(int) (time % PERIOD % 7)]);
  }

  @Override
  public String describe(Payment payment) {
    return "payment of " + payment.cents() + " by " + Miss.quoted(payment.account());
  }

  @Override
  public Day<Payment> usualDay(Random random) {
    long closing = OPENING + 3 * PERIOD + 7 * MINUTE;
    List<Trip<Payment>> trips =
        Traffic.trips(
            random,
            OPENING,
            closing,
            QUICK,
            List.of(BATCHED, OFFLINE),
            time -> new Payment(account(random), time, random.nextLong(100, usualMost(time))));
    // Only its dead letters show which of these a job has counted, and they have their own rule.
    trips.removeIf(Books::mayGoEitherWay);

    long last = OPENING + PERIOD - 1;
    trips.add(trip(new Payment("just-in-time", last, LIMIT + 1), last + STILL_OPEN));
    trips.add(trip(new Payment("too-late", last, LIMIT + 1), last + SURELY_CLOSED + 2));
    trips.add(trip(new Payment("at-the-limit", OPENING, LIMIT), OPENING));
    trips.add(trip(new Payment("one-large", OPENING + 1, LIMIT + 1), OPENING + 1));
    for (long time = OPENING + MINUTE; time < OPENING + MINUTE + 25; time++) {
      trips.add(trip(new Payment("burst", time, 100), time));
    }
    return Day.of(OPENING, closing, trips);
  }

  /** In every second period, most totals are far above the limit. */
  private static long usualMost(long time) {
    return (time - OPENING) / PERIOD % 2 == 0 ? 10_000 : LIMIT;
  }

  /** Each account pays half as often as the one before it. */
  private static String account(Random random) {
    return ACCOUNTS.get(Integer.numberOfTrailingZeros(random.nextInt() | 1 << 5));
  }

  private static Trip<Payment> trip(Payment payment, long arrival) {
    return new Trip<>(payment, payment.time(), arrival);
  }

  @Override
  public Day<Payment> unusualDay(Swarm swarm, int number) {
    return new UnusualDays<>(this, swarm, STILL_OPEN).day(number);
  }

  @Override
  public DataStream<?> plan(DataStream<Payment> payments, Probe probe) {
    return AccountMonitor.plan(
        payments,
        alert -> {
          probe.output("an alert");
          probe.call("alerts");
        },
        payment -> {
          probe.output("a dead letter");
          probe.call("deadLetters");
        });
  }

  @Override
  public List<Miss> judge(Feed<Payment> feed) {
    Books books = new Books(feed);
    AccountMonitor.plan(feed.stream(), books::alert, books::deadLetter).sink(books::write).run();
    return books.misses();
  }
}
