package playground.stage4;

import static ministream.window.Windows.keyBy;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import ministream.source.PushSource;
import ministream.source.Watermark;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;

/**
 * Measures the CPU time of one event and one watermark, with few panes in memory and with ten times
 * as many. An engine that looks only at what is due costs about the same in both.
 */
public final class ScaleCheck {
  private static final int FEW_PANES = 2_000;
  private static final int ROUNDS = 3;
  private static final int STEPS_BETWEEN_CLOCK_READS = 200;

  /** Caches and a deeper heap or tree explain growth up to this. A scan of all panes gives 10. */
  private static final double MOST_GROWTH = 4;

  private static final String ROW = "%-26s %11s %12s %7s %10s  %s";

  private record Reading(long key, long time) {}

  /** Starts a job with this many panes, and returns its steps, each of which keeps that many. */
  private interface Filler {
    LongConsumer fill(int panes);
  }

  private record Load(String name, Filler filler) {}

  private static final List<Load> LOADS =
      List.of(
          new Load("keys in one open window", ScaleCheck::keysInOneWindow),
          new Load("open windows", panes -> onePanePerWindow(panes, 0)),
          new Load("windows kept for lateness", panes -> onePanePerWindow(panes, panes)));

  private ScaleCheck() {}

  public static void main(String[] arguments) {
    run(Duration.ofMillis(200), System.out::println);
  }

  static void run(Duration round, Consumer<String> print) {
    print.accept("The CPU time of an event and a watermark, by the number of panes in memory\n");
    print.accept(
        row(
            "the panes are",
            FEW_PANES + " panes",
            10 * FEW_PANES + " panes",
            "growth",
            "should be",
            ""));
    for (Load load : LOADS) {
      double few = Double.MAX_VALUE;
      double many = Double.MAX_VALUE;
      // The quickest round counts, as the first ones run before the JIT compiler has finished.
      for (int i = 0; i < ROUNDS; i++) {
        few = Math.min(few, nanosPerStep(load.filler().fill(FEW_PANES), round));
        many = Math.min(many, nanosPerStep(load.filler().fill(10 * FEW_PANES), round));
      }
      print.accept(result(load.name(), few, many));
    }
  }

  static String result(String load, double few, double many) {
    return row(
        load,
        Math.round(few) + " ns",
        Math.round(many) + " ns",
        String.format(Locale.ROOT, "%.1f x", many / few),
        "1 to 2 x",
        many / few <= MOST_GROWTH ? "fine" : "too steep: does something scan all the panes?");
  }

  private static String row(Object... cells) {
    return ROW.formatted(cells).stripTrailing();
  }

  /** No watermark fires anything. */
  private static LongConsumer keysInOneWindow(int panes) {
    PushSource<Reading> source = countingJob(Long.MAX_VALUE, 0);
    for (int key = 0; key < panes; key++) {
      source.emit(new Reading(key, 0));
    }
    return step -> {
      source.emit(new Reading(step % panes, step));
      source.mark(new Watermark(step));
    };
  }

  /** Each event opens a window, and each watermark fires one and drops one. */
  private static LongConsumer onePanePerWindow(int panes, long lateness) {
    PushSource<Reading> source = countingJob(1, lateness);
    for (int time = 0; time < panes; time++) {
      source.emit(new Reading(0, time));
    }
    source.mark(new Watermark(lateness));
    return step -> {
      source.emit(new Reading(0, panes + step));
      source.mark(new Watermark(lateness + step + 1));
    };
  }

  private static PushSource<Reading> countingJob(long windowSize, long lateness) {
    PushSource<Reading> source = PushSource.create(Reading::time);
    source.start(
        source.stream()
            .apply(keyBy(Reading::key))
            .window(TumblingWindows.of(windowSize))
            .aggregate(Aggregators.count(), lateness)
            .emissions());
    return source;
  }

  private static double nanosPerStep(LongConsumer job, Duration round) {
    long start = cpuNanos();
    long steps = 0;
    long spent;
    do {
      for (int i = 0; i < STEPS_BETWEEN_CLOCK_READS; i++) {
        job.accept(steps++);
      }
      spent = cpuNanos() - start;
    } while (spent < round.toNanos());
    return (double) spent / steps;
  }

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
