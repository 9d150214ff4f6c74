package ministream.benchmark;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import ministream.source.DataStream;
import org.apache.flink.api.java.tuple.Tuple2;

/** Prints what ten times the events cost in time and in memory. They are made as they are read. */
final class LongerInput {
  private static final long SHORT = 10_000_000;
  private static final long LONG = 10 * SHORT;
  private static final Shape SHAPE = Shape.TUMBLING;
  private static final int RUNS = 3;
  private static final int HEAP_SAMPLES = 10;

  private long seen;
  private long mostLiveBytes;

  private LongerInput() {}

  public static void main(String[] arguments) {
    time(SHORT);
    List<Timing> shortRuns = new ArrayList<>();
    List<Timing> longRuns = new ArrayList<>();
    // They take turns, so that they share whatever else the machine does.
    for (int run = 0; run < RUNS; run++) {
      shortRuns.add(time(SHORT));
      longRuns.add(time(LONG));
    }
    // Both before any printing, which loads classes and tables that stay on the heap.
    long shortBytes = mostLiveBytes(SHORT, LongerInput::sum);
    long longBytes = mostLiveBytes(LONG, LongerInput::sum);
    print(SHORT, shortRuns, shortBytes);
    print(LONG, longRuns, longBytes);
    System.out.printf(
        Locale.ROOT, "  time: %.2f x%n", seconds(longRuns).median() / seconds(shortRuns).median());
  }

  private static void print(long events, List<Timing> runs, long liveBytes) {
    System.out.printf(
        Locale.ROOT,
        "  %,11d events  %s s  %.2f MB live at most  checksum %s%n",
        events,
        seconds(runs),
        liveBytes / 1e6,
        Timing.commonChecksum(runs));
  }

  private static Spread seconds(List<Timing> runs) {
    return Spread.of(runs.stream().mapToDouble(run -> run.nanos() / 1e9));
  }

  private static Timing time(long events) {
    return Timing.of(() -> sum(DataStream.from(new Readings(events))));
  }

  private static Checksum sum(DataStream<Tuple2<Integer, Long>> readings) {
    return MinistreamSum.run(readings, SHAPE.windows());
  }

  /** A run of its own, as collections on demand would spoil the times. */
  static long mostLiveBytes(long events, Consumer<DataStream<Tuple2<Integer, Long>>> job) {
    LongerInput heap = new LongerInput();
    job.accept(
        DataStream.from(new Readings(events))
            .sink(reading -> heap.sampleEvery(events / HEAP_SAMPLES)));
    return heap.mostLiveBytes;
  }

  private void sampleEvery(long events) {
    if (++seen % events == 0) {
      System.gc();
      long live = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
      mostLiveBytes = Math.max(mostLiveBytes, live);
    }
  }
}
