package ministream.tests.supplied;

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
import java.util.List;
import java.util.function.Consumer;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Idle;
import ministream.source.Millis;
import ministream.source.Watermark;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Streams;
import ministream.tests.source.LazySourceTest;
import ministream.tests.source.SinkAndBranchTest;
import ministream.tests.source.SourceCalls;
import ministream.tests.source.TransformsTest;
import org.junit.jupiter.api.Test;

/** What a plan does around the exercises of stage 1. */
class DataStreamTest {
  private final DataStream<String> letters =
      Streams.of(List.of(event("a", 1), watermark(1), event("b", 2)));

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
  void aFailureInABranchNamesIt() {
    RuntimeException fault = new IllegalStateException("disk full");
    Consumer<String> failing =
        letter -> {
          throw fault;
        };
    DataStream<String> plan =
        letters.branch("outer", outer -> outer.branch("inner", inner -> inner.sink(failing)));

    assertThatThrownBy(plan::run)
        .hasMessage("branch \"outer\": branch \"inner\": " + fault)
        .cause()
        .isSameAs(fault);
  }

  @Test
  void aBranchMustBeBuiltOnItsOwnStream() {
    assertThatThrownBy(letters.branch("side", side -> letters)::run)
        .hasMessageContaining("must return a plan built on the stream that it is given");
  }

  @Test
  void buildingAPlanCallsNoFunction() {
    List<String> calls = new ArrayList<>();
    DataStream<Boolean> plan = letters.filter(calls::add).map(calls::add);

    assertThat(calls).isEmpty();
    plan.run();
    assertThat(calls).containsExactly("a", "a", "b", "b");
  }

  @Test
  void everyLongGoesThroughUnchanged() {
    Checks.resultsOnEveryLong(LazySourceTest::drawn);
    Checks.resultsOnEveryLong(TransformsTest::drawn);
    Checks.resultsOnEveryLong(SinkAndBranchTest::drawn);
    Checks.resultsOnEveryLong(SourceCalls::drawn);
  }
}
