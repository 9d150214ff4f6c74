package ministream.benchmark;

import java.util.List;
import ministream.source.Element;
import ministream.source.Event;
import org.apache.flink.api.java.tuple.Tuple2;

/** The windowed sum with no engine at all. It knows the keys and the span of time in advance. */
final class ArraySum {
  private ArraySum() {}

  static Checksum run(List<Element<Tuple2<Integer, Long>>> readings, Shape shape) {
    int overlap = (int) (shape.size / shape.slide);
    int windows = (int) ((readings.size() + Readings.DISORDER) / shape.slide) + overlap;
    long[][] totals = new long[windows][Readings.KEYS];
    for (Element<Tuple2<Integer, Long>> element : readings) {
      if (element instanceof Event<Tuple2<Integer, Long>> event) {
        int oldest = (int) (event.timestamp() / shape.slide);
        for (int window = oldest; window < oldest + overlap; window++) {
          totals[window][event.value().f0] += event.value().f1;
        }
      }
    }
    Checksum checksum = new Checksum();
    for (int window = 0; window < windows; window++) {
      for (int key = 0; key < Readings.KEYS; key++) {
        // Amounts are positive, so only a pane without events sums to zero.
        if (totals[window][key] > 0) {
          checksum.add(key, (window + 1L - overlap) * shape.slide, totals[window][key]);
        }
      }
    }
    return checksum;
  }
}
