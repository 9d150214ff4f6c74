package ministream.tests.source;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Idle;
import ministream.source.Receiver;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.OddValues;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Run;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import ministream.tests.kit.Transcript;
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

  private static Script<Element<Object>> sink() {
    return new Script<Element<Object>>(SINK, SinkAndBranchTest::withASink).atTheEnd("end");
  }

  private static Script<Element<Object>> branch() {
    return new Script<Element<Object>>(BRANCH, SinkAndBranchTest::withABranch)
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
    Script<Element<Object>> sink = sink();
    Script<Element<Object>> branch = branch();
    for (Object value : OddValues.ALL) {
      sink.on(event(value, 2), "sink: " + value, value + "@2");
      branch.on(event(value, 2), "branch: " + value + "@2", value + "@2");
    }
    sink.inAnyOrder().check(OddValues.LESSON);
    branch.inAnyOrder().check(OddValues.LESSON);
  }

  @Test
  @Rule("values")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(
        SinkAndBranchTest::drawn, "A stream may have no end, so keep nothing of an element.");
  }

  @Test
  @Rule("exceptions")
  void anExceptionStopsTheRun() {
    Checks.exceptions(SinkAndBranchTest::drawn);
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
  void sinksAndBranchesSeeAllOfARandomStream() {
    Checks.results(SinkAndBranchTest::drawn, 2);
  }

  public static Subject<?> drawn(Swarm swarm) {
    List<String> links =
        IntStream.rangeClosed(1, swarm.has() ? 1 : swarm.random().nextInt(2, 4))
            .mapToObj(number -> swarm.oneOf(List.of("sink ", "branch ")) + number)
            .toList();
    return Subject.of(
            String.join(", ", links) + ", and the main chain",
            Streams.drawn(swarm),
            probe ->
                Run.<Integer, Integer>of(
                    stream -> planOf(links, stream, probe), probe.downstream()))
        .modelledBy(probe -> Run.of(modelOf(links, probe)))
        .repeatedAt(Streams.pace(swarm));
  }

  private static DataStream<Integer> planOf(
      List<String> links, DataStream<Integer> input, Probe probe) {
    DataStream<Integer> plan = input;
    for (String name : links) {
      plan =
          name.startsWith("sink")
              ? plan.sink(actionOf(name, probe))
              : plan.branch(name, side -> side.transform(next -> branchOf(name, probe)));
    }
    return plan;
  }

  private static Receiver<Integer> modelOf(List<String> links, Probe probe) {
    List<Receiver<Integer>> all = new ArrayList<>();
    for (String name : links) {
      all.add(
          name.startsWith("sink") ? Streams.showing(actionOf(name, probe)) : branchOf(name, probe));
    }
    all.add(probe.downstream());
    return Streams.toEach(all);
  }

  private static Consumer<Integer> actionOf(String name, Probe probe) {
    String prefix = name + ": ";
    return value -> {
      probe.output(prefix, value);
      probe.call("a sink's action");
    };
  }

  private static Receiver<Integer> branchOf(String name, Probe probe) {
    return probe.receiver("a branch", name + ": ");
  }
}
