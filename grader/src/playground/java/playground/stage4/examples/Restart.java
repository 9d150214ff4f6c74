package playground.stage4.examples;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import ministream.source.Barrier;
import ministream.source.DataStream;
import ministream.source.PushSource;
import ministream.window.Aggregators;
import ministream.window.SnapshotFormat;
import ministream.window.TumblingWindows;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;

/** A live job stops, keeps its state in a file, and goes on as a new job. */
public final class Restart {
  record Order(String shop, long time, int amount) {}

  private static final SnapshotFormat FORMAT =
      SnapshotFormat.standard()
          .with(
              Order.class,
              order -> List.of(order.shop(), order.time(), order.amount()),
              fields -> new Order(fields.next(), fields.next(), fields.next()));

  private Restart() {}

  public static void main(String[] arguments) throws IOException {

    Path folder = Files.createTempDirectory("restart");
    Path file = folder.resolve("windows.snapshot");
    PushSource<Order> source = PushSource.create(Order::time);

    AtomicReference<byte[]> latest = new AtomicReference<>();
    var first =
        largestOrders(source.stream()).withSnapshots(FORMAT, (bytes, id) -> latest.set(bytes));
    source.start(first.emissions().sink(Restart::print));
    source.emit(new Order("a", 1, 70));
    source.emit(new Order("b", 12, 5));
    source.emit(new Order("a", 14, 30));
    source.mark(new Barrier(1));
    source.stop();
    save(latest.get(), file);

    System.out.println("restart");
    var second =
        largestOrders(source.stream().apply(finalWatermark()))
            .restoredFrom(FORMAT, Files.readAllBytes(file));
    source.start(second.emissions().sink(Restart::print));
    source.emit(new Order("a", 3, 20));
    source.emit(new Order("a", 16, 10));
    source.stop();

    Files.delete(file);
    Files.delete(folder);
  }

  private static WindowResult<String, Order, Order> largestOrders(DataStream<Order> orders) {
    return orders
        .apply(watermarks(0))
        .apply(keyBy(Order::shop))
        .window(TumblingWindows.of(10))
        .aggregate(Aggregators.max(Comparator.comparingInt(Order::amount)), 5);
  }

  /** Writes beside the file and then renames, so that a failed write leaves the last snapshot. */
  static void save(byte[] snapshot, Path file) throws IOException {
    Path part = file.resolveSibling(file.getFileName() + ".part");
    Files.write(part, snapshot, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
    Files.move(part, file, ATOMIC_MOVE);
  }

  private static void print(WindowEmission<String, Order> largest) {
    System.out.println(largest.type() + " " + largest.pane() + " " + largest.result().amount());
  }
}
