package ministream.benchmark;

import java.time.Duration;
import java.util.List;
import ministream.flink.LocalFlink;
import ministream.source.Element;
import ministream.source.Event;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;

/** The windowed sum as a Flink job, timed from its first event to its last result. */
// The functions are only ever read back by the build that wrote them, and see Replay for the rest.
@SuppressWarnings({"serial", "deprecation"})
final class FlinkSum {
  /** Flink runs copies of the functions, so a static field is their only way to the caller. */
  private static volatile Run current;

  private FlinkSum() {}

  /** The end of the job makes what its threads wrote here visible to the caller. */
  private static final class Run {
    final List<Element<Tuple2<Integer, Long>>> readings;
    final Checksum checksum = new Checksum();
    long firstEvent;
    long lastResult;

    Run(List<Element<Tuple2<Integer, Long>>> readings) {
      this.readings = readings;
    }
  }

  static Timing run(List<Element<Tuple2<Integer, Long>>> readings, Shape shape) throws Exception {
    current = new Run(readings);
    Duration size = Duration.ofMillis(shape.size);
    StreamExecutionEnvironment flink = LocalFlink.environment();
    flink.getConfig().enableObjectReuse();
    flink
        .addSource(new Replay(), Types.<Tuple2<Integer, Long>>TUPLE(Types.INT, Types.LONG))
        .keyBy(reading -> reading.f0, Types.INT)
        .window(
            shape == Shape.TUMBLING
                ? TumblingEventTimeWindows.of(size)
                : SlidingEventTimeWindows.of(size, Duration.ofMillis(shape.slide)))
        .aggregate(new Sum(), new IntoChecksum())
        .sinkTo(new DiscardingSink<>());
    flink.execute();
    return new Timing(current.lastResult - current.firstEvent, current.checksum.toString());
  }

  /** Flink's older kind of source, which hands over timestamps and watermarks as they are. */
  private static final class Replay implements SourceFunction<Tuple2<Integer, Long>> {
    @Override
    public void run(SourceContext<Tuple2<Integer, Long>> output) {
      current.firstEvent = System.nanoTime();
      for (Element<Tuple2<Integer, Long>> element : current.readings) {
        if (element instanceof Event<Tuple2<Integer, Long>> event) {
          output.collectWithTimestamp(event.value(), event.timestamp());
        } else if (element instanceof Element.Marked<?> marked
            && marked.marker() instanceof ministream.source.Watermark ours) {
          output.emitWatermark(new Watermark(ours.time() - 1));
        }
      }
    }

    @Override
    public void cancel() {}
  }

  private static final class Sum implements AggregateFunction<Tuple2<Integer, Long>, long[], Long> {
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

  private static final class IntoChecksum
      implements WindowFunction<Long, Long, Integer, TimeWindow> {
    @Override
    public void apply(Integer key, TimeWindow window, Iterable<Long> total, Collector<Long> out) {
      Run run = current;
      run.checksum.add(key, window.getStart(), total.iterator().next());
      // Only the last windows can hold the last result, and the others are spared the clock.
      if (window.getEnd() >= Throughput.EVENTS) {
        run.lastResult = System.nanoTime();
      }
    }
  }
}
