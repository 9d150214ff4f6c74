package ministream.flink;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.coGroup;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import ministream.keyby.Keyed;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;
import ministream.window.SlidingWindows;
import ministream.window.TumblingWindows;
import ministream.window.Window;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.CloseableIterator;
import org.apache.flink.util.OutputTag;
import org.junit.jupiter.api.Test;

/**
 * Joins, count windows and dynamic gaps, as whole jobs on both engines. A value is a key, a
 * timestamp and a number. Each run has new values; {@code ministream.seed} chooses them.
 */
class EverydayJobsOnFlinkTest {
  private static final long SEED =
      Long.getLong("ministream.seed", new SplittableRandom().nextLong());
  private static final int DISORDER = 60;

  private final SplittableRandom random = new SplittableRandom(SEED);
  private final StreamExecutionEnvironment flink = LocalFlink.environment();

  /** What each of Flink's jobs gives, beside what it should give. */
  private record Comparison(String job, List<String> ours, CloseableIterator<String> flinks) {}

  private final List<Comparison> comparisons = new ArrayList<>();

  private List<Tuple3<Integer, Long, Long>> draw(int count) {
    return LongStream.range(0, count)
        .mapToObj(
            at -> Tuple3.of(random.nextInt(6), at * 3_000 / count - random.nextInt(DISORDER), at))
        .toList();
  }

  /** The watermark trails the largest timestamp by the delay, and is sent after every event. */
  private org.apache.flink.streaming.api.datastream.DataStream<Tuple3<Integer, Long, Long>> onFlink(
      List<Tuple3<Integer, Long, Long>> values, long delay) {
    return flink
        .fromData(values)
        .assignTimestampsAndWatermarks(
            WatermarkStrategy.forGenerator(context -> new AfterEachEvent(delay))
                .withTimestampAssigner((value, previous) -> value.f1));
  }

  private static DataStream<Tuple3<Integer, Long, Long>> onOurs(
      List<Tuple3<Integer, Long, Long>> values, long delay) {
    return DataStream.from(values, value -> value.f1)
        .apply(watermarks(delay))
        .apply(finalWatermark());
  }

  private record AfterEachEvent(long delay)
      implements WatermarkGenerator<Tuple3<Integer, Long, Long>> {
    @Override
    public void onEvent(Tuple3<Integer, Long, Long> value, long timestamp, WatermarkOutput output) {
      output.emitWatermark(new Watermark(timestamp - delay - 1));
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {}
  }

  /** Flink merges a session's values in no stated order, so those are sorted. */
  private static String numbers(Iterable<Tuple3<Integer, Long, Long>> values, boolean sorted) {
    Stream<Long> numbers = StreamSupport.stream(values.spliterator(), false).map(value -> value.f2);
    return (sorted ? numbers.sorted() : numbers).toList().toString();
  }

  private void assertBothEnginesAgree() throws Exception {
    flink.executeAsync();
    for (Comparison each : comparisons) {
      List<String> flinks = new ArrayList<>();
      each.flinks.forEachRemaining(flinks::add);
      assertThat(each.ours)
          .as("%s, with -Dministream.seed=%s", each.job, SEED)
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(flinks);
    }
  }

  @Test
  void joinsHaveTheSameSides() throws Exception {
    compareJoins(TumblingWindows.of(20), TumblingEventTimeWindows.of(Duration.ofMillis(20)));
    compareJoins(
        SlidingWindows.of(25, 10),
        SlidingEventTimeWindows.of(Duration.ofMillis(25), Duration.ofMillis(10)));
    compareJoins(SessionWindows.withGap(5), EventTimeSessionWindows.withGap(Duration.ofMillis(5)));
    assertBothEnginesAgree();
  }

  /** No event is late, since Flink's two inputs race and would not always drop the same ones. */
  private void compareJoins(
      ministream.window.WindowAssigner ours, WindowAssigner<Object, TimeWindow> theirs) {
    var left = draw(3_000);
    var right = draw(1_000);
    boolean sorted = ours instanceof SessionWindows;
    comparisons.add(
        new Comparison(
            ours.toString(),
            coGroup(
                    onOurs(left, DISORDER),
                    value -> value.f0,
                    onOurs(right, DISORDER),
                    value -> value.f0)
                .window(ours)
                .aggregate(Aggregators.sides())
                .emissions()
                .map(
                    it ->
                        numbers(it.result().left(), sorted) + numbers(it.result().right(), sorted))
                .collect(),
            onFlink(left, DISORDER)
                .coGroup(onFlink(right, DISORDER))
                .where(value -> value.f0, Types.INT)
                .equalTo(value -> value.f0, Types.INT)
                .window(theirs)
                .apply(
                    (lefts, rights, out) ->
                        out.collect(numbers(lefts, sorted) + numbers(rights, sorted)),
                    Types.STRING)
                .collectAsync()));
  }

  @Test
  void countWindowsHaveTheSameValues() throws Exception {
    for (int[] shape : new int[][] {{7, 7}, {1, 1}, {10, 3}, {40, 1}, {3, 8}}) {
      var values = draw(1_000);
      var keyed = onFlink(values, 0).keyBy(value -> value.f0, Types.INT);
      var windows =
          shape[0] == shape[1]
              ? keyed.countWindow(shape[0])
              : keyed.countWindow(shape[0], shape[1]);
      comparisons.add(
          new Comparison(
              "size and slide " + Arrays.toString(shape),
              onOurs(values, 0)
                  .apply(keyBy(value -> value.f0))
                  .countWindow(shape[0], shape[1])
                  .aggregate(last -> numbers(last, false))
                  .map(Keyed::toString)
                  .collect(),
              windows
                  .apply(
                      (key, window, last, out) -> out.collect(key + "=" + numbers(last, false)),
                      Types.STRING)
                  .collectAsync()));
    }
    assertBothEnginesAgree();
  }

  private static long gapOf(Tuple3<Integer, Long, Long> value) {
    return value.f2 % 23 == 0 ? 40 : 1 + value.f2 % 3;
  }

  @Test
  void dynamicGapsGiveTheSameSessionsAndTheSameLateEvents() throws Exception {
    for (long lateness : new long[] {0, 15}) {
      // A key has each timestamp once, which avoids the difference that the next test shows.
      Set<List<Number>> seen = new HashSet<>();
      var values =
          draw(3_000).stream().filter(value -> seen.add(List.of(value.f0, value.f1))).toList();
      var ours =
          runWindows(
              onOurs(values, 20)
                  .apply(keyBy(value -> value.f0))
                  .window(SessionWindows.withDynamicGap(value -> gapOf(value)))
                  .aggregate(all -> numbers(all, true), lateness));
      var tooLate =
          new OutputTag<>(
              "late", Types.<Tuple3<Integer, Long, Long>>TUPLE(Types.INT, Types.LONG, Types.LONG));
      var theirs =
          onFlink(values, 20)
              .keyBy(value -> value.f0, Types.INT)
              .window(EventTimeSessionWindows.withDynamicGap(EverydayJobsOnFlinkTest::gapOf))
              .allowedLateness(Duration.ofMillis(lateness))
              .sideOutputLateData(tooLate)
              .apply(
                  (key, window, all, out) ->
                      out.collect(
                          new Window(window.getStart(), window.getEnd()) + numbers(all, true)),
                  Types.STRING);
      comparisons.add(
          new Comparison(
              "sessions, lateness " + lateness,
              ours.stream().map(it -> it.window() + it.result()).toList(),
              theirs.collectAsync()));
      comparisons.add(
          new Comparison(
              "late events, lateness " + lateness,
              ours.late().stream().map(event -> event.value().toString()).toList(),
              theirs
                  .getSideOutput(tooLate)
                  .map(value -> value.toString(), Types.STRING)
                  .collectAsync()));
    }
    assertBothEnginesAgree();
  }

  /**
   * The numbers are the gaps. The last event claims [0,3), which the first two have merged into.
   */
  @Test
  void flinkLosesASessionsValuesWhenAnEventClaimsExactlyItsMergedBounds() throws Exception {
    var values = List.of(Tuple3.of(0, 0L, 1L), Tuple3.of(0, 1L, 2L), Tuple3.of(0, 0L, 3L));

    var ours =
        runWindows(
            onOurs(values, DISORDER)
                .apply(keyBy(value -> value.f0))
                .window(SessionWindows.withDynamicGap(value -> value.f2))
                .aggregate(all -> numbers(all, true)));
    var flinks =
        onFlink(values, DISORDER)
            .keyBy(value -> value.f0, Types.INT)
            .window(
                EventTimeSessionWindows.<Tuple3<Integer, Long, Long>>withDynamicGap(
                    value -> value.f2))
            .apply((key, window, all, out) -> out.collect(numbers(all, true)), Types.STRING)
            .executeAndCollect(2);

    assertThat(ours).map(firing -> firing.result()).containsExactly("[1, 2, 3]");
    assertThat(flinks).containsExactly("[3]");
  }
}
