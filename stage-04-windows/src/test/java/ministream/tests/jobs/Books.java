package ministream.tests.jobs;

import static ministream.tests.jobs.Miss.AT_THE_END;
import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.clock;
import static ministream.tests.jobs.Traffic.span;
import static ministream.tests.jobs.Traffic.startOf;
import static ministream.window.jobs.AccountMonitor.LIMIT;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import ministream.tests.jobs.Miss.Need;
import ministream.tests.jobs.Traffic.Trip;
import ministream.window.jobs.AccountMonitor.Alert;
import ministream.window.jobs.AccountMonitor.Payment;
import ministream.window.jobs.AccountMonitor.Total;

/** All that job 2 sends in one run, beside what a batch job makes of the payments. */
final class Books {
  static final long PERIOD = 10 * MINUTE;
  static final long STILL_OPEN = 5 * MINUTE;
  static final long SURELY_CLOSED = 6 * MINUTE;
  private static final int TOO_MANY_WAITING = 10;

  private final Feed<Payment> feed;
  private final Sender sender = new Sender();
  private final Map<Place, Row> rows = new LinkedHashMap<>();
  private final Map<Payment, Integer> deadLetters = new LinkedHashMap<>();
  private int writes;

  private record Place(String account, long period) {}

  /** A payment that counts, and its row's total with it. */
  private record Step(long arrival, long total) {}

  Books(Feed<Payment> feed) {
    this.feed = feed;
  }

  void write(Total total) {
    writes++;
    sender.note();
    row(total.account(), total.period()).total.show(feed.now(), total.cents());
  }

  void alert(Alert alert) {
    Display<Integer> raised = row(alert.account(), alert.period()).alerts;
    raised.show(feed.now(), raised.last() + 1);
  }

  void deadLetter(Payment payment) {
    deadLetters.merge(payment, 1, Integer::sum);
  }

  private Row row(String account, long period) {
    return rows.computeIfAbsent(new Place(account, period), Row::new);
  }

  private static long afterPeriod(Trip<Payment> trip) {
    return trip.arrival() - (startOf(trip.time(), PERIOD) + PERIOD);
  }

  static boolean mayGoEitherWay(Trip<Payment> trip) {
    return afterPeriod(trip) >= STILL_OPEN && afterPeriod(trip) <= SURELY_CLOSED;
  }

  /** To be asked once, after the run. */
  List<Miss> misses() {
    Map<Payment, Integer> surplus = new LinkedHashMap<>(deadLetters);
    for (Trip<Payment> trip : countedTrips(surplus)) {
      row(trip.value().account(), startOf(trip.time(), PERIOD)).count(trip);
    }
    List<Miss> misses = new ArrayList<>();
    rows.values().forEach(row -> row.wrong().ifPresent(misses::add));
    sender.miss().ifPresent(misses::add);
    rows.values().forEach(row -> row.stale().or(row::crowded).ifPresent(misses::add));
    wasteful().ifPresent(misses::add);
    rows.values().forEach(row -> row.wrongAlert().ifPresent(misses::add));
    surplus.entrySet().stream()
        .filter(entry -> entry.getValue() != 0)
        .findFirst()
        .ifPresent(entry -> misses.add(wrongDeadLetter(entry.getKey(), entry.getValue())));
    return misses;
  }

  /**
   * Where the job may choose, a payment counts unless it is a dead letter. Of equal payments, the
   * later ones are the dead letters.
   *
   * @param letters the dead letters, from which each payment that does not count is subtracted
   */
  private Deque<Trip<Payment>> countedTrips(Map<Payment, Integer> letters) {
    Deque<Trip<Payment>> counted = new ArrayDeque<>();
    for (int i = feed.trips().size() - 1; i >= 0; i--) {
      Trip<Payment> trip = feed.trips().get(i);
      if (afterPeriod(trip) > SURELY_CLOSED
          || (mayGoEitherWay(trip) && letters.getOrDefault(trip.value(), 0) > 0)) {
        letters.merge(trip.value(), -1, Integer::sum);
      } else {
        counted.addFirst(trip);
      }
    }
    return counted;
  }

  private Miss wrongDeadLetter(Payment payment, int surplus) {
    int listed = deadLetters.getOrDefault(payment, 0);
    String arrival =
        feed.trips().stream()
            .filter(trip -> trip.value().equals(payment))
            .reduce((earlier, later) -> later)
            .map(Books::afterPeriod)
            .map(
                after ->
                    "It arrived %s %s its period's end."
                        .formatted(span(Math.abs(after)), after < 0 ? "before" : "after"))
            .orElse("The input has no such payment.");
    return new Miss(
        Need.DEAD_LETTERS,
        AT_THE_END,
        "the dead letters for the payment of %s by %s at %s"
            .formatted(payment.cents(), Miss.quoted(payment.account()), clock(payment.time())),
        String.valueOf(listed - surplus),
        String.valueOf(listed),
        arrival
            + (deadLetters.isEmpty() ? " The job sent no dead letter at all." : "")
            + " A window takes events for the watermark's delay and then for the allowed"
            + " lateness. Later events go to onLateEvent.");
  }

  private Optional<Miss> wasteful() {
    int most = feed.trips().size() / 3;
    return writes > 0 && writes <= most
        ? Optional.empty()
        : Optional.of(
            new Miss(
                Need.SPARING,
                AT_THE_END,
                "the number of writes for " + feed.trips().size() + " payments",
                "1 to " + most,
                String.valueOf(writes),
                "A row need not be written sooner than \"fresh\" demands."));
  }

  /** A row of the shop's table. A total of 0 is a row that was never written. */
  private static final class Row {
    private final Place place;
    private final List<Step> steps = new ArrayList<>();
    private final Display<Long> total = new Display<>(0L);
    private final Display<Integer> alerts = new Display<>(0);

    Row(Place place) {
      this.place = place;
    }

    void count(Trip<Payment> trip) {
      steps.add(new Step(trip.arrival(), right() + trip.value().cents()));
    }

    private long right() {
      return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).total();
    }

    Optional<Miss> wrong() {
      if (total.last() == right()) {
        return Optional.empty();
      }
      String payments =
          steps.isEmpty()
              ? "No payment counts for this row"
              : "The row's last payment that counts arrived at "
                  + clock(steps.get(steps.size() - 1).arrival());
      String written =
          total.lastWrite().map(time -> "last written at " + clock(time)).orElse("never written");
      return totalMiss(
          Need.RIGHT,
          AT_THE_END,
          String.valueOf(right()),
          payments + ". The row was " + written + ". Each write replaces the row.");
    }

    Optional<Miss> stale() {
      for (Step step : steps) {
        Predicate<Long> covers = shown -> shown >= step.total();
        Optional<Long> lapse = total.lapse(step.arrival(), covers);
        if (lapse.isPresent()) {
          String story = total.storyOf(step.arrival(), lapse.get(), covers);
          return totalMiss(Need.FRESH, lapse.get(), "at least " + step.total(), story);
        }
      }
      return Optional.empty();
    }

    Optional<Miss> crowded() {
      for (int last = TOO_MANY_WAITING - 1; last < steps.size(); last++) {
        Step first = steps.get(last + 1 - TOO_MANY_WAITING);
        long now = steps.get(last).arrival();
        if (total.at(now) < first.total()) {
          return totalMiss(
              Need.FRESH,
              now,
              "at least " + first.total(),
              "%s payments for this row have arrived since %s, and the row has none of them."
                  .formatted(TOO_MANY_WAITING, clock(first.arrival())));
        }
      }
      return Optional.empty();
    }

    Optional<Miss> wrongAlert() {
      Optional<Long> above =
          steps.stream().filter(step -> step.total() > LIMIT).map(Step::arrival).findFirst();
      Optional<Long> first = alerts.first(Long.MIN_VALUE, count -> count > 0);
      if (first.isPresent() && first.get() < above.orElse(AT_THE_END)) {
        long then =
            steps.stream()
                .filter(step -> step.arrival() <= first.get())
                .mapToLong(Step::total)
                .max()
                .orElse(0);
        return alertMiss(
            first.get(),
            0,
            "The row's total was %s, which is not above %s.".formatted(then, LIMIT));
      }
      if (alerts.last() > 1) {
        return alertMiss(
            alerts.first(Long.MIN_VALUE, count -> count > 1).orElseThrow(),
            1,
            "A row may be written again after its total has passed the limit.");
      }
      if (above.isPresent() && first.isEmpty()) {
        String passed = "The row's total passed the limit at " + clock(above.get()) + ".";
        return alertMiss(AT_THE_END, 1, passed);
      }
      return above.flatMap(
          from ->
              alerts
                  .lapse(from, count -> count > 0)
                  .flatMap(
                      lapse ->
                          alertMiss(lapse, 1, alerts.storyOf(from, lapse, count -> count > 0))));
    }

    private Optional<Miss> totalMiss(Need need, long at, String expected, String advice) {
      String yours = total.at(at) == 0 ? "no row" : String.valueOf(total.at(at));
      return Optional.of(new Miss(need, at, "the total for " + this, expected, yours, advice));
    }

    private Optional<Miss> alertMiss(long at, int expected, String advice) {
      String subject = "the number of alerts for " + this;
      String yours = String.valueOf(alerts.at(at));
      return Optional.of(
          new Miss(Need.ONE_ALERT, at, subject, String.valueOf(expected), yours, advice));
    }

    @Override
    public String toString() {
      return Miss.quoted(place.account()) + " in the period from " + clock(place.period());
    }
  }
}
