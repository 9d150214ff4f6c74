package ministream.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import ministream.source.DataStream;
import ministream.source.Marker;
import ministream.source.Receiver;
import ministream.source.Watermark;
import org.apache.flink.api.java.tuple.Tuple2;

/** Prints what a watermark costs that advances but fires nothing, with few open panes and many. */
final class QuietWatermarks {
  private static final Shape SHAPE = Shape.TUMBLING;
  private static final int WATERMARKS = 10_000_000;
  private static final int WARM_UPS = 3;
  private static final int RUNS = 9;

  private final int keys;
  private final int windows;
  private final Checksum fired = new Checksum();
  private final List<Double> nanosEach = new ArrayList<>();
  private final Receiver<Tuple2<Integer, Long>> job;

  /** The windows start at zero, so that every watermark of the runs stays below them. */
  private long watermark = -(long) WATERMARKS * (WARM_UPS + RUNS);

  private QuietWatermarks(int keys, int windows) {
    this.keys = keys;
    this.windows = windows;
    this.job = start(fired);
    for (int window = 0; window < windows; window++) {
      for (int key = 0; key < keys; key++) {
        job.onEvent(Tuple2.of(key, 1L), window * SHAPE.size);
      }
    }
  }

  public static void main(String[] arguments) {
    List<QuietWatermarks> cases =
        List.of(
            new QuietWatermarks(1_000, 1),
            new QuietWatermarks(1_000_000, 1),
            new QuietWatermarks(1_000, 1_000),
            new QuietWatermarks(1, 1_000_000));
    System.gc();
    // They take turns, so that they share the compiled code and whatever else the machine does.
    for (int run = 0; run < WARM_UPS + RUNS; run++) {
      cases.forEach(QuietWatermarks::measure);
    }
    cases.forEach(each -> each.print(cases.get(0)));
  }

  /** The head of the running job, to push into directly: a source would cost more than the rest. */
  private static Receiver<Tuple2<Integer, Long>> start(Checksum fired) {
    List<Receiver<Tuple2<Integer, Long>>> heads = new ArrayList<>();
    DataStream<Tuple2<Integer, Long>> input =
        DataStream.fromSource(
            head -> {
              heads.add(head);
              return () -> false;
            });
    MinistreamSum.plan(input, SHAPE.windows(), fired).open(new Nowhere<>());
    return heads.get(0);
  }

  private void measure() {
    long started = System.nanoTime();
    for (int i = 0; i < WATERMARKS; i++) {
      job.onMarker(new Watermark(++watermark));
    }
    nanosEach.add((System.nanoTime() - started) / (double) WATERMARKS);
  }

  private Spread spread() {
    return Spread.of(nanosEach.stream().skip(WARM_UPS).mapToDouble(Double::doubleValue));
  }

  private void print(QuietWatermarks baseline) {
    long before = fired.results();
    job.onMarker(Watermark.END);
    if (before != 0 || fired.results() != (long) keys * windows) {
      throw new IllegalStateException("the panes were not all open: " + before + ", " + fired);
    }
    System.out.printf(
        Locale.ROOT,
        "  %,9d keys x %,9d windows  %s ns  %.2f x  checksum %s%n",
        keys,
        windows,
        spread(),
        spread().median() / baseline.spread().median(),
        fired);
  }

  private static final class Nowhere<V> implements Receiver<V> {
    @Override
    public void onEvent(V value, long timestamp) {}

    @Override
    public void onMarker(Marker marker) {}

    @Override
    public void onEnd() {}
  }
}
