package ministream.window.jobs;

import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.DISCARDING;
import static ministream.window.Windows.keyBy;

import java.time.Duration;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;
import ministream.window.WindowResult;

/** Job 3 of JOBS.md: how many parcels each depot scans in each minute. */
public final class ServiceLevel {
  /** A depot's scan of a parcel, and when it happened. */
  public record Scan(String depot, long time) {}

  private ServiceLevel() {}

  /**
   * The job, whose keys are depots and whose results are numbers of scans. Its input has timestamps
   * and ticks, but no watermarks, and never ends.
   */
  public static WindowResult<String, Scan, Long> plan(DataStream<Scan> scans) {
    // >>> exercise 4.9c
    // Eight minutes keep all but the 1% that are offline. A pane then lives for about nine, so ten
    // depots have at most 100. The counter adds results up, so each must hold only what is new.
    var configuration =
        WindowConfiguration.<Scan>builder()
            .allowedLateness(Duration.ofMinutes(8))
            .stateMode(DISCARDING)
            .build();

    return scans
        .apply(watermarks(Duration.ofSeconds(5)))
        .apply(keyBy(Scan::depot))
        .window(TumblingWindows.of(Duration.ofMinutes(1)))
        .aggregate(Aggregators.count(), configuration);
    // <<< exercise 4.9c
  }
}
