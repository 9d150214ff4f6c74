package ministream.tests.jobs;

import static ministream.tests.jobs.Miss.AT_THE_END;
import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.OPENING;
import static ministream.tests.jobs.Traffic.QUICK;
import static ministream.tests.jobs.Traffic.SECOND;
import static ministream.tests.jobs.Traffic.clock;
import static ministream.tests.jobs.Traffic.span;
import static ministream.tests.jobs.Traffic.startOf;
import static ministream.window.Windows.runWindows;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import ministream.source.DataStream;
import ministream.tests.jobs.Day.Background;
import ministream.tests.jobs.Miss.Need;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.jobs.Traffic.Way;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Swarm;
import ministream.window.Window;
import ministream.window.jobs.ServiceLevel;
import ministream.window.jobs.ServiceLevel.Scan;

/** The shop's side of job 3. */
final class ServiceLevelJob implements Job<Scan> {
  private static final List<String> DEPOTS =
      IntStream.range(0, 10).mapToObj(number -> "depot " + number).toList();
  private static final List<Way> SLOW =
      List.of(
          new Way(10, 2 * MINUTE, 3 * MINUTE),
          new Way(4, 6 * MINUTE, 8 * MINUTE),
          new Way(1, 30 * MINUTE, 40 * MINUTE));
  private static final int PERCENT_LOST = 2;

  /** The scans of a stream's last minutes may yet be counted, so none of them is lost. */
  private static final long SETTLING = 15 * MINUTE;

  @Override
  public String program() {
    return "WatchServiceLevel";
  }

  @Override
  public long window() {
    return MINUTE;
  }

  @Override
  public List<String> names() {
    return DEPOTS;
  }

  @Override
  public boolean hasNewNames() {
    return false;
  }

  @Override
  public boolean hasAnEnd() {
    return false;
  }

  @Override
  public Scan plainEvent(String depot, long time) {
    return new Scan(depot, time);
  }

  @Override
  public String describe(Scan scan) {
    return "scan by " + Miss.quoted(scan.depot());
  }

  @Override
  public Day<Scan> usualDay(Random random) {
    long closing = OPENING + 45 * MINUTE + SETTLING;
    return Day.of(
        OPENING,
        closing,
        Traffic.trips(
            random,
            OPENING,
            closing,
            QUICK,
            SLOW,
            time -> new Scan(DEPOTS.get((int) (time / SECOND % DEPOTS.size())), time)));
  }

  /** The lesson's shares hold here too, but depots scan in any order, and scans may be slowest. */
  @Override
  public Day<Scan> unusualDay(Swarm swarm, int number) {
    long opening = UnusualDays.endOfAWindow(swarm, MINUTE);
    long closing = opening + 5 * MINUTE + SETTLING;
    int depots = swarm.oneOf(List.of(1, 2, 10, 10));
    Supplier<String> names = UnusualDays.names(swarm, DEPOTS, depots);
    boolean slowest = number % 2 == 0;
    List<Trip<Scan>> trips =
        Traffic.trips(
            new Random(swarm.random().nextLong()),
            opening - 40 * MINUTE,
            closing,
            slowest ? QUICK.slowest() : QUICK,
            slowest ? SLOW.stream().map(Way::slowest).toList() : SLOW,
            time -> new Scan(names.get(), time));
    trips.removeIf(
        trip -> trip.time() < opening && trip.arrival() < opening + UnusualDays.FIRST_STRAGGLER);
    String description =
        (depots == 1 ? "One depot makes all the scans." : depots + " depots scan in any order.")
            + (slowest ? " Each scan is as slow as its kind allows." : "");
    return new Day<>(
        opening,
        closing,
        List.of(new Background<>(description, trips)),
        List.of(),
        number % 3 == 1);
  }

  @Override
  public DataStream<?> plan(DataStream<Scan> scans, Probe probe) {
    return ServiceLevel.plan(scans).emissions();
  }

  @Override
  public List<Miss> judge(Feed<Scan> feed) {
    Map<Place, Counter> counters = new LinkedHashMap<>();
    for (Trip<Scan> trip : feed.trips()) {
      long minute = startOf(trip.time(), MINUTE);
      Place place = new Place(trip.value().depot(), new Window(minute, minute + MINUTE));
      add(counters.computeIfAbsent(place, Counter::new).arrived(), trip.arrival(), 1);
    }
    PaneCount panes = new PaneCount(feed);
    var fired =
        runWindows(
            ServiceLevel.plan(feed.stream()),
            emission -> {
              Place place = new Place(emission.key(), emission.window());
              Counter counter = counters.computeIfAbsent(place, Counter::new);
              add(counter.shown(), feed.now(), emission.result());
            });

    List<Miss> misses = new ArrayList<>();
    counters.values().forEach(counter -> counter.ahead().ifPresent(misses::add));
    lost(feed.day(), List.copyOf(counters.values())).ifPresent(misses::add);
    counters.values().forEach(counter -> counter.behind(feed.now()).ifPresent(misses::add));
    panes.miss(fired.retainedPanes()).ifPresent(misses::add);
    if (fired.emissions().isEmpty()) {
      new Sender().miss().ifPresent(misses::add);
    }
    return misses;
  }

  private static void add(Display<Long> count, long now, long more) {
    count.show(now, count.last() + more);
  }

  /** One scan happens in each second. A scan that is still on its way in the end is lost. */
  private static Optional<Miss> lost(Day<Scan> day, List<Counter> all) {
    long until = day.closing() - SETTLING;
    List<Counter> judged =
        all.stream()
            .filter(each -> each.minute() >= day.opening() && each.minute() < until)
            .toList();
    long scans = (until - day.opening()) / SECOND;
    long lost = scans - judged.stream().mapToLong(each -> each.shown().last()).sum();
    if (100 * lost < PERCENT_LOST * scans) {
      return Optional.empty();
    }
    String latest =
        judged.stream()
            .flatMap(each -> each.shown().lastWrite().map(at -> at - each.end()).stream())
            .max(Long::compare)
            .map(
                after ->
                    "No result came more than %s after its minute's end. Which kinds of scan take longer?"
                        .formatted(span(Math.max(0, after))))
            .orElse("The job sent no result for these minutes.");
    return Optional.of(
        new Miss(
            Need.NEARLY_COMPLETE,
            AT_THE_END,
            "how many of the %s scans before %s reached no counter".formatted(scans, clock(until)),
            "under " + PERCENT_LOST + "%",
            String.format(Locale.ROOT, "%s, or %.1f%%", lost, 100.0 * lost / scans),
            latest));
  }

  private record Place(String depot, Window window) {}

  /** One of the shop's counters, beside the number of its scans that have arrived. */
  private record Counter(Place place, Display<Long> arrived, Display<Long> shown) {
    Counter(Place place) {
      this(place, new Display<>(0L), new Display<>(0L));
    }

    long minute() {
      return place.window().start();
    }

    long end() {
      return place.window().end();
    }

    Optional<Miss> ahead() {
      return shown.writes().stream()
          .filter(time -> shown.at(time) > arrived.at(time))
          .findFirst()
          .map(
              time ->
                  miss(
                      Need.NEARLY_COMPLETE,
                      time,
                      "at most " + arrived.at(time),
                      "No more of its scans had arrived. A counter adds up every result for its"
                          + " depot and its window, whatever the type."));
    }

    Optional<Miss> behind(long lastTick) {
      long due = arrived.at(end() - 1);
      Predicate<Long> covers = count -> count >= due;
      return shown
          .lapse(end(), covers)
          .filter(lapse -> lapse <= lastTick)
          .map(
              lapse ->
                  miss(Need.PROMPT, lapse, "at least " + due, shown.storyOf(end(), lapse, covers)));
    }

    private Miss miss(Need need, long at, String expected, String advice) {
      String subject =
          "the counter of %s from %s to %s"
              .formatted(Miss.quoted(place.depot()), clock(minute()), clock(end()));
      return new Miss(need, at, subject, expected, String.valueOf(shown.at(at)), advice);
    }
  }
}
