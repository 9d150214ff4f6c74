package ministream.tests.jobs;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static ministream.tests.jobs.Needs.clock;
import static ministream.tests.jobs.Traffic.HOUR;
import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.OPENING;
import static ministream.tests.jobs.Traffic.startOf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ministream.source.Element;
import ministream.tests.jobs.Feed.Sent;
import ministream.tests.jobs.Needs.Wait;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.jobs.Traffic.Way;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.window.jobs.ClickRanking;
import ministream.window.jobs.ClickRanking.Click;
import ministream.window.jobs.ClickRanking.Place;
import ministream.window.jobs.ClickRanking.Ranking;
import org.junit.jupiter.api.Test;

@Exercise("4.9")
class RankingJobTest {
  private static final Needs NEEDS = new Needs("WatchRanking");
  private static final List<String> ITEMS =
      List.of("kettle", "lamp", "mug", "rug", "stool", "teapot", "towel", "vase");
  private static final long LENGTH = 2 * HOUR + 10 * MINUTE;
  private static final long LONGEST_WAY = 40 * MINUTE;

  private final Feed<Click> feed = new Feed<>(clicks(), LENGTH);

  private static List<Trip<Click>> clicks() {
    Random random = Traffic.seeded();
    List<Trip<Click>> trips =
        Traffic.trips(
            random,
            LENGTH,
            List.of(new Way(15, 0, 2 * MINUTE), new Way(5, 0, LONGEST_WAY)),
            time -> new Click(item(random.nextBoolean() ? random.nextInt(8) : 0, time), time));
    // The hardest click that the lesson allows: the hour's last, for its winner, and the slowest.
    long last = OPENING + HOUR - 1;
    trips.add(new Trip<>(new Click(item(0, last), last), last, last + LONGEST_WAY));
    return trips;
  }

  /** Each hour has another favourite, the item 0. The rest are close, so stragglers decide. */
  private static String item(int number, long time) {
    return ITEMS.get((int) ((number + time / HOUR) % ITEMS.size()));
  }

  private List<Sent<Ranking>> run() {
    List<Sent<Ranking>> sent = new ArrayList<>();
    ClickRanking.plan(feed.stream()).sink(feed.into(sent)).run();
    return sent;
  }

  private Map<Long, List<Trip<Click>>> clicksByHour() {
    Map<Long, List<Trip<Click>>> hours = new TreeMap<>();
    for (Trip<Click> trip : feed.trips()) {
      hours.computeIfAbsent(startOf(trip.time(), HOUR), hour -> new ArrayList<>()).add(trip);
    }
    return hours;
  }

  @Test
  @Rule("ranking")
  void theBoardEndsWithTheRightRankingOfEachHour() {
    Map<Long, List<Place>> board = new TreeMap<>();
    run().forEach(line -> board.put(line.value().hour(), line.value().top()));
    Map<Long, List<Trip<Click>>> hours = clicksByHour();

    for (long hour : board.keySet()) {
      if (!hours.containsKey(hour)) {
        throw NEEDS.missed(
            "right",
            "The board has a line for %s, when no hour with clicks starts.".formatted(clock(hour)),
            "A ranking names its hour by the start, in milliseconds.");
      }
    }
    hours.forEach(
        (hour, trips) ->
            assertRight(
                hour,
                board.getOrDefault(hour, List.of()),
                trips.stream().collect(groupingBy(trip -> trip.value().item(), counting()))));
  }

  /** Items that tie may take their places in any order. */
  private static void assertRight(long hour, List<Place> shown, Map<String, Long> counts) {
    List<Place> right = topThree(counts);
    String lines =
        "The hour from %s\n  the board ends with  %s\n  the clicks give      %s\n"
            .formatted(clock(hour), text(shown), text(right));
    if (shown.isEmpty()) {
      throw NEEDS.missed(
          "right",
          lines.strip(),
          "Only a watermark closes a window, and that goes for the last hour of the input too.");
    }
    for (Place place : shown) {
      long surplus = place.clicks() - counts.getOrDefault(place.item(), 0L);
      if (surplus != 0) {
        throw NEEDS.missed(
            "right",
            lines
                + "The count for %s is %s too %s."
                    .formatted(place.item(), Math.abs(surplus), surplus > 0 ? "high" : "low"),
            surplus > 0
                ? "Clicks are counted more than once. Does a result add to the last, or replace it?"
                : "Clicks are lost. Does each window of the job still take a slow click, and does"
                    + " each\nresult cover what its consumer thinks it does?");
      }
    }
    if (!clicksOf(shown).equals(clicksOf(right))
        || shown.stream().distinct().count() < shown.size()) {
      throw NEEDS.missed(
          "right",
          lines + "Each count is right, but the places are not.",
          "A ranking has three different items, the most clicked first.");
    }
  }

  @Test
  @Rule("ranking")
  void theBoardIsAtMost30SecondsBehindOnceAnHourHasEnded() {
    List<Sent<Ranking>> sent = run();
    List<Wait> waits = new ArrayList<>();
    clicksByHour()
        .forEach(
            (hour, trips) -> {
              Map<String, Long> counts = new TreeMap<>();
              Map<Long, List<Place>> rightFrom = new TreeMap<>();
              for (int i = 0; i < trips.size(); i++) {
                counts.merge(trips.get(i).value().item(), 1L, Long::sum);
                if (i + 1 == trips.size() || trips.get(i + 1).arrival() > hour + HOUR) {
                  rightFrom.put(Math.max(hour + HOUR, trips.get(i).arrival()), topThree(counts));
                }
              }
              rightFrom.forEach((from, top) -> waits.add(waitFor(hour, from, top, sent)));
            });

    NEEDS.assertPrompt(
        "prompt",
        waits,
        "The watermark's delay holds up every result. Allowed lateness holds up none.");
  }

  private static Wait waitFor(long hour, long from, List<Place> top, List<Sent<Ranking>> sent) {
    return Wait.of(
        "this ranking of the hour from %s: %s".formatted(clock(hour), text(top)),
        from,
        sent,
        line ->
            line.hour() == hour
                && line.top().size() >= top.size()
                && IntStream.range(0, top.size())
                    .allMatch(place -> line.top().get(place).clicks() >= top.get(place).clicks()));
  }

  @Test
  @Rule("ranking")
  void theRankingsComeOutOfAWindow() {
    NEEDS.assertSentByWindows(run());
  }

  @Test
  @Rule("bounded")
  void theRankingKeepsNothingOfOldHours() {
    NEEDS.assertBounded(
        ClickRanking::plan,
        round -> {
          long time = OPENING + round * HOUR + MINUTE;
          return List.of(Element.tick(time), Element.event(new Click("item " + round, time), time));
        });
  }

  private static List<Place> topThree(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(count -> new Place(count.getKey(), count.getValue()))
        .sorted(Comparator.comparingLong(Place::clicks).reversed().thenComparing(Place::item))
        .limit(3)
        .toList();
  }

  private static List<Long> clicksOf(List<Place> top) {
    return top.stream().map(Place::clicks).toList();
  }

  private static String text(List<Place> top) {
    return top.isEmpty()
        ? "(nothing)"
        : top.stream().map(place -> place.item() + " " + place.clicks()).collect(joining(", "));
  }
}
