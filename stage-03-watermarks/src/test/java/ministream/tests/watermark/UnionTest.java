package ministream.tests.watermark;

import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.union;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Idle;
import ministream.source.Receiver;
import ministream.source.Watermark;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Run;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import ministream.tests.kit.Transcript;
import org.junit.jupiter.api.Test;

@Exercise("3.4")
public class UnionTest {
  /** More inputs than a long has bits. */
  private static final int MANY = 70;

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
  void anInputThatWakesDoesNotTurnTimeBack() {
    unionOf(2)
        .on(watermarkOn(0, 69))
        .on(idleOn(1), "watermark 69")
        .on(watermarkOn(1, 63))
        .only(line -> line.startsWith("watermark 6"))
        .check("The merged watermark never moves back, even when the minimum does.");
  }

  @Test
  @Rule("edges")
  void theWatermarkDoesNotAdvanceBeforeAnInputThatWokeHasCaughtUp() {
    unionOf(2)
        .on(watermarkOn(0, 69))
        .on(idleOn(1), "watermark 69")
        .on(watermarkOn(1, 63))
        .on(watermarkOn(0, 80))
        .on(watermarkOn(1, 71), "watermark 71")
        .check("An input counts again as soon as it wakes, even behind the merged watermark.");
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
          .on(watermarkOn(1, -Scale.LIMIT), "watermark " + -Scale.LIMIT)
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
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(UnionTest::drawn, "Only the highest watermark of each input is of any use.");
  }

  @Test
  @Rule("random")
  void randomInputsAgreeWithTheOracle() {
    Checks.results(UnionTest::drawn);
  }

  /** The lesson does not say how idle inputs and the end of time combine, so none has both. */
  public static Subject<?> drawn(Swarm swarm) {
    SplittableRandom random = swarm.random();
    if (swarm.length() > 10 * MANY) {
      return ofMany(swarm);
    }
    int inputs = swarm.oneOf(List.of(1, 2, 2, 2, 3, 3, 4, 7));
    List<Integer> numbers = IntStream.range(0, inputs).boxed().toList();
    Supplier<Integer> speaker =
        random.nextInt(3) > 0 ? () -> swarm.oneOf(numbers) : swarm.someOf(numbers);
    List<LongSupplier> times =
        swarm.has()
            ? Collections.nCopies(inputs, swarm.times())
            : Stream.generate(swarm::times).limit(inputs).toList();
    boolean timeEnds = swarm.rarelyHas();
    List<String> all = List.of("watermark", "watermark", timeEnds ? "watermark" : "idle", "event");
    // Each input has features of its own, so one may never send a watermark while others do.
    List<Supplier<String>> kinds =
        Stream.<Supplier<String>>generate(
                () -> swarm.has() ? () -> swarm.oneOf(all) : swarm.someOf(all))
            .limit(inputs)
            .toList();
    Iterator<Integer> greeting = numbers.subList(0, random.nextInt(3) == 0 ? inputs : 0).iterator();
    List<Sent> script =
        swarm.input(
            () -> {
              boolean greets = greeting.hasNext();
              int input = greets ? greeting.next() : speaker.get();
              return switch (greets ? "watermark" : kinds.get(input).get()) {
                case "idle" -> idleOn(input);
                case "event" -> new Sent(input, event("e", 0));
                default -> new Sent(input, Streams.watermark(swarm, times.get(input), timeEnds));
              };
            });
    long[] steps = new long[inputs];
    for (int input = 0; input < inputs; input++) {
      steps[input] = swarm.oneOf(List.of(30, 30, 45, 0, -30));
    }
    return Subject.of("a union of " + inputs + " inputs", script, probe -> code(inputs, probe))
        .modelledBy(probe -> new Model(inputs, probe.downstream()).run())
        .repeatedAt(
            (round, sent) ->
                promiseOf(sent)
                    .filter(time -> time < Long.MAX_VALUE)
                    .map(time -> watermarkOn(sent.input(), time + round * steps[sent.input()]))
                    .orElse(sent));
  }

  /** Only a long input lets each of many inputs speak often enough for time to move. */
  private static Subject<?> ofMany(Swarm swarm) {
    SplittableRandom random = swarm.random();
    AtomicInteger time = new AtomicInteger();
    Supplier<Sent> any =
        () -> {
          int input = random.nextInt(MANY);
          int kind = random.nextInt(16);
          // Time is slow, so that watermarks tie and fall back.
          int watermark = time.incrementAndGet() / 8 - random.nextInt(12);
          return kind == 0
              ? new Sent(input, event("e", 0))
              : kind < 8 ? idleOn(input) : watermarkOn(input, watermark);
        };
    return Subject.of(
            "a union of " + MANY + " inputs", swarm.input(any), probe -> code(MANY, probe))
        .modelledBy(probe -> new Model(MANY, probe.downstream()).run());
  }

  private static Optional<Long> promiseOf(Sent sent) {
    return sent.element() instanceof Element.Marked<String> marked
            && marked.marker() instanceof Watermark watermark
        ? Optional.of(watermark.time())
        : Optional.empty();
  }

  private static Run<Sent> code(int inputs, Probe probe) {
    List<Receiver<String>> ports = open(inputs, probe.downstream());
    return new Run<>(
        ports,
        sent -> sent.element().sendTo(ports.get(sent.input())),
        () -> ports.forEach(Receiver::onEnd));
  }

  /** Works the minimum out anew each time. */
  private static final class Model {
    /** It is below every time of the tests. */
    private static final long NONE = Long.MIN_VALUE;

    private final long[] highest;
    private final boolean[] idle;
    private final Receiver<String> next;
    private long merged = NONE;
    private boolean saidIdle;

    Model(int inputs, Receiver<String> next) {
      this.highest = new long[inputs];
      this.idle = new boolean[inputs];
      this.next = next;
      Arrays.fill(highest, NONE);
    }

    Run<Sent> run() {
      return new Run<>(this, this::take, next::onEnd);
    }

    private void take(Sent sent) {
      boolean isEvent = sent.element() instanceof Event;
      Optional<Long> promise = promiseOf(sent);
      idle[sent.input()] = !isEvent && promise.isEmpty();
      highest[sent.input()] = Math.max(highest[sent.input()], promise.orElse(NONE));
      if (isEvent) {
        saidIdle = false;
        sent.element().sendTo(next);
      } else {
        report();
      }
    }

    private void report() {
      boolean allIdle = true;
      long least = Long.MAX_VALUE;
      for (int input = 0; input < idle.length; input++) {
        allIdle &= idle[input];
        least = idle[input] ? least : Math.min(least, highest[input]);
      }
      if (allIdle) {
        if (!saidIdle) {
          next.onMarker(new Idle());
        }
        saidIdle = true;
      } else if (least > merged) {
        merged = least;
        saidIdle = false;
        next.onMarker(new Watermark(merged));
      }
    }
  }
}
