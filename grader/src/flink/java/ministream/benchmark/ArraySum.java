package ministream.benchmark;

import java.util.List;
import ministream.source.Element;
import ministream.source.Event;
import org.apache.flink.api.java.tuple.Tuple2;

/**
 * The windowed sum with no engine at all. It knows the keys and the span of time in advance, and
 * gets each window from the one before by adding a slice and subtracting one.
 */
final class ArraySum {
  private ArraySum() {}

  static Checksum run(List<Element<Tuple2<Integer, Long>>> readings, Shape shape) {
    int overlap = (int) (shape.size / shape.slide);
    int windows = (int) ((readings.size() + Readings.DISORDER) / shape.slide) + overlap;
    long[][] slices = new long[windows][Readings.KEYS];
    for (Element<Tuple2<Integer, Long>> element : readings) {
      if (element instanceof Event<Tuple2<Integer, Long>> event) {
        slices[(int) (event.timestamp() / shape.slide)][event.value().f0] += event.value().f1;
      }
    }
    Checksum checksum = new Checksum();
    long[] totals = new long[Readings.KEYS];
    for (int newest = 0; newest < windows; newest++) {
      for (int key = 0; key < Readings.KEYS; key++) {
        totals[key] += slices[newest][key] - (newest < overlap ? 0 : slices[newest - overlap][key]);
        // Amounts are positive, so only a pane without events sums to zero.
        if (totals[key] > 0) {
          checksum.add(key, (newest + 1L - overlap) * shape.slide, totals[key]);
        }
      }
    }
    return checksum;
  }
}
