package ministream.tests.supplied;

import static java.nio.charset.StandardCharsets.UTF_8;
import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.window.Aggregators;
import ministream.window.SnapshotFormat;
import ministream.window.TumblingWindows;
import ministream.window.WindowResult;
import ministream.window.Windows;
import org.junit.jupiter.api.Test;

/** Runs a job in a heap that has room for its panes, two copies of their bytes, and little else. */
class SnapshotMemoryTest {
  private static final int PANES = 50_000;

  @Test
  void aSnapshotNeedsLittleMoreThanItsBytes() throws Exception {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-XX:NewRatio=9",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                // Maven runs the tests in its own JVM, whose class path is not theirs.
                System.getProperty(
                    "surefire.test.class.path", System.getProperty("java.class.path")),
                SnapshotMemoryTest.class.getName())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(child.getInputStream().readAllBytes(), UTF_8))
        .endsWith("148 bytes for each of 50000 panes");
    assertThat(child.waitFor()).isZero();
  }

  public static void main(String[] arguments) {
    AtomicReference<byte[]> taken = new AtomicReference<>();
    counts(
            () ->
                LongStream.rangeClosed(0, PANES)
                    .<Element<Long>>mapToObj(key -> key < PANES ? event(key, 0) : barrier(1))
                    .iterator())
        .withSnapshots(SnapshotFormat.standard(), (bytes, id) -> taken.set(bytes))
        .emissions()
        .run();
    var restored = counts(List.of()).restoredFrom(SnapshotFormat.standard(), taken.get());
    System.out.print(
        taken.get().length / PANES
            + " bytes for each of "
            + Windows.runWindows(restored).retainedPanes()
            + " panes");
  }

  private static WindowResult<Long, Long, Long> counts(Iterable<Element<Long>> keys) {
    return DataStream.from(keys)
        .apply(keyBy((Long key) -> key))
        .window(TumblingWindows.of(10))
        .aggregate(Aggregators.count());
  }
}
