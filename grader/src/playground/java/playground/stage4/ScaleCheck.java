package playground.stage4;

import static ministream.window.Windows.keyBy;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import ministream.source.PushSource;
import ministream.source.Watermark;
import ministream.window.Aggregators;
import ministream.window.SlidingWindows;
import ministream.window.TumblingWindows;
import ministream.window.WindowAssigner;

/**
 * Measures the CPU time of one event and one watermark, under a small load and under one that is
 * ten times as large. An engine that looks only at what is due costs about the same in both.
 */
public final class ScaleCheck {
  private static final int FEW_PANES = 2_000;
  private static final int FEW_WINDOWS = 10;
  private static final int EVENTS_IN_A_SLIDE = 1_000;
  private static final int ROUNDS = 3;
  private static final int STEPS_BETWEEN_CLOCK_READS = 200;

  /** Caches and a deeper heap or tree explain growth up to this. A scan of all panes gives 10. */
  private static final double MOST_GROWTH = 4;

  private static final String ROW = "%-26s %11s %12s %7s  %s";
  private static final DoubleFunction<String> SCANS =
      fineUnlessSteep("does something scan all the panes?");

  private record Reading(long key, long time) {}

  /** Starts a job under a load of this size, and returns its steps, each of which keeps it so. */
  private interface Filler {
    LongConsumer fill(int size);
  }

  /**
   * A row of a table.
   *
   * @param verdict what to say of a growth in cost
   */
  private record Load(String name, Filler filler, DoubleFunction<String> verdict) {}

  private static final List<Load> PANES =
      List.of(
          new Load("keys in one open window", ScaleCheck::keysInOneWindow, SCANS),
          new Load("open windows", panes -> onePanePerWindow(panes, 0), SCANS),
          new Load("windows kept for lateness", panes -> onePanePerWindow(panes, panes), SCANS),
          new Load("sessions of many keys", panes -> sessions(panes, time -> time), SCANS),
          new Load("sessions of one key", panes -> sessions(panes, time -> 0), SCANS));

  private static final List<Load> OVERLAPS =
      List.of(
          new Load(
              "sliding",
              windows -> overlapping(SlidingWindows.of(sizeOf(windows), EVENTS_IN_A_SLIDE)),
              growth -> "an event joins each of its windows"),
          new Load(
              "sliced",
              windows ->
                  overlapping(ofTrack("SlicedWindows", "of", sizeOf(windows), EVENTS_IN_A_SLIDE)),
              fineUnlessSteep("does each event visit its windows?")));

  private ScaleCheck() {}

  public static void main(String[] arguments) {
    run(Duration.ofMillis(100), System.out::println);
  }

  static void run(Duration round, Consumer<String> print) {
    print.accept("The CPU time of an event and a watermark, by the number of panes in memory\n");
    print.accept(
        row("the panes are", FEW_PANES + " panes", 10 * FEW_PANES + " panes", "growth", ""));
    PANES.forEach(load -> print.accept(measured(load, FEW_PANES, round)));

    print.accept("\nThe same, by the number of windows that an event lies in\n");
    print.accept(
        row(
            "the windows are",
            FEW_WINDOWS + " windows",
            10 * FEW_WINDOWS + " windows",
            "growth",
            ""));
    OVERLAPS.forEach(load -> print.accept(measured(load, FEW_WINDOWS, round)));
  }

  private static String measured(Load load, int small, Duration round) {
    double few = Double.MAX_VALUE;
    double many = Double.MAX_VALUE;
    try {
      // The quickest round counts, as the first ones run before the JIT compiler has finished.
      for (int i = 0; i < ROUNDS; i++) {
        few = Math.min(few, nanosPerStep(load.filler().fill(small), round));
        many = Math.min(many, nanosPerStep(load.filler().fill(10 * small), round));
      }
    } catch (UnsupportedOperationException unwritten) {
      return row(load.name(), "-", "-", "-", unwritten.getMessage());
    }
    return row(
        load.name(),
        Math.round(few) + " ns",
        Math.round(many) + " ns",
        String.format(Locale.ROOT, "%.1f x", many / few),
        load.verdict().apply(many / few));
  }

  static DoubleFunction<String> fineUnlessSteep(String question) {
    return growth -> growth <= MOST_GROWTH ? "fine" : "too steep: " + question;
  }

  private static String row(Object... cells) {
    return ROW.formatted(cells).stripTrailing();
  }

  /** No watermark fires anything. */
  private static LongConsumer keysInOneWindow(int panes) {
    PushSource<Reading> source = countingJob(TumblingWindows.of(1L << 60), 0);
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
    PushSource<Reading> source = countingJob(TumblingWindows.of(1), lateness);
    for (int time = 0; time < panes; time++) {
      source.emit(new Reading(0, time));
    }
    source.mark(new Watermark(lateness));
    return step -> {
      source.emit(new Reading(0, panes + step));
      source.mark(new Watermark(lateness + step + 1));
    };
  }

  /** Each event opens a session, and each watermark fires and drops one. */
  private static LongConsumer sessions(int panes, LongUnaryOperator keyAt) {
    PushSource<Reading> source = countingJob(ofTrack("SessionWindows", "withGap", 1), 0);
    LongConsumer open = number -> source.emit(new Reading(keyAt.applyAsLong(number), 2 * number));
    LongStream.range(0, panes).forEach(open);
    return step -> {
      open.accept(panes + step);
      source.mark(new Watermark(2 * step + 1));
    };
  }

  /** One key's events come in order, many to a slide. */
  private static LongConsumer overlapping(WindowAssigner windows) {
    PushSource<Reading> source = countingJob(windows, 0);
    return step -> {
      source.emit(new Reading(0, step));
      source.mark(new Watermark(step));
    };
  }

  private static long sizeOf(int slides) {
    return (long) slides * EVENTS_IN_A_SLIDE;
  }

  /** Calls a factory by its name, since a workspace has an opt-in class only with its track. */
  private static WindowAssigner ofTrack(String className, String factory, long... lengths) {
    try {
      return (WindowAssigner)
          Class.forName("ministream.window." + className)
              .getMethod(
                  factory, Collections.nCopies(lengths.length, long.class).toArray(Class<?>[]::new))
              .invoke(null, LongStream.of(lengths).boxed().toArray());
    } catch (ReflectiveOperationException e) {
      throw new UnsupportedOperationException("its track is not in this workspace", e);
    }
  }

  private static PushSource<Reading> countingJob(WindowAssigner windows, long lateness) {
    PushSource<Reading> source = PushSource.create(Reading::time);
    source.start(
        source.stream()
            .apply(keyBy(Reading::key))
            .window(windows)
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
