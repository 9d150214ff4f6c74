package ministream.tests.source;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import ministream.source.DataStream;
import ministream.source.Event;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import ministream.tests.report.Playback;
import org.junit.jupiter.api.Test;

@Exercise("1.3")
class SinkAndBranchTest {
  private final DataStream<String> letters =
      Streams.of(List.of(event("a", 1), watermark(1), event("b", 2)));
  private final List<String> log = new ArrayList<>();

  @Test
  void aSinkSeesTheValuesAndTheStreamGoesOn() {
    assertThat(Streams.outputOf(letters.sink(log::add))).isEqualTo("a@1, watermark 1, b@2, end");
    assertThat(log).as("what the sink saw").containsExactly("a", "b");
  }

  @Test
  void aSinkActsBeforeTheEventGoesOn() {
    letters
        .sink(letter -> log.add("first " + letter))
        .sink(letter -> log.add("second " + letter))
        .run();

    assertThat(log).containsExactly("first a", "second a", "first b", "second b");
  }

  @Test
  void aBranchLeavesTheMainStreamAsItWas() {
    assertThat(Streams.outputOf(letters.branch("side", side -> side.sink(log::add))))
        .isEqualTo("a@1, watermark 1, b@2, end");
    assertThat(log).as("what the branch saw").containsExactly("a", "b");
  }

  @Test
  void aBranchGetsTheMarkersAndTheEndToo() {
    Transcript seen = new Transcript(0);

    letters.branch("side", side -> side.transform(next -> seen.recorder(() -> 0))).run();

    assertThat(seen.rows().get(0)).containsExactly("a@1", "watermark 1", "b@2", "end");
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
  void nothingIsKeptOfAnEvent() {
    Leaks.assertNone(stream -> stream.sink(number -> {}).branch("side", side -> side));
  }

  @Test
  void aSinkSeesEveryValueOfARandomStream() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ListTrial<>(
                "a sink; what it sees is marked",
                Streams.random(random, scale),
                (input, expected) -> {
                  for (int at = 0; at < input.size(); at++) {
                    if (input.get(at) instanceof Event<Integer> event) {
                      expected.add(at, "sink: " + event.value());
                    }
                    expected.add(at, input.get(at));
                  }
                  expected.add(input.size(), "end");
                },
                (input, actual) -> {
                  Playback<Integer> playback = new Playback<>(input);
                  playback.stream()
                      .sink(value -> actual.add(playback.position(), "sink: " + value))
                      .open(actual.recorder(playback::position))
                      .drain();
                }),
        4);
  }

  @Test
  void theBranchGetsEachPartOfARandomStreamFirst() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ListTrial<>(
                "a branch and the main stream; the branch's lines are marked",
                Streams.random(random, scale),
                (input, expected) -> {
                  for (int at = 0; at <= input.size(); at++) {
                    Object part = at < input.size() ? input.get(at) : "end";
                    expected.add(at, "branch: " + part);
                    expected.add(at, part);
                  }
                },
                (input, actual) -> {
                  Playback<Integer> playback = new Playback<>(input);
                  playback.stream()
                      .branch(
                          "side",
                          side ->
                              side.transform(
                                  next -> actual.recorder("branch: ", playback::position)))
                      .open(actual.recorder(playback::position))
                      .drain();
                }));
  }
}
