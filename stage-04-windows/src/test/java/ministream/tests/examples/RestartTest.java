package ministream.tests.examples;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import ministream.source.Barrier;
import ministream.source.DataStream;
import ministream.source.PushSource;
import ministream.tests.kit.Exercise;
import ministream.window.Aggregators;
import ministream.window.SnapshotFormat;
import ministream.window.TumblingWindows;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A live job stops, keeps its state in a file, and goes on as a new job with the same results. */
@Exercise("4.4")
class RestartTest {
  record Order(String shop, long time, int amount) {}

  private static final List<Order> BEFORE =
      List.of(new Order("a", 1, 70), new Order("b", 12, 5), new Order("a", 14, 30));
  private static final List<Order> AFTER =
      List.of(new Order("a", 3, 20), new Order("a", 16, 10), new Order("b", 25, 1));

  private final SnapshotFormat format =
      SnapshotFormat.standard()
          .with(
              Order.class,
              order -> List.of(order.shop(), order.time(), order.amount()),
              fields -> new Order(fields.next(), fields.next(), fields.next()));

  private static WindowResult<String, Order, Order> largestOrders(DataStream<Order> orders) {
    return orders
        .apply(watermarks(0))
        .apply(keyBy(Order::shop))
        .window(TumblingWindows.of(10))
        .aggregate(Aggregators.max(Comparator.comparingInt(Order::amount)), 5);
  }

  /** Writes beside the file and then renames, so that a failed write leaves the last snapshot. */
  private static void save(byte[] snapshot, Path file) throws IOException {
    Path part = file.resolveSibling(file.getFileName() + ".part");
    Files.write(part, snapshot, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
    Files.move(part, file, ATOMIC_MOVE);
  }

  @Test
  void aWriteThatFailsLeavesTheLastSnapshot(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("windows.snapshot");
    save(new byte[] {1}, file);
    save(new byte[] {2}, file);
    Files.createDirectory(folder.resolve("windows.snapshot.part"));

    assertThatIOException().isThrownBy(() -> save(new byte[] {3}, file));

    assertThat(file).hasBinaryContent(new byte[] {2});
  }

  @Test
  void aJobGoesOnFromAFileAsIfItHadNeverStopped(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("windows.snapshot");
    List<WindowEmission<String, Order>> results = new ArrayList<>();
    PushSource<Order> source = PushSource.create(Order::time);

    AtomicReference<byte[]> latest = new AtomicReference<>();
    var first =
        largestOrders(source.stream()).withSnapshots(format, (bytes, id) -> latest.set(bytes));
    Supported.assume(() -> source.start(first.emissions().sink(results::add)));
    BEFORE.forEach(source::emit);
    source.mark(new Barrier(1));
    source.stop();
    save(latest.get(), file);

    var second = largestOrders(source.stream()).restoredFrom(format, Files.readAllBytes(file));
    source.start(second.emissions().sink(results::add));
    AFTER.forEach(source::emit);
    source.stop();

    List<Order> all = new ArrayList<>(BEFORE);
    all.addAll(AFTER);
    assertThat(results)
        .isEqualTo(largestOrders(DataStream.from(all, Order::time)).emissions().collect())
        .extracting(emission -> emission.type() + " " + emission.result().amount())
        .containsExactly("ON_TIME 70", "LATE 70", "ON_TIME 30", "ON_TIME 5");
  }
}
