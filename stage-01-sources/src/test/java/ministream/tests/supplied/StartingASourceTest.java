package ministream.tests.supplied;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.PushSource;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

/** The parts of a push source that are not exercise 1.4. */
class StartingASourceTest {
  private final Transcript transcript = new Transcript(0);
  private final List<String> seen = transcript.rows().get(0);
  private final PushSource<String> plain = PushSource.create(String::length);
  private final PushSource<String> timed = PushSource.create(String::length, () -> 100);

  private void start(PushSource<String> source) {
    source.start(source.stream().transform(next -> transcript.recorder(() -> 0)));
  }

  @Test
  void aSourceIsStartedOnceAndWithItsOwnPlan() {
    assertThatThrownBy(() -> plain.start(timed.stream()))
        .hasMessageContaining("not built on this source");
    start(plain);
    assertThatThrownBy(() -> start(plain)).hasMessageContaining("already started");
    assertThatThrownBy(plain.stream()::run).hasMessageContaining("start(plan)");
  }

  @Test
  void startingAlsoReadsWhatThePlanHasToPull() {
    DataStream<String> history = Streams.of(List.of(Element.event("old", 1)));
    DataStream<String> both =
        DataStream.fromSource(
            next -> {
              plain.stream().open(next);
              return history.open(next);
            });

    plain.start(both.transform(next -> transcript.recorder(() -> 0)));

    assertThat(seen).startsWith("old@1");
  }

  @Test
  void aPlanThatPushesIntoItsOwnSourceStopsIt() {
    plain.start(plain.stream().sink(plain::emit));

    assertThatThrownBy(() -> plain.emit("a"))
        .hasMessageContaining("may not push into its own source");
    assertThatThrownBy(() -> plain.emit("a")).hasMessageContaining("not running");
  }

  @Test
  void aTickNeedsATimeSource() {
    start(plain);

    assertThatThrownBy(plain::tick).hasMessageContaining("needs a time source");
  }
}
