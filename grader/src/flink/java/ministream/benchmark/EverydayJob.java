package ministream.benchmark;

import static ministream.watermark.Watermarks.eventTimeTicks;
import static ministream.watermark.Watermarks.processingTime;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Trigger.every;
import static ministream.window.Windows.coGroup;
import static ministream.window.Windows.keyBy;

import java.util.function.Consumer;
import ministream.keyby.CompositeKey;
import ministream.source.DataStream;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.Tick;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import org.apache.flink.api.java.tuple.Tuple2;

/**
 * A job for each supplied feature beyond the plain windows. {@link EverydayOnFlink} has Flink's.
 */
enum EverydayJob {
  JOIN("coGroup, tumbling 10 s"),
  COUNT("count windows of 100"),
  SLIDING_COUNT("count windows of 100 every 10"),
  DYNAMIC_GAP("sessions with gaps of 1 to 3 s"),
  PROCESSING_TIME("processing time, tumbling 100 ms"),
  EARLY_RESULTS("tumbling 60 s, early every 10 s"),
  SUM_OF_DOUBLES("sumOfDoubles, tumbling 10 s"),
  REDUCING("reducing, tumbling 10 s"),
  COMPOSITE_KEY("CompositeKey, tumbling 10 s");

  static final long SIZE = Shape.TUMBLING.size;

  final String title;

  EverydayJob(String title) {
    this.title = title;
  }

  /** The other two fire by the machine's clock, and by a trigger that Flink defines differently. */
  boolean givesFlinksResults() {
    return this != PROCESSING_TIME && this != EARLY_RESULTS;
  }

  static long gapOf(Tuple2<Integer, Long> reading) {
    return 1_000 + 20 * reading.f1;
  }

  static boolean isLeft(Tuple2<Integer, Long> reading) {
    return reading.f1 % 2 == 0;
  }

  static Tuple2<Integer, Long> plus(Tuple2<Integer, Long> one, Tuple2<Integer, Long> other) {
    return Tuple2.of(one.f0, one.f1 + other.f1);
  }

  /** A number that depends on every value of a join's pane, and on its side. */
  static long difference(
      Iterable<Tuple2<Integer, Long>> left, Iterable<Tuple2<Integer, Long>> right) {
    long difference = 0;
    for (Tuple2<Integer, Long> reading : left) {
      difference += reading.f1;
    }
    for (Tuple2<Integer, Long> reading : right) {
      difference -= reading.f1;
    }
    return difference;
  }

  Checksum run(DataStream<Tuple2<Integer, Long>> readings) {
    Checksum checksum = new Checksum();
    var keyed = readings.apply(keyBy(EverydayJob::keyOf));
    var tumbling = TumblingWindows.of(SIZE);
    var sum = Aggregators.<Tuple2<Integer, Long>>sum(reading -> reading.f1);
    Consumer<WindowEmission<Integer, Long>> note =
        it -> checksum.add(it.key(), it.window().start(), it.result());
    DataStream<?> plan =
        switch (this) {
          case JOIN ->
              coGroup(
                      readings.filter(EverydayJob::isLeft),
                      EverydayJob::keyOf,
                      readings.filter(reading -> !isLeft(reading)),
                      EverydayJob::keyOf)
                  .window(tumbling)
                  .aggregate(Aggregators.sides())
                  .emissions()
                  .sink(
                      it ->
                          checksum.add(
                              it.key(), 0, difference(it.result().left(), it.result().right())));
          case COUNT, SLIDING_COUNT ->
              keyed
                  .countWindow(100, this == COUNT ? 100 : 10)
                  .aggregate(sum)
                  .sink(it -> checksum.add(it.key(), 0, it.value()));
          case DYNAMIC_GAP ->
              keyed
                  .window(SessionWindows.withDynamicGap(EverydayJob::gapOf))
                  .aggregate(sum)
                  .emissions()
                  .sink(note);
          case PROCESSING_TIME ->
              readings
                  .<Tuple2<Integer, Long>>transform(EverydayJob::withTicks)
                  .apply(processingTime())
                  .apply(keyBy(EverydayJob::keyOf))
                  .window(TumblingWindows.of(100))
                  .aggregate(sum)
                  .emissions()
                  .sink(note);
          case EARLY_RESULTS ->
              readings
                  .apply(eventTimeTicks())
                  .apply(keyBy(EverydayJob::keyOf))
                  .window(TumblingWindows.of(6 * SIZE))
                  .emissions(
                      sum,
                      WindowConfiguration.builder()
                          .trigger(every(SIZE))
                          .stateMode(ACCUMULATING)
                          .build())
                  .sink(note);
          case SUM_OF_DOUBLES ->
              keyed
                  .window(tumbling)
                  .aggregate(Aggregators.sumOfDoubles(reading -> reading.f1))
                  .emissions()
                  .sink(it -> checksum.add(it.key(), it.window().start(), it.result().longValue()));
          case REDUCING ->
              keyed
                  .window(tumbling)
                  .aggregate(Aggregators.reducing(EverydayJob::plus))
                  .emissions()
                  .sink(it -> checksum.add(it.key(), it.window().start(), it.result().f1));
          case COMPOSITE_KEY ->
              readings
                  .apply(keyBy(reading -> CompositeKey.of(reading.f0 / 32, reading.f0 % 32)))
                  .window(tumbling)
                  .aggregate(sum)
                  .emissions()
                  .sink(
                      it ->
                          checksum.add(
                              (int) it.key().parts().get(0) * 32 + (int) it.key().parts().get(1),
                              it.window().start(),
                              it.result()));
        };
    plan.run();
    return checksum;
  }

  private static Integer keyOf(Tuple2<Integer, Long> reading) {
    return reading.f0;
  }

  /** Reads the clock before each event, as a live source does, and as Flink does. */
  private static <V> Receiver<V> withTicks(Receiver<V> next) {
    return new Operator<V, V>(next) {
      @Override
      public void onEvent(V value, long timestamp) {
        downstream.onMarker(new Tick(System.currentTimeMillis()));
        downstream.onEvent(value, timestamp);
      }
    };
  }
}
