package ministream.benchmark;

import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.stream.IntStream;
import ministream.source.DataStream;

/**
 * Prints the CPU time and the memory of one {@link EverydayJob}, at one and ten times the events.
 */
final class EverydayScaling {
  private static final long SHORT = 1_000_000;
  private static final int RUNS = 3;

  private EverydayScaling() {}

  public static void main(String[] arguments) {
    EverydayJob job = EverydayJob.valueOf(arguments[0]);
    // These runs also warm the code up.
    long shortBytes = LongerInput.mostLiveBytes(SHORT, job::run);
    long longBytes = LongerInput.mostLiveBytes(10 * SHORT, job::run);
    System.out.printf(
        Locale.ROOT,
        "  %-34s %.2f and %.2f s  %.1f and %.1f MB live at most%n",
        job.title,
        seconds(job, SHORT),
        seconds(job, 10 * SHORT),
        shortBytes / 1e6,
        longBytes / 1e6);
  }

  private static double seconds(EverydayJob job, long events) {
    var threads = ManagementFactory.getThreadMXBean();
    return Spread.of(
            IntStream.range(0, RUNS)
                .mapToDouble(
                    run -> {
                      long started = threads.getCurrentThreadCpuTime();
                      job.run(DataStream.from(new Readings(events)));
                      return (threads.getCurrentThreadCpuTime() - started) / 1e9;
                    }))
        .median();
  }
}
