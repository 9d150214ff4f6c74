import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import ministream.source.*;
import ministream.watermark.Watermarks;
import ministream.window.*;

/**
 * A user's program, written against the third release. Its argument is the folder with the
 * snapshots. It writes those that are missing, and goes on from them.
 */
public final class Payments {
  record Payment(String account, long time, int amount) {}

  static final List<Payment> BEFORE = List.of(new Payment("a", 1, 1), new Payment("a", 2, 2), new Payment("b", 4, 4),
      new Payment("a", 11, 8), new Payment("a", 12, 16), new Payment("a", 6, 32), new Payment("b", 21, 64));
  static final List<Payment> AFTER = List.of(new Payment("a", 9, 128), new Payment("b", 22, 256),
      new Payment("a", 16, 512), new Payment("b", 60, 1024));
  static final SnapshotFormat FORMAT = SnapshotFormat.standard().with(Payment.class,
      payment -> List.of(payment.account(), payment.time(), payment.amount()),
      fields -> new Payment(fields.next(), fields.next(), fields.next()));

  static WindowConfiguration<Payment> every50(StateMode mode) {
    return WindowConfiguration.<Payment>builder()
        .trigger(Trigger.count(3).or(Trigger.every(50))).allowedLateness(15).stateMode(mode).build();
  }

  static WindowableStream<String, Payment> byAccount(DataStream<Payment> payments) {
    return payments.apply(Watermarks.watermarks(1)).apply(Windows.keyBy(Payment::account));
  }

  static <R> void restart(Path file, boolean ticks, Function<DataStream<Payment>, WindowResult<String, Payment, R>> job)
      throws IOException {
    System.out.println(file.getFileName());
    PushSource<Payment> source = PushSource.create(Payment::time);
    if (!Files.exists(file)) {
      byte[][] taken = new byte[1][];
      source.start(job.apply(source.stream()).withSnapshots(FORMAT, (bytes, id) -> taken[0] = bytes)
          .emissions().sink(emission -> {}));
      if (ticks) source.mark(new Tick(100));
      BEFORE.forEach(source::emit);
      source.mark(new Barrier(1));
      source.stop();
      Files.write(file, taken[0]);
    }
    source.start(job.apply(source.stream()).restoredFrom(FORMAT, Files.readAllBytes(file))
        .emissions().sink(e -> System.out.println(
            e.key() + " " + e.window().start() + " " + e.window().end() + " " + e.type() + " " + e.sequence() + " " + e.result())));
    for (long now : new long[] {149, 150, 199}) {
      System.out.println("tick " + now);
      source.mark(new Tick(now));
    }
    AFTER.forEach(source::emit);
    source.mark(Watermark.END);
    source.stop();
  }

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    restart(folder.resolve("sum.snapshot"), false,
        all -> byAccount(all).window(TumblingWindows.of(10)).aggregate(Aggregators.sum(Payment::amount), 15));
    restart(folder.resolve("count.snapshot"), false,
        all -> byAccount(all).window(TumblingWindows.of(30)).aggregate(Aggregators.count(), every50(StateMode.DISCARDING)));
    restart(folder.resolve("max.snapshot"), true,
        all -> byAccount(all).window(SlidingWindows.of(20, 10))
            .aggregate(Aggregators.max(Comparator.comparingInt(Payment::amount)), every50(StateMode.ACCUMULATING)));
    restart(folder.resolve("sessions.snapshot"), true,
        all -> byAccount(all).window(SessionWindows.withGap(5))
            .aggregate(Aggregators.mean(Payment::amount), every50(StateMode.ACCUMULATING_AND_RETRACTING)));
  }
}
