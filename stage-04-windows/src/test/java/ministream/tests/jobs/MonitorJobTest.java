package ministream.tests.jobs;

import static ministream.tests.jobs.Needs.clock;
import static ministream.tests.jobs.Needs.span;
import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.OPENING;
import static ministream.tests.jobs.Traffic.startOf;
import static ministream.window.jobs.AccountMonitor.LIMIT;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import ministream.source.Element;
import ministream.tests.jobs.Feed.Sent;
import ministream.tests.jobs.Needs.Wait;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.jobs.Traffic.Way;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.window.jobs.AccountMonitor;
import ministream.window.jobs.AccountMonitor.Alert;
import ministream.window.jobs.AccountMonitor.Payment;
import ministream.window.jobs.AccountMonitor.Total;
import org.junit.jupiter.api.Test;

@Exercise("4.9")
class MonitorJobTest {
  private static final Needs NEEDS = new Needs("WatchMonitor");
  private static final List<String> ACCOUNTS = List.of("ada", "bo", "cy", "di", "ed", "flo");
  private static final long PERIOD = 10 * MINUTE;
  private static final long LENGTH = 3 * PERIOD + 7 * MINUTE;
  private static final long STILL_OPEN = 5 * MINUTE;
  private static final long SURELY_CLOSED = 6 * MINUTE;
  private static final int TOO_MANY_UNSHOWN = 10;

  /** A row of the shop's table. */
  private record Row(String account, long period) {
    @Override
    public String toString() {
      return "account " + account + " in the period from " + clock(period);
    }
  }

  /** A payment that counts, and its row's total with it. */
  private record Step(long arrival, long total) {}

  private final Feed<Payment> feed = new Feed<>(payments(), LENGTH);
  private final List<Sent<Total>> writes = new ArrayList<>();
  private final List<Sent<Alert>> alerts = new ArrayList<>();
  private final List<Payment> deadLetters = new ArrayList<>();

  private static List<Trip<Payment>> payments() {
    Random random = Traffic.seeded();
    List<Trip<Payment>> trips =
        Traffic.trips(
            random,
            LENGTH,
            List.of(new Way(15, 0, 2 * MINUTE), new Way(5, 0, 40 * MINUTE)),
            time -> new Payment(account(random), time, random.nextLong(100, 10_000)));
    // Either fate is allowed in between, so no payment arrives then.
    trips.removeIf(trip -> afterPeriod(trip) >= STILL_OPEN && afterPeriod(trip) <= SURELY_CLOSED);

    long last = OPENING + PERIOD - 1;
    trips.add(trip(new Payment("just-in-time", last, LIMIT + 1), last + STILL_OPEN));
    trips.add(trip(new Payment("too-late", last, LIMIT + 1), last + SURELY_CLOSED + 2));
    trips.add(trip(new Payment("at-the-limit", OPENING, LIMIT), OPENING));
    trips.add(trip(new Payment("one-large", OPENING + 1, LIMIT + 1), OPENING + 1));
    for (long time = OPENING + MINUTE; time < OPENING + MINUTE + 25; time++) {
      trips.add(trip(new Payment("burst", time, 100), time));
    }
    return trips;
  }

  /** Each account pays half as often as the one before it. */
  private static String account(Random random) {
    return ACCOUNTS.get(Integer.numberOfTrailingZeros(random.nextInt() | 1 << 5));
  }

  private static Trip<Payment> trip(Payment payment, long arrival) {
    return new Trip<>(payment, payment.time(), arrival);
  }

  private static long afterPeriod(Trip<Payment> trip) {
    return trip.arrival() - (startOf(trip.time(), PERIOD) + PERIOD);
  }

  private static boolean counts(Trip<Payment> trip) {
    return afterPeriod(trip) < STILL_OPEN;
  }

  private void run() {
    AccountMonitor.plan(feed.stream(), feed.into(alerts), deadLetters::add)
        .sink(feed.into(writes))
        .run();
  }

  /** The batch job: how each row's total grows. */
  private Map<Row, List<Step>> batch() {
    Map<Row, List<Step>> rows = new LinkedHashMap<>();
    for (Trip<Payment> trip : feed.trips().stream().filter(MonitorJobTest::counts).toList()) {
      Row row = new Row(trip.value().account(), startOf(trip.time(), PERIOD));
      List<Step> steps = rows.computeIfAbsent(row, any -> new ArrayList<>());
      steps.add(new Step(trip.arrival(), totalOf(steps) + trip.value().cents()));
    }
    return rows;
  }

  private static long totalOf(List<Step> steps) {
    return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).total();
  }

  private Map<Row, List<Sent<Total>>> writesByRow() {
    return writes.stream()
        .collect(
            Collectors.groupingBy(
                write -> new Row(write.value().account(), write.value().period()),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  private static Wait waitFor(Row row, Step step, Map<Row, List<Sent<Total>>> written) {
    return Wait.of(
        "the total of " + step.total() + " cents for " + row,
        step.arrival(),
        written.getOrDefault(row, List.of()),
        total -> total.cents() >= step.total());
  }

  @Test
  @Rule("totals")
  void theTableEndsEqualToTheBatchResult() {
    run();
    Map<Row, Long> table = new LinkedHashMap<>();
    writesByRow().forEach((row, all) -> table.put(row, all.get(all.size() - 1).value().cents()));
    Map<Row, List<Step>> batch = batch();
    Set<Row> rows = new LinkedHashSet<>(batch.keySet());
    rows.addAll(table.keySet());
    int all = rows.size();
    rows.removeIf(
        row -> table.getOrDefault(row, 0L) == totalOf(batch.getOrDefault(row, List.of())));

    if (!rows.isEmpty()) {
      Row row = rows.iterator().next();
      long shown = table.getOrDefault(row, 0L);
      long right = totalOf(batch.getOrDefault(row, List.of()));
      throw NEEDS.missed(
          "right",
          "%s of %s rows are wrong. The first is %s:\n  the table ends with  %s\n"
                  .formatted(rows.size(), all, row, table.containsKey(row) ? shown : "(no row)")
              + "  the payments give    %s\nThat is %s cents too %s."
                  .formatted(right, Math.abs(shown - right), shown > right ? "much" : "little"),
          shown > right
              ? "Is a payment counted twice, or after its period's books have closed?"
              : "Each write replaces its row, so it must cover all the row's payments. Are the"
                  + " books open for\nlong enough, and does the input's last period close?");
    }
  }

  @Test
  @Rule("totals")
  void aPaymentIsInTheTableWithin30Seconds() {
    run();
    Map<Row, List<Sent<Total>>> written = writesByRow();
    List<Wait> waits = new ArrayList<>();
    batch().forEach((row, steps) -> steps.forEach(step -> waits.add(waitFor(row, step, written))));

    NEEDS.assertPrompt("fresh", waits, "A quiet account must not wait for further payments.");
  }

  @Test
  @Rule("totals")
  void aRowIsWrittenOnce10OfItsPaymentsAreNotInIt() {
    run();
    Map<Row, List<Sent<Total>>> written = writesByRow();
    batch()
        .forEach(
            (row, steps) -> {
              for (int i = 0; i + TOO_MANY_UNSHOWN <= steps.size(); i++) {
                long shown = waitFor(row, steps.get(i), written).until().orElse(Long.MAX_VALUE);
                long lacking =
                    steps.stream().skip(i).takeWhile(step -> step.arrival() < shown).count();
                if (lacking >= TOO_MANY_UNSHOWN) {
                  throw NEEDS.missed(
                      "fresh",
                      "From %s on, %s payments arrived for %s without a write.\nAt most %s may."
                          .formatted(
                              clock(steps.get(i).arrival()), lacking, row, TOO_MANY_UNSHOWN - 1),
                      "A busy account must not wait for the time to pass.");
                }
              }
            });
  }

  @Test
  @Rule("totals")
  void theTableGetsAtMostOneWriteForThreePayments() {
    run();
    int most = feed.trips().size() / 3;

    if (writes.size() > most) {
      throw NEEDS.missed(
          "sparing",
          "The job made %s writes for %s payments, which is %s more than the %s allowed."
              .formatted(writes.size(), feed.trips().size(), writes.size() - most, most),
          "Write no sooner than \"fresh\" demands. The table needs no retractions.");
    }
  }

  @Test
  @Rule("totals")
  void theTotalsComeOutOfAWindow() {
    run();
    NEEDS.assertSentByWindows(writes);
  }

  @Test
  @Rule("alerts")
  void aTotalAboveTheLimitRaisesExactlyOneAlertWithin30Seconds() {
    run();
    Map<Row, Integer> raised = new LinkedHashMap<>();
    alerts.forEach(
        alert ->
            raised.merge(
                new Row(alert.value().account(), alert.value().period()), 1, Integer::sum));
    Map<Row, List<Step>> batch = batch();

    raised.forEach(
        (row, times) -> {
          long total = totalOf(batch.getOrDefault(row, List.of()));
          if (times > (total > LIMIT ? 1 : 0)) {
            throw NEEDS.missed(
                "one alert",
                "The total for %s is %s cents, and the limit is %s.\nAlerts needed: %s. Raised: %s."
                    .formatted(row, total, LIMIT, total > LIMIT ? 1 : 0, times),
                total > LIMIT
                    ? "A pane fires again after its total has passed the limit: early, on time and"
                        + " late."
                    : "An alert is for a total that is above the limit, in the table.");
          }
        });
    List<Wait> waits = new ArrayList<>();
    batch.forEach(
        (row, steps) ->
            steps.stream()
                .filter(step -> step.total() > LIMIT)
                .limit(1)
                .forEach(step -> waits.add(waitForAlert(row, step))));
    NEEDS.assertPrompt(
        "one alert",
        waits,
        "A total can pass the limit long before its period ends, or with a straggler after that.");
  }

  private Wait waitForAlert(Row row, Step step) {
    return Wait.of(
        "the alert for " + row,
        step.arrival(),
        alerts,
        new Alert(row.account(), row.period())::equals);
  }

  @Test
  @Rule("dead-letters")
  void eachPaymentThatComesTooLateIsADeadLetterAndNoOtherIs() {
    run();
    Map<Payment, Integer> listed = new HashMap<>();
    deadLetters.forEach(payment -> listed.merge(payment, 1, Integer::sum));
    List<Trip<Payment>> wrong =
        feed.trips().stream()
            .filter(trip -> listed.getOrDefault(trip.value(), 0) != (counts(trip) ? 0 : 1))
            .toList();

    if (!wrong.isEmpty()) {
      Trip<Payment> trip = wrong.get(0);
      throw NEEDS.missed(
          "dead letters",
          ("The list is wrong about %s payments. The first is by %s at %s, and arrived\n%s %s its"
                  + " period's end. Entries needed: %s. Found: %s.")
              .formatted(
                  wrong.size(),
                  trip.value().account(),
                  clock(trip.time()),
                  span(Math.abs(afterPeriod(trip))),
                  afterPeriod(trip) < 0 ? "before" : "after",
                  counts(trip) ? 0 : 1,
                  listed.getOrDefault(trip.value(), 0)),
          "A stream of emissions drops late events, unless its configuration says where they go.\n"
              + "An event is late once the watermark, which has its delay, is past the lateness.");
    }
  }

  @Test
  @Rule("bounded")
  void theMonitorKeepsNothingOfOldPeriods() {
    NEEDS.assertBounded(
        payments -> AccountMonitor.plan(payments, alert -> {}, payment -> {}),
        round -> {
          long time = OPENING + round * PERIOD + MINUTE;
          Payment large = new Payment("account " + round, time, LIMIT + 1);
          return List.<Element<Payment>>of(Element.tick(time), Element.event(large, time));
        });
  }
}
