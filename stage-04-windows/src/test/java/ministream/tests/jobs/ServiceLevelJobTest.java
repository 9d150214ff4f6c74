package ministream.tests.jobs;

import static ministream.tests.jobs.Needs.clock;
import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.OPENING;
import static ministream.tests.jobs.Traffic.SECOND;
import static ministream.tests.jobs.Traffic.startOf;
import static ministream.window.Windows.runWindows;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import ministream.tests.jobs.Feed.Sent;
import ministream.tests.jobs.Needs.Wait;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.jobs.Traffic.Way;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.window.jobs.ServiceLevel;
import ministream.window.jobs.ServiceLevel.Scan;
import org.junit.jupiter.api.Test;

@Exercise("4.9")
class ServiceLevelJobTest {
  private static final Needs NEEDS = new Needs("WatchServiceLevel");
  private static final int DEPOTS = 10;
  private static final int MOST_PANES = 120;
  private static final int PERCENT_LOST = 2;

  /** The scans of this long are judged. All of them have arrived before the stream is cut off. */
  private static final long JUDGED = 20 * MINUTE;

  private static final long LENGTH = JUDGED + 41 * MINUTE;

  private record Counter(String depot, long minute) {
    @Override
    public String toString() {
      return depot + " in the minute from " + clock(minute);
    }
  }

  private final List<Trip<Scan>> scans =
      Traffic.trips(
          Traffic.seeded(),
          LENGTH,
          List.of(
              new Way(10, 2 * MINUTE, 3 * MINUTE),
              new Way(4, 6 * MINUTE, 8 * MINUTE),
              new Way(1, 30 * MINUTE, 40 * MINUTE)),
          time -> new Scan("depot " + time / SECOND % DEPOTS, time));

  /** What each counter shows after each result that is added to it. */
  private Map<Counter, List<Sent<Long>>> run() {
    Feed<Scan> feed = new Feed<>(scans, LENGTH);
    Map<Counter, List<Sent<Long>>> counters = new LinkedHashMap<>();
    runWindows(
        ServiceLevel.plan(feed.stream()),
        emission -> {
          List<Sent<Long>> shown =
              counters.computeIfAbsent(
                  new Counter(emission.key(), emission.window().start()), any -> new ArrayList<>());
          Consumer<Long> show = feed.into(shown);
          show.accept(last(shown) + emission.result());
        });
    return counters;
  }

  private static long last(List<Sent<Long>> shown) {
    return shown.isEmpty() ? 0 : shown.get(shown.size() - 1).value();
  }

  /** The batch job, on those of the judged scans that meet a condition. */
  private Map<Counter, Long> batch(Predicate<Trip<Scan>> condition) {
    Map<Counter, Long> counts = new LinkedHashMap<>();
    for (Trip<Scan> trip : scans) {
      if (trip.time() < OPENING + JUDGED && condition.test(trip)) {
        counts.merge(
            new Counter(trip.value().depot(), startOf(trip.time(), MINUTE)), 1L, Long::sum);
      }
    }
    return counts;
  }

  @Test
  @Rule("service-level")
  void noScanIsCountedTwiceAndUnder2PercentAreLost() {
    Map<Counter, List<Sent<Long>>> counters = run();
    long all = 0;
    long lost = 0;
    for (Map.Entry<Counter, Long> right : batch(trip -> true).entrySet()) {
      long shown = last(counters.getOrDefault(right.getKey(), List.of()));
      if (shown > right.getValue()) {
        throw NEEDS.missed(
            "nearly complete",
            "The counter of %s ends at %s, for %s scans.\nThat is %s too many."
                .formatted(right.getKey(), shown, right.getValue(), shown - right.getValue()),
            "A counter adds up every result that it is sent, whatever its type.");
      }
      all += right.getValue();
      lost += right.getValue() - shown;
    }

    if (100 * lost >= PERCENT_LOST * all) {
      throw NEEDS.missed(
          "nearly complete",
          String.format(
              Locale.ROOT,
              "%s of %s scans reached no counter. That is %.1f%%, and it must be under %s%%.",
              lost,
              all,
              100.0 * lost / all,
              PERCENT_LOST),
          "Which kinds of scan can the shop afford to lose, and how slow is the slowest other one?");
    }
  }

  @Test
  @Rule("service-level")
  void aMinuteIsCountedWithin30SecondsOfItsEnd() {
    Map<Counter, List<Sent<Long>>> counters = run();
    List<Wait> waits = new ArrayList<>();
    batch(trip -> trip.arrival() < startOf(trip.time(), MINUTE) + MINUTE)
        .forEach(
            (counter, arrived) ->
                waits.add(
                    Wait.of(
                        "a count of at least " + arrived + " for " + counter,
                        counter.minute() + MINUTE,
                        counters.getOrDefault(counter, List.of()),
                        shown -> shown >= arrived)));

    NEEDS.assertPrompt(
        "prompt",
        waits,
        "The watermark's delay holds up every result. Allowed lateness holds up none.");
  }

  @Test
  @Rule("service-level")
  void atMost120PanesAreInMemory() {
    // Panes come and go with the minutes, so the job is stopped at several moments of the last.
    for (long length = LENGTH - MINUTE; length < LENGTH; length += 10 * SECOND) {
      var fired = runWindows(ServiceLevel.plan(new Feed<>(scans, length).stream()));
      if (fired.pending().isEmpty()) {
        throw NEEDS.missed(
            "small",
            "No pane was open at %s, so the panes cannot be counted."
                .formatted(clock(OPENING + length)),
            "This stream never ends. Leave out finalWatermark(), which drops all the panes when a"
                + " test stops.");
      }
      if (fired.retainedPanes() > MOST_PANES) {
        throw NEEDS.missed(
            "small",
            "At %s the job held %s panes, which is %s more than the %s allowed."
                .formatted(
                    clock(OPENING + length),
                    fired.retainedPanes(),
                    fired.retainedPanes() - MOST_PANES,
                    MOST_PANES),
            "A pane is kept for its minute, then for the watermark's delay, then for the lateness.");
      }
    }
  }
}
