package ministream.benchmark;

import java.time.Duration;
import java.util.List;
import ministream.source.Element;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.triggers.ContinuousEventTimeTrigger;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;

/** Each {@link EverydayJob} in Flink's DataStream API. */
@SuppressWarnings("serial") // The functions are only ever read back by the build that wrote them.
final class EverydayOnFlink {
  private EverydayOnFlink() {}

  static Timing run(EverydayJob job, List<Element<Tuple2<Integer, Long>>> input) throws Exception {
    var readings = FlinkReplay.source(input);
    var keyed = readings.keyBy(reading -> reading.f0, Types.INT);
    Duration size = Duration.ofMillis(EverydayJob.SIZE);
    var tumbling = TumblingEventTimeWindows.of(size);
    var sum = new FlinkSum.Sum();
    var note = new FlinkSum.IntoChecksum();
    return FlinkReplay.run(
        switch (job) {
          case JOIN ->
              readings
                  .filter(EverydayJob::isLeft)
                  .coGroup(readings.filter(reading -> !EverydayJob.isLeft(reading)))
                  .where(reading -> reading.f0, Types.INT)
                  .equalTo(reading -> reading.f0, Types.INT)
                  .window(tumbling)
                  .apply(EverydayOnFlink::noteSides, Types.LONG);
          case COUNT -> keyed.countWindow(100).aggregate(sum, new NoteCount());
          case SLIDING_COUNT -> keyed.countWindow(100, 10).aggregate(sum, new NoteCount());
          case DYNAMIC_GAP ->
              keyed
                  .window(EventTimeSessionWindows.withDynamicGap(EverydayJob::gapOf))
                  .aggregate(sum, note);
          case PROCESSING_TIME ->
              keyed
                  .window(TumblingProcessingTimeWindows.of(Duration.ofMillis(100)))
                  .aggregate(sum, note);
          case EARLY_RESULTS ->
              keyed
                  .window(TumblingEventTimeWindows.of(size.multipliedBy(6)))
                  .trigger(ContinuousEventTimeTrigger.of(size))
                  .aggregate(sum, note);
          case SUM_OF_DOUBLES -> keyed.window(tumbling).aggregate(new SumOfDoubles(), note);
          case REDUCING ->
              keyed
                  .window(tumbling)
                  .reduce(
                      EverydayJob::plus,
                      (key, window, total, out) ->
                          FlinkReplay.note(key, window.getStart(), total.iterator().next().f1),
                      Types.LONG);
          case COMPOSITE_KEY ->
              readings
                  .keyBy(
                      reading -> Tuple2.of(reading.f0 / 32, reading.f0 % 32),
                      Types.<Tuple2<Integer, Integer>>TUPLE(Types.INT, Types.INT))
                  .window(tumbling)
                  .aggregate(sum, new NotePair());
        });
  }

  private static void noteSides(
      Iterable<Tuple2<Integer, Long>> left,
      Iterable<Tuple2<Integer, Long>> right,
      Collector<Long> out) {
    int key = (left.iterator().hasNext() ? left : right).iterator().next().f0;
    FlinkReplay.note(key, 0, EverydayJob.difference(left, right));
  }

  private static final class NoteCount
      implements WindowFunction<Long, Long, Integer, GlobalWindow> {
    @Override
    public void apply(Integer key, GlobalWindow window, Iterable<Long> total, Collector<Long> out) {
      FlinkReplay.note(key, 0, total.iterator().next());
    }
  }

  private static final class NotePair
      implements WindowFunction<Long, Long, Tuple2<Integer, Integer>, TimeWindow> {
    @Override
    public void apply(
        Tuple2<Integer, Integer> key,
        TimeWindow window,
        Iterable<Long> total,
        Collector<Long> out) {
      FlinkReplay.note(key.f0 * 32 + key.f1, window.getStart(), total.iterator().next());
    }
  }

  /** A plain sum, which does not make up for rounding. */
  private static final class SumOfDoubles
      implements AggregateFunction<Tuple2<Integer, Long>, double[], Long> {
    @Override
    public double[] createAccumulator() {
      return new double[1];
    }

    @Override
    public double[] add(Tuple2<Integer, Long> reading, double[] total) {
      total[0] += reading.f1;
      return total;
    }

    @Override
    public Long getResult(double[] total) {
      return (long) total[0];
    }

    @Override
    public double[] merge(double[] one, double[] other) {
      return new double[] {one[0] + other[0]};
    }
  }
}
