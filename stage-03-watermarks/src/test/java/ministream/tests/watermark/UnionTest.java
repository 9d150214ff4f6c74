package ministream.tests.watermark;

import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.union;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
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
import ministream.tests.kit.Scale;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

@Exercise("3.4")
class UnionTest {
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

  private static String ofTwo(Sent... script) {
    return of(2, List.of(script));
  }

  private static String of(int inputs, List<Sent> script) {
    Transcript seen = new Transcript(script.size());
    push(inputs, script, seen);
    return seen.rows().stream().flatMap(List::stream).collect(Collectors.joining(", "));
  }

  @Test
  void thereIsNoWatermarkUntilEveryInputHasSentOne() {
    assertThat(ofTwo(watermarkOn(0, 5), watermarkOn(0, 9))).isEqualTo("end");
  }

  @Test
  void theWatermarkIsTheMinimumOfTheInputsNotTheMaximum() {
    assertThat(ofTwo(watermarkOn(0, 9), watermarkOn(1, 5)))
        .as("input 1 may still send an event at 5")
        .isEqualTo("watermark 5, end");
  }

  @Test
  void itIsSentOnlyWhenTheSlowestInputMoves() {
    assertThat(ofTwo(watermarkOn(0, 9), watermarkOn(1, 5), watermarkOn(0, 12), watermarkOn(1, 20)))
        .isEqualTo("watermark 5, watermark 12, end");
  }

  @Test
  void anInputsOwnWatermarkNeverMovesBack() {
    assertThat(ofTwo(watermarkOn(0, 9), watermarkOn(0, 2), watermarkOn(1, 7)))
        .isEqualTo("watermark 7, end");
  }

  @Test
  void anIdleInputIsNotWaitedFor() {
    assertThat(ofTwo(watermarkOn(0, 9), idleOn(1))).isEqualTo("watermark 9, end");
  }

  @Test
  void whenAllInputsAreIdleTimeStandsStill() {
    assertThat(ofTwo(idleOn(0), idleOn(1)))
        .as("the minimum of nothing is not the end of time")
        .isEqualTo("idle, end");
  }

  @Test
  void anInputThatWakesHoldsTimeUpButDoesNotTurnItBack() {
    assertThat(
            ofTwo(
                watermarkOn(0, 9),
                idleOn(1),
                watermarkOn(1, 3),
                watermarkOn(0, 20),
                watermarkOn(1, 11)))
        .isEqualTo("watermark 9, watermark 11, end");
  }

  @Test
  void watermarksFarApartAreComparedWithoutOverflow() {
    for (long later : new long[] {30 * Scale.DAY, Long.MAX_VALUE}) {
      assertThat(ofTwo(watermarkOn(0, later), watermarkOn(1, -5)))
          .as("%s and -5. The difference of two times may fit neither an int nor a long", later)
          .isEqualTo("watermark -5, end");
    }
  }

  @Test
  void theLowestLongIsAWatermarkLikeAnyOther() {
    assertThat(ofTwo(watermarkOn(0, Long.MIN_VALUE), watermarkOn(1, 0)))
        .as("no long can stand for no watermark")
        .isEqualTo("watermark " + Long.MIN_VALUE + ", end");
  }

  @Test
  void timeEndsWhenItHasEndedOnEveryInput() {
    assertThat(
            ofTwo(
                watermarkOn(0, Long.MAX_VALUE), watermarkOn(1, 5), watermarkOn(1, Long.MAX_VALUE)))
        .as("Long.MAX_VALUE is a watermark too, and cannot stand for none")
        .isEqualTo("watermark 5, watermark end, end");
  }

  @Test
  void everyOneOfManyInputsIsWaitedFor() {
    List<Sent> script =
        IntStream.range(0, 300).mapToObj(input -> watermarkOn(input, 1000 - input)).toList();

    assertThat(of(300, script)).as("input n of 300 sends 1000 - n").isEqualTo("watermark 701, end");
  }

  @Test
  void twoUnionsAtOnceShareNothing() {
    Streams.assertRunsShareNothing(
        stream -> union(List.of(stream)), List.of(watermark(5), watermark(7)));
  }

  @Test
  void onlyTheHighestWatermarkOfEachInputIsKept() {
    List<Receiver<String>> ports = open(2, Streams.ignoring());

    Leaks.assertNoneIn(
        ports,
        round -> ports.forEach(port -> port.onMarker(new Watermark(round))),
        "A union runs for as long as its inputs.");
  }

  @Test
  void lazyInputsTakeTurns() {
    DataStream<String> longer = Streams.of(List.of(event("a", 1), event("b", 2), tick(3)));
    DataStream<String> shorter = Streams.of(List.of(event("x", 9)));

    assertThat(Streams.outputOf(union(List.of(longer, shorter))))
        .isEqualTo("a@1, x@9, b@2, tick 3, end");
    assertThatThrownBy(() -> union(List.of())).hasMessageContaining("at least one input");
  }

  @Test
  void randomInputsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> {
          int inputs = random.nextInt(1, 4);
          return new ListTrial<>(
              "a union of " + inputs + " inputs",
              Stream.generate(() -> randomOn(random.nextInt(inputs), random, scale))
                  .limit(random.nextInt(25))
                  .toList(),
              (script, expected) -> expect(inputs, script, expected),
              (script, actual) -> push(inputs, script, actual));
        });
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
