package ministream.tests.source;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.tests.kit.Faults.raise;

import java.util.List;
import java.util.SplittableRandom;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Idle;
import ministream.source.Receiver;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Faults;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import ministream.tests.kit.Trial;
import ministream.tests.report.Playback;
import org.junit.jupiter.api.Test;

@Exercise("1.3")
public class SinkAndBranchTest {
  private static final String SINK = "a sink and the main chain; the sink's lines are marked";
  private static final String BRANCH = "a branch and the main chain; the branch's lines are marked";

  private static <V> void withASink(List<Element<V>> input, Transcript actual) {
    Playback<V> playback = new Playback<>(input);
    playback.stream()
        .sink(value -> actual.add(playback.position(), "sink: " + value))
        .open(actual.recorder(playback::position))
        .drain();
  }

  private static <V> void withABranch(List<Element<V>> input, Transcript actual) {
    Playback<V> playback = new Playback<>(input);
    playback.stream()
        .branch(
            "side", side -> side.transform(next -> actual.recorder("branch: ", playback::position)))
        .open(actual.recorder(playback::position))
        .drain();
  }

  private static Script<Element<String>> sink() {
    return new Script<Element<String>>(SINK, SinkAndBranchTest::withASink).atTheEnd("end");
  }

  private static Script<Element<String>> branch() {
    return new Script<Element<String>>(BRANCH, SinkAndBranchTest::withABranch)
        .atTheEnd("branch: end", "end");
  }

  @Test
  @Rule("sink")
  void aSinkSeesTheValuesAndTheStreamGoesOn() {
    sink()
        .on(event("a", 1), "sink: a", "a@1")
        .on(watermark(1), "watermark 1")
        .on(event("b", 2), "sink: b", "b@2")
        .inAnyOrder()
        .check("The action gets each value once, and the event goes on as it is.");
  }

  @Test
  @Rule("branch")
  void aBranchAndTheMainChainBothGetEachEvent() {
    branch()
        .on(event("a", 1), "branch: a@1", "a@1")
        .on(event("b", 2), "branch: b@2", "b@2")
        .only(line -> line.contains("@"))
        .inAnyOrder()
        .check("Each event goes both ways, as it is.");
  }

  @Test
  @Rule("branch")
  void bothGetTheWatermarksAndTheEndToo() {
    branch()
        .on(watermark(1), "branch: watermark 1", "watermark 1")
        .inAnyOrder()
        .check("A branch is a whole chain, so markers and the end go both ways.");
  }

  @Test
  @Rule("order")
  void aSinkActsBeforeTheEventGoesOn() {
    sink()
        .on(event("c", 1), "sink: c", "c@1")
        .check("The action comes first, and then downstream.");
  }

  @Test
  @Rule("order")
  void aBranchGetsEachPartOfTheStreamFirst() {
    branch()
        .on(event("c", 1), "branch: c@1", "c@1")
        .on(watermark(1), "branch: watermark 1", "watermark 1")
        .check("The branch gets each event, each marker and the end just before the main chain.");
  }

  @Test
  @Rule("values")
  void aBranchGetsEveryKindOfMarker() {
    branch()
        .on(tick(1), "branch: tick 1", "tick 1")
        .on(barrier(2), "branch: barrier 2", "barrier 2")
        .on(marker(new Idle()), "branch: idle", "idle")
        .inAnyOrder()
        .check("Every marker goes both ways, whatever its kind.");
  }

  @Test
  @Rule("values")
  void aValueMayBeNullOrEqualToTheLast() {
    sink()
        .on(event(null, 1), "sink: null", "null@1")
        .on(event("d", 2), "sink: d", "d@2")
        .on(event("d", 2), "sink: d", "d@2")
        .inAnyOrder()
        .check("A null or a repeat is a value like any other.");
    branch()
        .on(event(null, 1), "branch: null@1", "null@1")
        .on(event("d", 2), "branch: d@2", "d@2")
        .on(event("d", 2), "branch: d@2", "d@2")
        .inAnyOrder()
        .check("A null or a repeat is a value like any other.");
  }

  @Test
  @Rule("values")
  void nothingIsKeptOfAnEvent() {
    Leaks.assertNone(stream -> stream.sink(number -> {}).branch("side", side -> side));
  }

  @Test
  @Rule("exceptions")
  void anExceptionFromTheSinkIsNotSwallowed() {
    Faults.assertPassedOnBy(
        "a sink whose action throws",
        List.of(event("a", 1)),
        (stream, fault) -> stream.sink(letter -> raise(fault)));
  }

  @Test
  @Rule("exceptions")
  void anExceptionFromABranchIsNotSwallowed() {
    List<Element<String>> input = List.of(event("a", 1), watermark(1));

    Faults.assertPassedOnFrom(
        "a branch, which",
        input,
        (Receiver<String> link) ->
            Streams.of(input)
                .branch("side", side -> side.transform(next -> link))
                .open(Streams.ignoring()));
  }

  @Test
  @Rule("exceptions")
  void anExceptionFromDownstreamIsNotSwallowed() {
    List<Element<String>> input = List.of(event("a", 1), watermark(1));

    Faults.assertPassedOnFromDownstream("a sink", input, stream -> stream.sink(letter -> {}));
    Faults.assertPassedOnFromDownstream(
        "a branch", input, stream -> stream.branch("side", side -> side));
  }

  @Test
  @Rule("exceptions")
  void twoOperatorsOfOneKindShareNothing() {
    new Script<Element<String>>(
            "sink A, sink B, branch C, branch D, and the main chain",
            (input, actual) -> {
              Playback<String> playback = new Playback<>(input);
              playback.stream()
                  .sink(value -> actual.add(playback.position(), "A: " + value))
                  .sink(value -> actual.add(playback.position(), "B: " + value))
                  .branch(
                      "C",
                      side -> side.transform(next -> actual.recorder("C: ", playback::position)))
                  .branch(
                      "D",
                      side -> side.transform(next -> actual.recorder("D: ", playback::position)))
                  .open(actual.recorder(playback::position))
                  .drain();
            })
        .on(event("e", 1), "A: e", "B: e", "C: e@1", "D: e@1", "e@1")
        .atTheEnd("C: end", "D: end", "end")
        .inAnyOrder()
        .check("Each operator has its own action or its own branch. Is any state static?");
  }

  @Test
  @Rule("random")
  void aSinkSeesEveryValueOfARandomStream() {
    Oracle.agreesAtEveryScale(SinkAndBranchTest::randomSinkTrial, 4);
  }

  @Test
  @Rule("random")
  void aBranchGetsEachPartOfARandomStream() {
    Oracle.agreesAtEveryScale(SinkAndBranchTest::randomBranchTrial);
  }

  public static Trial randomSinkTrial(SplittableRandom random, Scale scale) {
    return new ListTrial<>(
        SINK,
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
        SinkAndBranchTest::withASink);
  }

  public static Trial randomBranchTrial(SplittableRandom random, Scale scale) {
    return new ListTrial<>(
        BRANCH,
        Streams.random(random, scale),
        (input, expected) -> {
          for (int at = 0; at <= input.size(); at++) {
            Object part = at < input.size() ? input.get(at) : "end";
            expected.add(at, "branch: " + part);
            expected.add(at, part);
          }
        },
        SinkAndBranchTest::withABranch);
  }
}
