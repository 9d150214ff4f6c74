package ministream.benchmark;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import ministream.source.DataStream;

/** Prints what ten times the events cost in time and in memory. They are made as they are read. */
final class LongerInput {
  private static final List<Long> LENGTHS = List.of(10_000_000L, 100_000_000L);
  private static final Shape SHAPE = Shape.TUMBLING;
  private static final int RUNS = 3;
  private static final int HEAP_SAMPLES = 10;

  private long seen;
  private long mostLiveBytes;

  private LongerInput() {}

  public static void main(String[] arguments) {
    time(LENGTHS.get(0));
    List<Spread> seconds = new ArrayList<>();
    for (long events : LENGTHS) {
      List<Timing> runs = new ArrayList<>();
      for (int run = 0; run < RUNS; run++) {
        runs.add(time(events));
      }
      Spread spread = Spread.of(runs.stream().mapToDouble(run -> run.nanos() / 1e9));
      seconds.add(spread);
      System.out.printf(
          Locale.ROOT,
          "  %,11d events  %s s  checksum %s%n",
          events,
          spread,
          Timing.commonChecksum(runs));
    }
    System.out.printf(
        Locale.ROOT, "  time: %.2f x%n", seconds.get(1).median() / seconds.get(0).median());
    // Afterwards and apart, as a collection on demand would spoil the times.
    for (long events : LENGTHS) {
      System.out.printf(
          Locale.ROOT,
          "  %,11d events  %.2f MB live at most%n",
          events,
          new LongerInput().mostLiveBytes(events) / 1e6);
    }
  }

  private static Timing time(long events) {
    return Timing.of(() -> MinistreamSum.run(DataStream.from(new Readings(events)), SHAPE));
  }

  private long mostLiveBytes(long events) {
    MinistreamSum.run(
        DataStream.from(new Readings(events)).sink(reading -> sampleEvery(events / HEAP_SAMPLES)),
        SHAPE);
    return mostLiveBytes;
  }

  private void sampleEvery(long events) {
    if (++seen % events == 0) {
      System.gc();
      long live = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
      mostLiveBytes = Math.max(mostLiveBytes, live);
    }
  }
}
