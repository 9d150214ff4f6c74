package ministream.flink;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import ministream.flink.Shops.Report;
import ministream.flink.Shops.Sale;
import ministream.flink.Shops.Total;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.CloseableIterator;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** {@link ShopsOnMinistream}, as a Flink job. */
@SuppressWarnings("serial") // The functions are only ever read back by the build that wrote them.
final class ShopsOnFlink {
  private ShopsOnFlink() {}

  static Report run(StreamExecutionEnvironment flink, List<Sale> sales) throws Exception {
    var tooLate = new OutputTag<>("too late", TypeInformation.of(Sale.class));
    var totals =
        flink
            .fromData(sales)
            .assignTimestampsAndWatermarks(
                WatermarkStrategy.forGenerator(context -> new AfterEachSale())
                    .withTimestampAssigner((sale, previous) -> sale.time()))
            .keyBy(Sale::shop)
            .window(TumblingEventTimeWindows.of(Duration.ofMillis(10)))
            .allowedLateness(Duration.ofMillis(5))
            .sideOutputLateData(tooLate)
            .aggregate(new Sum(), new AsTotal());

    var fired = totals.collectAsync();
    var late = totals.getSideOutput(tooLate).collectAsync();
    flink.executeAsync();
    return new Report(listOf(fired), listOf(late));
  }

  private static <T> List<T> listOf(CloseableIterator<T> results) {
    List<T> list = new ArrayList<>();
    results.forEachRemaining(list::add);
    return list;
  }

  static final class AfterEachSale implements WatermarkGenerator<Sale> {
    @Override
    public void onEvent(Sale sale, long timestamp, WatermarkOutput output) {
      output.emitWatermark(new Watermark(timestamp - 1));
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {}
  }

  static final class Sum implements AggregateFunction<Sale, Long, Long> {
    @Override
    public Long createAccumulator() {
      return 0L;
    }

    @Override
    public Long add(Sale sale, Long total) {
      return total + sale.amount();
    }

    @Override
    public Long getResult(Long total) {
      return total;
    }

    @Override
    public Long merge(Long one, Long other) {
      return one + other;
    }
  }

  static final class AsTotal implements WindowFunction<Long, Total, String, TimeWindow> {
    @Override
    public void apply(String shop, TimeWindow window, Iterable<Long> sum, Collector<Total> out) {
      out.collect(new Total(shop, window.getStart(), window.getEnd(), sum.iterator().next()));
    }
  }
}
