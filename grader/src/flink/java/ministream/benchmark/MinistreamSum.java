package ministream.benchmark;

import static ministream.window.Windows.keyBy;

import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.WindowAssigner;
import org.apache.flink.api.java.tuple.Tuple2;

/** The windowed sum, through stage 4's public API. */
final class MinistreamSum {
  private MinistreamSum() {}

  static Checksum run(DataStream<Tuple2<Integer, Long>> readings, WindowAssigner assigner) {
    Checksum checksum = new Checksum();
    plan(readings, assigner, checksum).run();
    return checksum;
  }

  static DataStream<?> plan(
      DataStream<Tuple2<Integer, Long>> readings, WindowAssigner assigner, Checksum checksum) {
    return readings
        .apply(keyBy((Tuple2<Integer, Long> reading) -> reading.f0))
        .window(assigner)
        .aggregate(Aggregators.<Tuple2<Integer, Long>>sum(reading -> reading.f1))
        .emissions()
        .sink(total -> checksum.add(total.key(), total.window().start(), total.result()));
  }
}
