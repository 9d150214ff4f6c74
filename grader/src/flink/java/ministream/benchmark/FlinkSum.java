package ministream.benchmark;

import java.time.Duration;
import java.util.List;
import ministream.source.Element;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;

/** The windowed sum in Flink's DataStream API. */
@SuppressWarnings("serial") // The functions are only ever read back by the build that wrote them.
final class FlinkSum {
  private FlinkSum() {}

  static Timing run(List<Element<Tuple2<Integer, Long>>> readings, Shape shape) throws Exception {
    return FlinkReplay.run(
        FlinkReplay.source(readings)
            .keyBy(reading -> reading.f0, Types.INT)
            .window(assignerFor(shape))
            .aggregate(new Sum(), new IntoChecksum()));
  }

  private static WindowAssigner<Object, TimeWindow> assignerFor(Shape shape) {
    Duration size = Duration.ofMillis(shape.size);
    return switch (shape) {
      case TUMBLING -> TumblingEventTimeWindows.of(size);
      case SLIDING, LONG_SLIDING ->
          SlidingEventTimeWindows.of(size, Duration.ofMillis(shape.slide));
      case SESSIONS -> EventTimeSessionWindows.withGap(size);
    };
  }

  static final class Sum implements AggregateFunction<Tuple2<Integer, Long>, long[], Long> {
    @Override
    public long[] createAccumulator() {
      return new long[1];
    }

    @Override
    public long[] add(Tuple2<Integer, Long> reading, long[] total) {
      total[0] += reading.f1;
      return total;
    }

    @Override
    public Long getResult(long[] total) {
      return total[0];
    }

    @Override
    public long[] merge(long[] one, long[] other) {
      return new long[] {one[0] + other[0]};
    }
  }

  static final class IntoChecksum implements WindowFunction<Long, Long, Integer, TimeWindow> {
    @Override
    public void apply(Integer key, TimeWindow window, Iterable<Long> total, Collector<Long> out) {
      FlinkReplay.note(key, window.getStart(), total.iterator().next());
    }
  }
}
