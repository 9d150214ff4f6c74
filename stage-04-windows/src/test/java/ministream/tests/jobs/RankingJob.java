package ministream.tests.jobs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static ministream.tests.jobs.Miss.AT_THE_END;
import static ministream.tests.jobs.Traffic.BATCHED;
import static ministream.tests.jobs.Traffic.HOUR;
import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.OFFLINE;
import static ministream.tests.jobs.Traffic.OPENING;
import static ministream.tests.jobs.Traffic.QUICK;
import static ministream.tests.jobs.Traffic.clock;
import static ministream.tests.jobs.Traffic.startOf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ministream.source.DataStream;
import ministream.tests.jobs.Miss.Need;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Swarm;
import ministream.window.jobs.ClickRanking;
import ministream.window.jobs.ClickRanking.Click;
import ministream.window.jobs.ClickRanking.Place;

/** The shop's side of job 1. */
final class RankingJob implements Job<Click> {
  private static final List<String> ITEMS =
      List.of("kettle", "lamp", "mug", "rug", "stool", "teapot", "towel", "vase");
  private static final Comparator<Place> MOST_FIRST =
      Comparator.comparingLong(Place::clicks).reversed();

  @Override
  public String program() {
    return "WatchRanking";
  }

  @Override
  public long window() {
    return HOUR;
  }

  @Override
  public List<String> names() {
    return ITEMS;
  }

  @Override
  public Click plainEvent(String item, long time) {
    return new Click(item, time);
  }

  @Override
  public String describe(Click click) {
    return "click on " + Miss.quoted(click.item());
  }

  @Override
  public Day<Click> usualDay(Random random) {
    long opening = OPENING + 40 * MINUTE;
    long closing = OPENING + 2 * HOUR + 10 * MINUTE;
    List<Trip<Click>> trips =
        Traffic.trips(
            random,
            opening,
            closing,
            QUICK,
            List.of(BATCHED, OFFLINE),
            time -> new Click(item(random.nextBoolean() ? random.nextInt(8) : 0, time), time));
    // The hardest click that the lesson allows: the hour's last, for its winner, and the slowest.
    long last = OPENING + HOUR - 1;
    trips.add(new Trip<>(new Click(item(0, last), last), last, last + OFFLINE.most()));
    return Day.of(opening, closing, trips);
  }

  /** Each hour has another favourite, the item 0. The rest are close, so stragglers decide. */
  private static String item(int number, long time) {
    return ITEMS.get((int) ((number + time / HOUR) % ITEMS.size()));
  }

  @Override
  public Day<Click> unusualDay(Swarm swarm, int number) {
    return new UnusualDays<>(this, swarm, OFFLINE.most()).day(number);
  }

  @Override
  public DataStream<?> plan(DataStream<Click> clicks, Probe probe) {
    return ClickRanking.plan(clicks);
  }

  @Override
  public List<Miss> judge(Feed<Click> feed) {
    Map<Long, List<Trip<Click>>> clicks =
        feed.trips().stream().collect(groupingBy(trip -> startOf(trip.time(), HOUR), toList()));
    Map<Long, Line> board = new TreeMap<>();
    clicks.forEach((hour, trips) -> board.put(hour, new Line(hour, trips)));
    Sender sender = new Sender();
    ClickRanking.plan(feed.stream())
        .sink(
            ranking -> {
              sender.note();
              board
                  .computeIfAbsent(ranking.hour(), hour -> new Line(hour, List.of()))
                  .show(feed.now(), ranking.top());
            })
        .run();

    List<Miss> misses = new ArrayList<>();
    board.values().forEach(line -> line.stray().ifPresent(misses::add));
    board.values().forEach(line -> line.wrong().ifPresent(misses::add));
    sender.miss().ifPresent(misses::add);
    board.values().forEach(line -> line.behind().ifPresent(misses::add));
    return misses;
  }

  /** One hour's line on the board, and the clicks that it should cover. */
  private static final class Line {
    private final long hour;
    private final List<Trip<Click>> trips;
    private final Display<List<Place>> display = new Display<>(List.of());

    Line(long hour, List<Trip<Click>> trips) {
      this.hour = hour;
      this.trips = trips;
    }

    void show(long now, List<Place> top) {
      display.show(now, List.copyOf(top));
    }

    Optional<Miss> stray() {
      return trips.isEmpty() && !display.last().isEmpty()
          ? wrongAtTheEnd(List.of(), "No hour with clicks starts then. A ranking names its start.")
          : Optional.empty();
    }

    /** Items that tie may take their places in any order. */
    Optional<Miss> wrong() {
      Map<String, Long> counts = new HashMap<>();
      trips.forEach(trip -> counts.merge(trip.value().item(), 1L, Long::sum));
      List<Place> right = topThree(counts);
      List<Place> shown = display.last();
      if (shown.isEmpty() && !right.isEmpty()) {
        return wrongAtTheEnd(
            right, lastClickAndLine() + " Does a watermark close this hour, and is its line sent?");
      }
      for (Place place : shown) {
        long surplus = place.clicks() - counts.getOrDefault(place.item(), 0L);
        if (surplus != 0) {
          String count =
              "The count for %s is %s too ".formatted(Miss.quoted(place.item()), Math.abs(surplus));
          return wrongAtTheEnd(
              right,
              surplus > 0
                  ? count + "high. Does a result add to the one before it, or replace it?"
                  : count + "low. " + lastClickAndLine());
        }
      }
      if (!clicksOf(shown).equals(clicksOf(right)) || !isARanking(shown)) {
        return wrongAtTheEnd(
            right,
            "Each count is right, but the places are not. A ranking has three different items,"
                + " or all if there are fewer, with the most clicked first.");
      }
      return display
          .first(Long.MIN_VALUE, top -> !isARanking(top))
          .flatMap(
              time ->
                  miss(
                      Need.RIGHT,
                      time,
                      "a ranking",
                      "Every line has at most three different items, the most clicked first."));
    }

    private String lastClickAndLine() {
      return "The hour's last click arrived at %s, and %s."
          .formatted(
              clock(trips.get(trips.size() - 1).arrival()),
              display
                  .lastWrite()
                  .map(time -> "its last line was sent at " + clock(time))
                  .orElse("no line was sent"));
    }

    /** A click that is never covered is charged to "right" alone, so it is not waited for here. */
    Optional<Miss> behind() {
      List<Place> inTheEnd = display.last();
      Map<String, Long> counts = new HashMap<>();
      for (int i = 0; i < trips.size(); i++) {
        counts.merge(trips.get(i).value().item(), 1L, Long::sum);
        if (i + 1 == trips.size() || trips.get(i + 1).arrival() > hour + HOUR) {
          long from = Math.max(hour + HOUR, trips.get(i).arrival());
          List<Place> right = topThree(counts);
          Predicate<List<Place>> covers = top -> !top.isEmpty() && covers(top, right, inTheEnd);
          Optional<Long> lapse = display.lapse(from, covers);
          if (lapse.isPresent()) {
            return miss(
                Need.PROMPT, lapse.get(), text(right), display.storyOf(from, lapse.get(), covers));
          }
        }
      }
      return Optional.empty();
    }

    private static boolean covers(List<Place> top, List<Place> right, List<Place> inTheEnd) {
      return IntStream.range(0, Math.min(right.size(), inTheEnd.size()))
          .allMatch(
              place ->
                  place < top.size()
                      && top.get(place).clicks()
                          >= Math.min(right.get(place).clicks(), inTheEnd.get(place).clicks()));
    }

    private Optional<Miss> wrongAtTheEnd(List<Place> right, String advice) {
      return miss(Need.RIGHT, AT_THE_END, text(right), advice);
    }

    private Optional<Miss> miss(Need need, long at, String expected, String advice) {
      String subject = "the line for the hour from " + clock(hour);
      return Optional.of(new Miss(need, at, subject, expected, text(display.at(at)), advice));
    }
  }

  private static boolean isARanking(List<Place> top) {
    return top.size() <= 3
        && top.stream().map(Place::item).distinct().count() == top.size()
        && top.equals(top.stream().sorted(MOST_FIRST).toList());
  }

  private static List<Place> topThree(Map<String, Long> counts) {
    List<Place> top = new ArrayList<>();
    counts.forEach(
        (item, clicks) -> {
          if (top.size() < 3 || clicks > top.get(2).clicks()) {
            top.add(new Place(item, clicks));
            top.sort(MOST_FIRST);
            top.subList(Math.min(3, top.size()), top.size()).clear();
          }
        });
    return top;
  }

  private static List<Long> clicksOf(List<Place> top) {
    return top.stream().map(Place::clicks).toList();
  }

  static String text(List<Place> top) {
    return top.isEmpty()
        ? "no line"
        : top.stream()
            .map(place -> Miss.quoted(place.item()) + " " + place.clicks())
            .collect(joining(", "));
  }
}
