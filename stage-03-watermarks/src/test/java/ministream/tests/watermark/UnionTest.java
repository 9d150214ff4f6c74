package ministream.tests.watermark;

import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.union;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Idle;
import ministream.source.Receiver;
import ministream.source.Watermark;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import ministream.tests.kit.Trial;
import org.junit.jupiter.api.Test;

@Exercise("3.4")
public class UnionTest {
  /** An element, and which input sends it. */
  private record Sent(int input, Element<String> element) {
    @Override
    public String toString() {
      return "input " + input + ": " + element;
    }
  }

  private static Sent watermarkOn(int input, long time) {
    return new Sent(input, watermark(time));
  }

  private static Sent idleOn(int input) {
    return new Sent(input, marker(new Idle()));
  }

  /** Pushes the elements into a union in exactly this order, and then ends every input. */
  private static void push(int inputs, List<Sent> script, Transcript seen) {
    AtomicInteger at = new AtomicInteger();
    List<Receiver<String>> ports = open(inputs, seen.recorder(at::get));
    for (Sent sent : script) {
      sent.element().sendTo(ports.get(sent.input()));
      at.incrementAndGet();
    }
    ports.forEach(Receiver::onEnd);
  }

  /** Builds a union, and returns where each of its inputs comes in. */
  private static List<Receiver<String>> open(int inputs, Receiver<String> end) {
    List<Receiver<String>> ports = new ArrayList<>();
    DataStream<String> input =
        DataStream.fromSource(
            port -> {
              ports.add(port);
              return () -> false;
            });
    union(Collections.nCopies(inputs, input)).open(end);
    return ports;
  }

  private static Script<Sent> unionOf(int inputs) {
    return new Script<Sent>(
            "a union of " + inputs + " inputs", (script, actual) -> push(inputs, script, actual))
        .atTheEnd("end");
  }

  @Test
  @Rule("minimum")
  void theWatermarkIsTheMinimumOnceEveryInputHasSentOne() {
    unionOf(2)
        .on(watermarkOn(0, 9))
        .on(watermarkOn(1, 5), "watermark 5")
        .on(watermarkOn(1, 20), "watermark 9")
        .on(watermarkOn(0, 12), "watermark 12")
        .check("The slowest input decides, and one that has sent nothing may still send anything.");
  }

  @Test
  @Rule("state")
  void twoUnionsAtOnceShareNothing() {
    Script.<String>ofTwoJobs(
            "a union of one input", stream -> union(List.of(stream)),
            "another", stream -> union(List.of(stream)))
        .on(watermark(15), "A: watermark 15", "B: watermark 15")
        .on(watermark(17), "A: watermark 17", "B: watermark 17")
        .check("Each union has its own watermark. Is any state static?");
  }

  @Test
  @Rule("idle")
  void anIdleInputIsNotWaitedFor() {
    unionOf(2)
        .on(watermarkOn(0, 29))
        .on(idleOn(1), "watermark 29")
        .on(watermarkOn(0, 32), "watermark 32")
        .check("An idle input does not count.");
  }

  @Test
  @Rule("idle")
  void norDoesItsLastWatermarkHoldTheOthersBack() {
    unionOf(2)
        .on(watermarkOn(0, 49))
        .on(watermarkOn(1, 45), "watermark 45")
        .on(idleOn(1), "watermark 49")
        .check("An idle input does not count, whatever it sent before.");
  }

  @Test
  @Rule("idle")
  void aWatermarkWakesAnIdleInput() {
    unionOf(2)
        .on(idleOn(1))
        .on(watermarkOn(1, 55))
        .on(watermarkOn(0, 59), "watermark 55")
        .check("An idle input that sends a watermark counts again.");
  }

  @Test
  @Rule("forward")
  void anInputThatWakesHoldsTimeUpButDoesNotTurnItBack() {
    unionOf(2)
        .on(watermarkOn(0, 69))
        .on(idleOn(1), "watermark 69")
        .on(watermarkOn(1, 63))
        .on(watermarkOn(0, 80))
        .on(watermarkOn(1, 71), "watermark 71")
        .check("The merged watermark never moves back, even when the minimum does.");
  }

  @Test
  @Rule("edges")
  void aWatermarkIsNotRepeated() {
    unionOf(2)
        .on(watermarkOn(0, 9))
        .on(watermarkOn(1, 5), "watermark 5")
        .on(watermarkOn(0, 12))
        .check("A watermark is sent only when the merged one advances.");
  }

  @Test
  @Rule("edges")
  void anInput_sOwnWatermarkNeverMovesBack() {
    unionOf(2)
        .on(watermarkOn(0, 9))
        .on(watermarkOn(0, 2))
        .on(watermarkOn(1, 7), "watermark 7")
        .check("An input's watermark is the highest that it has sent.");
  }

  @Test
  @Rule("edges")
  void evenAWatermarkThatDoesNotAdvanceWakesItsInput() {
    unionOf(2)
        .on(watermarkOn(1, 5))
        .on(idleOn(1))
        .on(watermarkOn(1, 5))
        .on(watermarkOn(0, 9), "watermark 5")
        .check("Any watermark shows that its input is no longer idle.");
  }

  @Test
  @Rule("edges")
  void whenAllInputsAreIdleTimeStandsStill() {
    unionOf(2)
        .on(idleOn(0))
        .on(idleOn(1), "idle")
        .check("With no input awake there is no minimum, and no new watermark.");
  }

  @Test
  @Rule("edges")
  void watermarksMayBeNegativeAndFarApart() {
    for (long later : new long[] {-1, 0, 30 * Scale.DAY, Scale.LIMIT}) {
      unionOf(2)
          .on(watermarkOn(0, later))
          .on(watermarkOn(1, -5), "watermark -5")
          .on(watermarkOn(1, Scale.LIMIT), "watermark " + later)
          .check("A time is a long, which may be negative, zero or very large.");
    }
  }

  @Test
  @Rule("edges")
  void timeEndsWhenItHasEndedOnEveryInput() {
    unionOf(2)
        .on(watermarkOn(0, Watermark.END.time()))
        .on(watermarkOn(1, 5), "watermark 5")
        .on(watermarkOn(1, Watermark.END.time()), "watermark end")
        .check("Watermark.END is Long.MAX_VALUE, and is a watermark like any other.");
  }

  @Test
  @Rule("edges")
  void everyOneOfManyInputsIsWaitedFor() {
    Script<Sent> script = unionOf(300);
    IntStream.range(0, 299).forEach(input -> script.on(watermarkOn(input, 1000 - input)));

    script
        .on(watermarkOn(299, 701), "watermark 701")
        .check("Every input counts, however many there are.");
  }

  @Test
  @Rule("state")
  void onlyTheHighestWatermarkOfEachInputIsKept() {
    List<Receiver<String>> ports = open(2, Streams.ignoring());

    Leaks.assertNoneIn(
        ports,
        round -> ports.forEach(port -> port.onMarker(new Watermark(round))),
        "Two inputs each sent the watermarks 0, 1, 2 and so on. A stream may have no end.");
  }

  @Test
  @Rule("random")
  void randomInputsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale(UnionTest::randomTrial);
  }

  public static Trial randomTrial(SplittableRandom random, Scale scale) {
    int inputs = random.nextInt(1, 4);
    return new ListTrial<>(
        "a union of " + inputs + " inputs",
        Stream.generate(() -> randomOn(random.nextInt(inputs), random, scale))
            .limit(random.nextInt(25))
            .toList(),
        (script, expected) -> expect(inputs, script, expected),
        (script, actual) -> push(inputs, script, actual));
  }

  private static Sent randomOn(int input, SplittableRandom random, Scale scale) {
    return switch (random.nextInt(6)) {
      case 0 -> idleOn(input);
      case 1 -> new Sent(input, event("e", 0));
      default -> watermarkOn(input, scale.time(random.nextLong(-10, 20), random));
    };
  }

  /** Looks at the whole history anew for each row. */
  private static void expect(int inputs, List<Sent> script, Transcript expected) {
    TreeSet<Long> sent = new TreeSet<>();
    boolean saidIdle = false;
    for (int at = 0; at < script.size(); at++) {
      if (script.get(at).element() instanceof Event<String> event) {
        expected.add(at, event);
        saidIdle = false;
        continue;
      }
      List<Sent> history = script.subList(0, at + 1);
      List<Integer> awake =
          IntStream.range(0, inputs).boxed().filter(input -> !isIdle(input, history)).toList();
      Optional<Long> promisedByAll =
          history.stream()
              .flatMap(UnionTest::promiseOf)
              .filter(time -> !awake.isEmpty() && sent.ceiling(time) == null)
              .filter(time -> awake.stream().allMatch(input -> hasPromised(input, time, history)))
              .max(Long::compare);
      if (promisedByAll.isPresent()) {
        sent.add(promisedByAll.get());
        expected.add(at, new Watermark(promisedByAll.get()));
        saidIdle = false;
      }
      if (awake.isEmpty() && !saidIdle) {
        expected.add(at, new Idle());
        saidIdle = true;
      }
    }
    expected.add(script.size(), "end");
  }

  private static boolean isIdle(int input, List<Sent> history) {
    List<Sent> own = history.stream().filter(sent -> sent.input() == input).toList();
    return !own.isEmpty() && own.get(own.size() - 1).equals(idleOn(input));
  }

  private static boolean hasPromised(int input, long time, List<Sent> history) {
    return history.stream()
        .filter(sent -> sent.input() == input)
        .flatMap(UnionTest::promiseOf)
        .anyMatch(promised -> promised >= time);
  }

  private static Stream<Long> promiseOf(Sent sent) {
    return sent.element() instanceof Element.Marked<String> marked
            && marked.marker() instanceof Watermark watermark
        ? Stream.of(watermark.time())
        : Stream.empty();
  }
}
