package ministream.window.jobs;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ministream.source.DataStream;
import ministream.window.Aggregator;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;
import ministream.window.WindowEmission;

/** Job 1 of JOBS.md: the three most clicked items of each hour. */
public final class ClickRanking {
  /** A click on an item, and when it happened. */
  public record Click(String item, long time) {}

  /** An item, and how often it was clicked in one hour. */
  public record Place(String item, long clicks) {}

  /**
   * A line for the shop's board, which replaces any earlier line for its hour.
   *
   * @param hour when the hour starts
   * @param top up to three items, the most clicked first
   */
  public record Ranking(long hour, List<Place> top) {}

  private ClickRanking() {}

  /** The job. Its input has timestamps and ticks, but no watermarks. */
  public static DataStream<Ranking> plan(DataStream<Click> clicks) {
    // >>> exercise 4.9a
    DataStream<WindowEmission<String, Long>> counts =
        clicks
            .apply(watermarks(USUAL_DISORDER))
            .apply(finalWatermark())
            .apply(keyBy(Click::item))
            .window(HOURS)
            .aggregate(Aggregators.count(), LONGEST_WAY)
            .emissions();

    // A count has the last moment of its hour as its timestamp, so the same windows collect them.
    // A straggler's count is a straggler here too, so they need the same lateness.
    return counts
        .apply(keyBy(count -> "all items"))
        .window(HOURS)
        .aggregate(topThreeOfLatestCounts(), LONGEST_WAY)
        .emissions()
        .map(hour -> new Ranking(hour.window().start(), hour.result()));
    // <<< exercise 4.9a
  }

  // >>> exercise 4.9a members
  private static final TumblingWindows HOURS = TumblingWindows.of(Duration.ofHours(1));
  private static final Duration USUAL_DISORDER = Duration.ofSeconds(5);
  private static final Duration LONGEST_WAY = Duration.ofMinutes(40);

  /** The counts accumulate, so each replaces its item's earlier one. */
  private static Aggregator<WindowEmission<String, Long>, Map<String, Long>, List<Place>>
      topThreeOfLatestCounts() {
    return Aggregator.of(
        TreeMap::new,
        (latest, count) -> {
          latest.put(count.key(), count.result());
          return latest;
        },
        latest ->
            latest.entrySet().stream()
                .map(count -> new Place(count.getKey(), count.getValue()))
                .sorted(Comparator.comparingLong(Place::clicks).reversed())
                .limit(3)
                .toList());
  }
  // <<< exercise 4.9a
}
