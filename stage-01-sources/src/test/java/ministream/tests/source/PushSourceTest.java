package ministream.tests.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.PushSource;
import ministream.source.Tick;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

@Exercise("1.4")
class PushSourceTest {
  private final Transcript transcript = new Transcript(0);
  private final List<String> seen = transcript.rows().get(0);
  private final AtomicLong time = new AtomicLong(100);
  private final PushSource<String> plain = PushSource.create(String::length);
  private final PushSource<String> timed = PushSource.create(String::length, time::getAndIncrement);

  private void start(PushSource<String> source) {
    source.start(source.stream().transform(next -> transcript.recorder(() -> 0)));
  }

  @Test
  void anEventArrivesDuringEmit() {
    start(plain);
    plain.emit("four");

    assertThat(seen).containsExactly("four@4");
  }

  @Test
  void aTimeSourceIsReadIntoATickBeforeEachEvent() {
    start(timed);
    timed.emit("a");
    timed.emit("bb");

    assertThat(seen).containsExactly("tick 100", "a@1", "tick 101", "bb@2");
  }

  @Test
  void aQuietInputCanStillTick() {
    start(timed);
    timed.tick();

    assertThat(seen).containsExactly("tick 100");
    assertThatThrownBy(plain::tick).hasMessageContaining("needs a time source");
  }

  @Test
  void aTickIsTheTimeAsItWasReadEvenIfThatHasNotMovedOn() {
    start(timed);
    for (long now : new long[] {1_700_000_000_000_000_001L, 1_700_000_000_000_000_001L, -1}) {
      time.set(now);
      timed.emit("a");
    }

    assertThat(seen)
        .containsExactly(
            "tick 1700000000000000001", "a@1", "tick 1700000000000000001", "a@1", "tick -1", "a@1");
  }

  @Test
  void stoppingEndsTheInputOnce() {
    start(plain);
    plain.stop();
    plain.stop();

    assertThat(seen).containsExactly("end");
  }

  @Test
  void aStoppedSourceRefusesEventsUntilItIsStartedAgain() {
    start(plain);
    plain.stop();

    assertThatThrownBy(() -> plain.emit("a")).hasMessageContaining("not running");
    start(plain);
    plain.emit("b");
    assertThat(seen).containsExactly("end", "b@1");
  }

  @Test
  void aPlanThatFailsStopsTheSource() {
    plain.start(plain.stream().sink(plain::emit));

    assertThatThrownBy(() -> plain.emit("a"))
        .hasMessageContaining("may not push into its own source");
    assertThatThrownBy(() -> plain.emit("a")).hasMessageContaining("not running");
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
  void nothingIsKeptOfAnEvent() {
    timed.start(timed.stream());

    Leaks.assertNoneIn(timed, round -> timed.emit("event " + round), "Live input has no end.");
  }

  @Test
  void randomStreamsArriveAsTheyArePushed() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ListTrial<>(
                "a push source whose time is the number of the row",
                Streams.random(random, scale),
                (input, expected) -> {
                  for (int at = 0; at < input.size(); at++) {
                    if (input.get(at) instanceof Event) {
                      expected.add(at, new Tick(at));
                    }
                    expected.add(at, input.get(at));
                  }
                  expected.add(input.size(), "end");
                },
                PushSourceTest::push));
  }

  private static void push(List<Element<Integer>> input, Transcript actual) {
    AtomicInteger at = new AtomicInteger();
    PushSource<Integer> source =
        PushSource.create(value -> ((Event<Integer>) input.get(at.get())).timestamp(), at::get);
    source.start(source.stream().transform(next -> actual.recorder(at::get)));
    for (; at.get() < input.size(); at.incrementAndGet()) {
      if (input.get(at.get()) instanceof Event<Integer> event) {
        source.emit(event.value());
      } else if (input.get(at.get()) instanceof Element.Marked<Integer> marked) {
        source.mark(marked.marker());
      }
    }
    source.stop();
  }
}
