package ministream.tests.supplied;

import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.window.SnapshotFormat;
import ministream.window.WindowAssigner;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;
import ministream.window.WindowedStream;

/** Builds small jobs, and runs them up to a snapshot and on from it. */
final class Jobs {
  private Jobs() {}

  static <V> WindowedStream<String, V> underOneKey(List<Element<V>> input, WindowAssigner windows) {
    return DataStream.from(input).apply(keyBy((V value) -> "a")).window(windows);
  }

  /** The snapshot that a job takes after this input. */
  static <K, V, R> byte[] snapshotAfter(
      List<Element<V>> input,
      SnapshotFormat format,
      Function<List<Element<V>>, WindowResult<K, V, R>> job) {
    List<Element<V>> marked = new ArrayList<>(input);
    marked.add(Element.barrier(1));
    List<byte[]> taken = new ArrayList<>();
    job.apply(marked).withSnapshots(format, (bytes, id) -> taken.add(bytes)).emissions().run();
    return taken.get(0);
  }

  /** All that a job emits if it is restarted before the element at this index. */
  static <K, V, R> List<WindowEmission<K, R>> restartedAt(
      int at,
      List<Element<V>> input,
      SnapshotFormat format,
      Function<List<Element<V>>, WindowResult<K, V, R>> job) {
    List<Element<V>> before = input.subList(0, at);
    List<WindowEmission<K, R>> all = new ArrayList<>(runWindows(job.apply(before)).emissions());
    byte[] snapshot = snapshotAfter(before, format, job);
    runWindows(job.apply(input.subList(at, input.size())).restoredFrom(format, snapshot), all::add);
    return all;
  }
}
