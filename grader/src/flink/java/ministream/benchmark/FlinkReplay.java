package ministream.benchmark;

import java.util.List;
import ministream.flink.LocalFlink;
import ministream.source.Element;
import ministream.source.Event;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction;
import org.apache.flink.streaming.api.watermark.Watermark;

/** Feeds a Flink job the readings, and times it from its first event to its last result. */
// The source is only ever read back by the build that wrote it, and see Source for the rest.
@SuppressWarnings({"serial", "deprecation"})
final class FlinkReplay {
  /** Flink runs copies of the functions, so a static field is their only way to the caller. */
  private static volatile FlinkReplay current;

  // The end of the job makes what its threads wrote here visible to the caller.
  private final List<Element<Tuple2<Integer, Long>>> readings;
  private final Checksum checksum = new Checksum();
  private long firstEvent;
  private long lastResult;

  private FlinkReplay(List<Element<Tuple2<Integer, Long>>> readings) {
    this.readings = readings;
  }

  /** The readings as the source of a new job. */
  static DataStream<Tuple2<Integer, Long>> source(List<Element<Tuple2<Integer, Long>>> readings) {
    current = new FlinkReplay(readings);
    StreamExecutionEnvironment flink = LocalFlink.environment();
    flink.getConfig().enableObjectReuse();
    return flink.addSource(new Source(), Types.<Tuple2<Integer, Long>>TUPLE(Types.INT, Types.LONG));
  }

  /** The job calls this with each of its results. */
  static void note(int key, long start, long total) {
    current.checksum.add(key, start, total);
  }

  static <T> Timing run(DataStream<T> job) throws Exception {
    job.sinkTo((Sink<T>) context -> new Finish<>());
    job.getExecutionEnvironment().execute();
    return new Timing(current.lastResult - current.firstEvent, current.checksum.toString());
  }

  /** Stops the clock at the input's last watermark, which follows the job's last result. */
  private static final class Finish<T> implements SinkWriter<T> {
    @Override
    public void writeWatermark(org.apache.flink.api.common.eventtime.Watermark watermark) {
      if (current.lastResult == 0 && watermark.getTimestamp() >= Long.MAX_VALUE - 1) {
        current.lastResult = System.nanoTime();
      }
    }

    @Override
    public void write(T result, Context context) {}

    @Override
    public void flush(boolean endOfInput) {}

    @Override
    public void close() {}
  }

  /** Flink's older kind of source, which hands over timestamps and watermarks as they are. */
  private static final class Source implements SourceFunction<Tuple2<Integer, Long>> {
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
}
