package ministream.tests.supplied;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.LongStream;
import ministream.keyby.Keyed;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.PushSource;
import ministream.source.StreamException;
import ministream.window.Aggregator;
import ministream.window.Aggregators;
import ministream.window.WindowableStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CountWindowsTest {
  @RegisterExtension final StandardError standardError = new StandardError();

  private static WindowableStream<Long, Long> byParity(List<Long> values) {
    return DataStream.from(values, value -> -value).apply(keyBy(value -> value % 2));
  }

  private static <R> void assertAgreesWithABatch(
      Aggregator<Long, ?, R> aggregator, Function<List<Long>, R> ofList) {
    SplittableRandom random = new SplittableRandom(4);
    for (int round = 0; round < 100; round++) {
      List<Long> values = random.longs(random.nextInt(200), 0, 1_000).boxed().toList();
      int size = random.nextInt(1, random.nextBoolean() ? 5 : 40);
      int slide = random.nextInt(1, 6);
      List<Element<Keyed<Long, R>>> batch = new ArrayList<>();
      for (int at = 0; at < values.size(); at++) {
        long key = values.get(at) % 2;
        List<Long> soFar =
            values.subList(0, at + 1).stream().filter(value -> value % 2 == key).toList();
        if (soFar.size() % slide == 0) {
          R result = ofList.apply(soFar.subList(Math.max(0, soFar.size() - size), soFar.size()));
          batch.add(event(new Keyed<>(key, result), -values.get(at)));
        }
      }

      assertThat(byParity(values).countWindow(size, slide).aggregate(aggregator).collectElements())
          .as("size %s, slide %s", size, slide)
          .isEqualTo(batch);
    }
  }

  @Test
  void everyKindOfAggregatorAgreesWithABatch() {
    Comparator<Long> byHundreds = Comparator.comparing(value -> value / 100);
    assertAgreesWithABatch(Aggregators.items(), last -> last);
    assertAgreesWithABatch(
        Aggregators.sum(value -> value), last -> last.stream().mapToLong(value -> value).sum());
    assertAgreesWithABatch(
        Aggregators.mean(value -> value),
        last -> last.stream().mapToLong(value -> value).average().orElseThrow());
    assertAgreesWithABatch(Aggregators.min(byHundreds), last -> Collections.min(last, byHundreds));
    assertAgreesWithABatch(
        Aggregators.reducing((a, b) -> a - b),
        last -> last.stream().reduce((a, b) -> a - b).orElseThrow());
  }

  @Test
  void markersPassAndFireNothing() {
    List<Element<String>> input = List.of(event(null, 5), watermark(99), barrier(1), event("b", 3));

    assertThat(
            DataStream.from(input)
                .apply(keyBy(value -> "k"))
                .countWindow(2)
                .aggregate(last -> last)
                .collectElements())
        .containsExactly(
            watermark(99), barrier(1), event(new Keyed<>("k", Arrays.asList(null, "b")), 3));
    assertThat(standardError.takeLines()).isEmpty();
  }

  @Test
  void eventsThatAreLeftOverAreReportedByEachRun() {
    var plan = byParity(List.of(1L, 2L, 3L, 4L, 5L, 7L)).countWindow(5, 3).aggregate(List::size);
    String report =
        "ministream: 3 events were left over when the input ended. A key's count window fires once in every 3 events.";

    plan.run();
    plan.run();

    assertThat(standardError.takeLines()).containsExactly(report, report);
  }

  @Test
  void aBuiltInAggregatorReadsAValueAtMostTwiceHoweverLargeTheWindow() {
    AtomicLong reads = new AtomicLong();

    byParity(LongStream.range(0, 20_000).boxed().toList())
        .countWindow(1_000, 1)
        .aggregate(Aggregators.sum(value -> reads.incrementAndGet()))
        .run();

    assertThat(reads).hasValueBetween(20_000, 40_000);
  }

  @Test
  void onlyOverlappingWindowsKeepValuesAndNoMoreThanTheirSize() {
    List<WeakReference<Object>> tumbling = valuesAfter100Events(30, 30);
    List<WeakReference<Object>> overlapping = valuesAfter100Events(30, 10);
    List<WeakReference<Object>> muchOverlapping = valuesAfter100Events(30, 1);
    System.gc();

    assertThat(tumbling).allMatch(value -> value.refersTo(null));
    assertThat(overlapping).filteredOn(value -> !value.refersTo(null)).hasSize(30);
    assertThat(muchOverlapping).filteredOn(value -> !value.refersTo(null)).hasSizeBetween(1, 30);
    running.forEach(PushSource::stop);
  }

  private final List<PushSource<Object>> running = new ArrayList<>();

  private List<WeakReference<Object>> valuesAfter100Events(int size, int slide) {
    PushSource<Object> source = PushSource.create(value -> 0);
    List<WeakReference<Object>> values = new ArrayList<>();
    source.start(
        source.stream()
            .sink(value -> values.add(new WeakReference<>(value)))
            .apply(keyBy(value -> "k"))
            .countWindow(size, slide)
            .aggregate(Aggregators.count()));
    running.add(source);
    for (int event = 0; event < 100; event++) {
      source.emit(new Object());
    }
    return values;
  }

  @Test
  void aFailureNamesItsKey() {
    var plan =
        byParity(List.of(1L, Long.MAX_VALUE))
            .countWindow(2)
            .aggregate(Aggregators.sum(value -> value));

    assertThatThrownBy(plan::run)
        .isInstanceOf(StreamException.class)
        .hasMessageStartingWith("key 1, count window of 2: ")
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void badArgumentsAreRefusedByNameWhenTheJobIsBuilt() {
    var keyed = byParity(List.of());
    Aggregator<Long, ?, Long> missing = null;

    assertThatIllegalArgumentException()
        .isThrownBy(() -> keyed.countWindow(0))
        .withMessage("size must be positive, but is 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> keyed.countWindow(3, -1))
        .withMessage("slide must be positive, but is -1");
    assertThatNullPointerException()
        .isThrownBy(() -> keyed.countWindow(3).aggregate(missing))
        .withMessage("aggregator");
  }
}
