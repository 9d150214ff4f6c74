package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.Fired;
import ministream.window.PaneId;
import ministream.window.TumblingWindows;

/** The stream tolerates some lateness, and a batch job mends what was later still. */
public final class LateReprocessing {
  record Sale(String shop, long time, long amount) {}

  private LateReprocessing() {}

  public static void main(String[] arguments) {

    List<Sale> sales =
        List.of(
            new Sale("kiosk", 2, 1),
            new Sale("kiosk", 12, 10),
            new Sale("kiosk", 4, 2), // within the lateness
            new Sale("kiosk", 19, 20),
            new Sale("kiosk", 6, 4)); // too late

    var live = totalsOf(DataStream.from(sales, Sale::time).apply(watermarks(0)));
    // A batch has no watermark before its last, so nothing in it can be late.
    var mended = totalsOf(DataStream.from(live.late()));

    Map<PaneId<String>, Long> totals = new LinkedHashMap<>(live.finalResults());
    mended.finalResults().forEach((pane, amount) -> totals.merge(pane, amount, Long::sum));
    System.out.println("live:   " + live.finalResults());
    System.out.println("mended: " + totals);
  }

  private static Fired<String, Sale, Long> totalsOf(DataStream<Sale> sales) {
    return runWindows(
        sales
            .apply(finalWatermark())
            .apply(keyBy(Sale::shop))
            .window(TumblingWindows.of(10))
            .aggregate(Aggregators.sum(Sale::amount), 5));
  }
}
