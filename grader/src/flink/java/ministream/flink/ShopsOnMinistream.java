package ministream.flink;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;

import java.util.List;
import ministream.flink.Shops.Report;
import ministream.flink.Shops.Sale;
import ministream.flink.Shops.Total;
import ministream.source.DataStream;
import ministream.source.Event;
import ministream.window.Aggregators;
import ministream.window.Firing;
import ministream.window.TumblingWindows;

/** The live job of the playground's {@code LateReprocessing}. */
final class ShopsOnMinistream {
  private ShopsOnMinistream() {}

  static Report run(List<Sale> sales) {
    var totals =
        DataStream.from(sales, Sale::time)
            .apply(watermarks(0))
            .apply(finalWatermark())
            .apply(keyBy(Sale::shop))
            .window(TumblingWindows.of(10))
            .aggregate(Aggregators.sum(Sale::amount), 5);

    var fired = runWindows(totals);
    return new Report(
        fired.stream().map(ShopsOnMinistream::totalOf).toList(),
        fired.late().stream().map(Event::value).toList());
  }

  private static Total totalOf(Firing<String, Long> firing) {
    return new Total(firing.key(), firing.window().start(), firing.window().end(), firing.result());
  }
}
