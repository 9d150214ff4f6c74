package ministream.benchmark;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.union;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Watermark;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;
import ministream.window.SlicedWindows;
import ministream.window.SnapshotFormat;
import ministream.window.TumblingWindows;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;

/**
 * Prints what awkward jobs cost at one and ten times their size. Inputs are made as they are read.
 */
final class Growth {
  private static final int EVENTS = 200_000;
  private static final int RUNS = 5;

  private Growth() {}

  public static void main(String[] arguments) {
    compare("a session that grows backwards, events", 20_000, Growth::backwardSession);
    compare("slices, in order, overlap", 1_000, overlap -> slices(overlap, 0));
    compare("slices, a tenth behind the watermark, overlap", 1_000, overlap -> slices(overlap, 10));
    compare("a union, inputs", 200, Growth::unionOf);
    compare("a snapshot, panes", 20_000, panes -> snapshotOf(panes).length);
    byte[] small = snapshotOf(20_000);
    byte[] large = snapshotOf(200_000);
    compare("a restore, panes", 20_000, panes -> restore(panes == 20_000 ? small : large));
  }

  /** A job returns a number that depends on all its work. */
  private static void compare(String title, int size, IntToLongFunction job) {
    long smallResult = job.applyAsLong(size);
    long largeResult = job.applyAsLong(10 * size);
    Spread small = millis(job, size);
    Spread large = millis(job, 10 * size);
    System.out.printf(
        Locale.ROOT,
        "  %s%n    %,9d  %s ms  result %,d%n    %,9d  %s ms  result %,d  time: %.1f x%n",
        title,
        size,
        small,
        smallResult,
        10 * size,
        large,
        largeResult,
        large.median() / small.median());
  }

  /** The CPU time of this thread, which leaves out the collector's and the compiler's. */
  private static Spread millis(IntToLongFunction job, int size) {
    var threads = ManagementFactory.getThreadMXBean();
    return Spread.of(
        IntStream.range(0, RUNS)
            .mapToDouble(
                run -> {
                  long started = threads.getCurrentThreadCpuTime();
                  long unused = job.applyAsLong(size);
                  return (threads.getCurrentThreadCpuTime() - started) / 1e6;
                }));
  }

  /** Every second event joins a session of one item to the front of all the others. */
  private static long backwardSession(int events) {
    return total(
        generated(events, at -> event(at, -(at ^ 1) * 8))
            .apply(finalWatermark())
            .apply(keyBy((Long value) -> "a"))
            .window(SessionWindows.withGap(10))
            .aggregate(items -> (long) items.size()));
  }

  /** One key, and an event for each slide. A straggler is up to a window's size behind. */
  private static long slices(int overlap, int stragglersInHundred) {
    SplittableRandom random = new SplittableRandom(4711);
    return total(
        generated(
                EVENTS,
                at ->
                    event(
                        at,
                        random.nextInt(100) < stragglersInHundred
                            ? at - random.nextInt(overlap)
                            : at))
            .apply(watermarks(0))
            .apply(finalWatermark())
            .apply(keyBy((Long value) -> "a"))
            .window(SlicedWindows.of(overlap, 1))
            .aggregate(Aggregators.count()));
  }

  /** The inputs share the events, and each event's watermark advances the union's. */
  private static long unionOf(int inputs) {
    List<DataStream<Long>> streams =
        IntStream.range(0, inputs)
            .mapToObj(
                input ->
                    generated(EVENTS / inputs, at -> event(at, at * inputs + input))
                        .apply(watermarks(0)))
            .toList();
    return total(counts(union(streams).apply(finalWatermark())));
  }

  private static byte[] snapshotOf(int panes) {
    AtomicReference<byte[]> taken = new AtomicReference<>();
    counts(generated(panes + 1, at -> at < panes ? event(at, 0) : barrier(1)))
        .withSnapshots(SnapshotFormat.standard(), (bytes, id) -> taken.set(bytes))
        .emissions()
        .run();
    return taken.get();
  }

  private static long restore(byte[] snapshot) {
    return total(
        counts(generated(1, at -> watermark(Watermark.END.time())))
            .restoredFrom(SnapshotFormat.standard(), snapshot));
  }

  private static WindowResult<Long, Long, Long> counts(DataStream<Long> keys) {
    return keys.apply(keyBy((Long key) -> key))
        .window(TumblingWindows.of(1_000))
        .aggregate(Aggregators.count());
  }

  private static DataStream<Long> generated(int count, LongFunction<Element<Long>> elementAt) {
    Iterable<Element<Long>> elements =
        () -> LongStream.range(0, count).mapToObj(elementAt).iterator();
    return DataStream.from(elements);
  }

  private static long total(WindowResult<?, Long, Long> job) {
    long[] total = new long[1];
    job.emissions().map(WindowEmission::result).sink(result -> total[0] += result).run();
    return total[0];
  }
}
