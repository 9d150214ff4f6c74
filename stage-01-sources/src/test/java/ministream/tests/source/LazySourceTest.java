package ministream.tests.source;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import ministream.source.Cursor;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Idle;
import ministream.source.Millis;
import ministream.source.Watermark;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

@Exercise("1.1")
class LazySourceTest {
  @Test
  void eachItemBecomesAnEventAndThenTheInputEnds() {
    assertThat(Streams.outputOf(DataStream.from(List.of("one", "three"), String::length)))
        .isEqualTo("one@3, three@5, end");
  }

  @Test
  void anEmptyInputStillEnds() {
    assertThat(Streams.outputOf(DataStream.from(List.<String>of(), String::length)))
        .isEqualTo("end");
  }

  @Test
  void oneAdvanceSendsOneElement() {
    Transcript seen = new Transcript(0);
    Cursor cursor = DataStream.from(List.of(1, 2), number -> number).open(seen.recorder(() -> 0));

    assertThat(seen.rows().get(0)).as("sent by open(), before any advance").isEmpty();
    assertThat(cursor.advance()).as("the first advance").isTrue();
    assertThat(seen.rows().get(0)).containsExactly("1@1");
    assertThat(cursor.advance()).as("the advance that sends the last item").isTrue();
    assertThat(seen.rows().get(0)).containsExactly("1@1", "2@2");
    assertThat(cursor.advance()).as("the advance that finds no item").isFalse();
    assertThat(seen.rows().get(0)).containsExactly("1@1", "2@2", "end");
  }

  @Test
  void itemsAreNotReadAhead() {
    List<Integer> read = new ArrayList<>();
    Iterable<Integer> items = () -> IntStream.range(0, 1000).boxed().peek(read::add).iterator();

    Cursor cursor = DataStream.from(items, number -> number).open(Streams.ignoring());
    cursor.advance();

    assertThat(read.size()).as("items read for one advance; an input may be endless").isEqualTo(1);
    cursor.advance();
    assertThat(read).as("items read for two advances").containsExactly(0, 1);
  }

  @Test
  void everyRunStartsAtTheFirstItem() {
    DataStream<Integer> plan = DataStream.from(List.of(1, 2), number -> number);

    assertThat(plan.collect()).containsExactly(1, 2);
    assertThat(plan.collect()).as("the second run").containsExactly(1, 2);
  }

  @Test
  void twoRunsAtOnceEachKeepTheirOwnPlace() {
    Transcript seen = new Transcript(0);
    DataStream<Integer> plan = DataStream.from(List.of(1, 2), number -> number);
    Cursor first = plan.open(seen.recorder("first: ", () -> 0));
    Cursor second = plan.open(seen.recorder("second: ", () -> 0));

    List.of(first, second, first, second).forEach(Cursor::advance);

    assertThat(seen.rows().get(0))
        .as("a field of the source is shared by all its runs")
        .containsExactly("first: 1@1", "second: 1@1", "first: 2@2", "second: 2@2");
  }

  @Test
  void aNullItemIsNotTheEndOfTheInput() {
    DataStream<String> plan = DataStream.from(Arrays.asList("a", null, "a"), item -> 1);

    assertThat(Streams.outputOf(plan))
        .as("only hasNext() knows the end")
        .isEqualTo("a@1, null@1, a@1, end");
  }

  @Test
  void anEndlessInputGoesOnAndIsNotKept() {
    Iterable<Integer> endless = () -> IntStream.iterate(0, number -> number + 1).iterator();
    Cursor cursor = DataStream.from(endless, number -> number).open(Streams.ignoring());

    Leaks.assertNoneIn(
        cursor,
        round ->
            assertThat(IntStream.range(0, 10).allMatch(step -> cursor.advance()))
                .as("whether every advance finds an item")
                .isTrue(),
        "An item that has been sent is of no more use to the source.");
  }

  @Test
  void markersKeepTheirPlaceAmongTheEvents() {
    List<Element<String>> elements =
        List.of(
            event("a", 5),
            watermark(5),
            tick(9),
            barrier(1),
            marker(Watermark.END),
            marker(new Idle()));

    assertThat(Streams.outputOf(DataStream.from(elements)))
        .isEqualTo("a@5, watermark 5, tick 9, barrier 1, watermark end, idle, end");
    assertThat(DataStream.from(elements).collectElements()).isEqualTo(elements);
    assertThat(DataStream.from(elements).<List<String>>apply(DataStream::collect))
        .containsExactly("a");
  }

  @Test
  void javaTimeMeansMilliseconds() {
    Instant instant = Instant.ofEpochSecond(-2, 500_999_999);

    assertThat(DataStream.fromInstants(List.of("a"), item -> instant).collectElements())
        .containsExactly(event("a", -1500))
        .containsExactly(event("a", instant));
    assertThat(Millis.of(Duration.ofMillis(2500), "size")).isEqualTo(2500);
    assertThatThrownBy(() -> Millis.of(Instant.MAX)).hasMessageContaining("does not fit");
    assertThatThrownBy(() -> Millis.of(Duration.ofNanos(1), "size"))
        .hasMessageContaining("size is finer");
    assertThatThrownBy(() -> Millis.of(Duration.ofSeconds(Long.MAX_VALUE), "size"))
        .hasMessageContaining("size does not fit");
  }

  @Test
  void randomStreamsComeOutAsTheyWentIn() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ListTrial<>(
                "a lazy source, advanced once a row",
                Streams.random(random, scale),
                (input, expected) -> {
                  IntStream.range(0, input.size()).forEach(at -> expected.add(at, input.get(at)));
                  expected.add(input.size(), "end");
                },
                (input, actual) -> {
                  AtomicInteger at = new AtomicInteger();
                  Cursor cursor = DataStream.from(input).open(actual.recorder(at::get));
                  while (cursor.advance() && at.get() < input.size()) {
                    at.incrementAndGet();
                  }
                }));
  }
}
