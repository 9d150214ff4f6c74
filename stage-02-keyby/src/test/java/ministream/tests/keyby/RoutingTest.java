package ministream.tests.keyby;

import static ministream.keyby.Keys.keyBy;
import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ministream.keyby.Keyed;
import ministream.keyby.KeyedStream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Idle;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.tests.keyby.NumberKeys.Shown;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.OddKeys;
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

/** The hashes here are the tests' own, so routing does not wait for exercise 2.1. */
@Exercise("2.2")
public class RoutingTest {
  private static KeyedStream<Integer, Integer> keyed(DataStream<Integer> numbers, int workers) {
    return numbers.apply(keyBy(number -> number)).workers(workers).hashedBy(key -> key);
  }

  /** Writes down what the workers get, and what goes on past them, in the order that it happens. */
  private static <V> BiConsumer<List<Element<V>>, Transcript> routing(
      Function<DataStream<V>, KeyedStream<?, V>> keying) {
    return (input, seen) -> {
      Playback<V> playback = new Playback<>(input);
      keying
          .apply(playback.stream())
          .process((worker, output) -> seen.recorder("worker " + worker + ": ", playback::position))
          .open(seen.recorder(playback::position))
          .drain();
    };
  }

  private static String setting(int workers) {
    return "workers(" + workers + "); each value is its own key and hash";
  }

  private static Script<Element<Integer>> workers(int workers) {
    return new Script<>(setting(workers), routing(numbers -> keyed(numbers, workers)));
  }

  private static boolean isEvent(String line) {
    return line.contains("@");
  }

  @Test
  @Rule("owner")
  void anEventGoesToTheOneWorkerThatOwnsItsKey() {
    workers(3)
        .on(event(4, 1), "worker 1: 4=4@1")
        .on(event(6, 2), "worker 0: 6=6@2")
        .on(event(4, 3), "worker 1: 4=4@3")
        .only(RoutingTest::isEvent)
        .check("An event goes to one worker: its key's hash modulo the number of workers.");
  }

  @Test
  @Rule("owner")
  void theWorkerGetsTheKeyBesideTheValue() {
    new Script<Element<String>>(
            "1 worker; a word's length is its key",
            routing(words -> words.apply(keyBy(String::length)).hashedBy(key -> key)))
        .on(event("seven", 1), "worker 0: 5=seven@1")
        .only(RoutingTest::isEvent)
        .check("A worker gets a Keyed, with the key from keyOf and the value that came in.");
  }

  @Test
  @Rule("owner")
  void theGivenHashOfTheKeyChoosesTheWorker() {
    new Script<Element<Integer>>(
            "4 workers; the key is the value + 1, and the hash is the key + 1",
            routing(
                numbers ->
                    numbers.apply(keyBy(number -> number + 1)).workers(4).hashedBy(key -> key + 1)))
        .on(event(20, 1), "worker 2: 21=20@1")
        .only(RoutingTest::isEvent)
        .check("The router's hash is applied to the key. hashCode() is not stable.");
  }

  @Test
  @Rule("markers")
  void aMarkerAndTheEndReachEveryWorkerAndGoOnOnce() {
    workers(2)
        .on(watermark(5), "worker 0: watermark 5", "worker 1: watermark 5", "watermark 5")
        .atTheEnd("worker 0: end", "worker 1: end", "end")
        .inAnyOrder()
        .check("A marker, and the end, go to every worker, and downstream once.");
  }

  @Test
  @Rule("order")
  void theWorkersHearInOrderAndThenDownstream() {
    workers(2)
        .on(watermark(5), "worker 0: watermark 5", "worker 1: watermark 5", "watermark 5")
        .atTheEnd("worker 0: end", "worker 1: end", "end")
        .check("Workers hear in order and before downstream, which must get their results first.");
  }

  @Test
  @Rule("edges")
  void aWorkerGetsEveryKindOfMarker() {
    workers(1)
        .on(tick(1), "worker 0: tick 1", "tick 1")
        .on(barrier(2), "worker 0: barrier 2", "barrier 2")
        .on(marker(new Idle()), "worker 0: idle", "idle")
        .atTheEnd("worker 0: end", "end")
        .inAnyOrder()
        .check("Every marker goes to the workers and downstream, whatever its kind.");
  }

  @Test
  @Rule("clean")
  void twoJobsWithTheSameKeysShareNothing() {
    Script.<Integer>ofTwoJobs(
            setting(2),
            numbers -> owners(keyed(numbers, 2)),
            "workers(5); the key is the value + 3, and the hash is the key - 1",
            numbers ->
                owners(
                    numbers.apply(keyBy(number -> number + 3)).workers(5).hashedBy(key -> key - 1)))
        .on(event(31, 1), "A: worker 1@1", "B: worker 3@1")
        .on(event(34, 2), "A: worker 0@2", "B: worker 1@2")
        .check("Each job has its own key function, hash and workers. Is any state static?");
  }

  /** Each event is replaced by the name of the worker that got it. */
  private static <K, V> DataStream<String> owners(KeyedStream<K, V> stream) {
    return stream.process(
        (worker, output) ->
            new Operator<Keyed<K, V>, String>(output) {
              @Override
              public void onEvent(Keyed<K, V> event, long timestamp) {
                downstream.onEvent("worker " + worker, timestamp);
              }
            });
  }

  @Test
  @Rule("edges")
  void aNegativeHashWrapsRound() {
    workers(3)
        .on(event(-1, 0), "worker 2: -1=-1@0")
        .on(event(Integer.MIN_VALUE, 0), "worker 1: -2147483648=-2147483648@0")
        .only(RoutingTest::isEvent)
        .check("The remainder counts from 0 up: -1 is 2 more than a multiple of 3.");
  }

  @Test
  @Rule("edges")
  void anyHashWorksWithAnyNumberOfWorkers() {
    workers(300)
        .on(event(Integer.MAX_VALUE, 0), "worker 247: 2147483647=2147483647@0")
        .on(event(299, 0), "worker 299: 299=299@0")
        .only(RoutingTest::isEvent)
        .check("A hash may be any int, and there may be any number of workers.");
  }

  @Test
  @Rule("edges")
  void keysThatAreAlikeMayHaveDifferentWorkers() {
    Script<Element<String>> script =
        Script.of(
            "a worker for each key; the values stand for keys, whose hashes are 0, 1, 2 and so on",
            names ->
                owners(
                    names
                        .apply(keyBy(OddKeys::named))
                        .workers(OddKeys.NAMES.size())
                        .hashedBy(key -> OddKeys.NAMES.indexOf(OddKeys.nameOf(key)))));
    OddKeys.NAMES.forEach(
        name -> script.on(event(name, 0), "worker " + OddKeys.NAMES.indexOf(name) + "@0"));

    script.check("Only the given hash chooses. Different keys may have one hashCode or one text.");
  }

  @Test
  @Rule("edges")
  void aValueMayBeNullOrEqualToTheLast() {
    Script<Element<Object>> script =
        new Script<>(
            "1 worker; the key is always k",
            routing(values -> values.apply(keyBy(value -> "k")).hashedBy(key -> 0)));
    OddValues.ALL.forEach(value -> script.on(event(value, 2), "worker 0: k=" + value + "@2"));
    script.only(RoutingTest::isEvent).check(OddValues.LESSON);
  }

  @Test
  @Rule("clean")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(
        swarm -> swarm.has() ? drawn(swarm) : withEverNewKeys(swarm),
        "A stream may have no end, so keep nothing of an element or of its key.");
  }

  private static Subject<?> withEverNewKeys(Swarm swarm) {
    return Subject.of(
            setting(3),
            Streams.drawn(swarm, false),
            probe ->
                Run.<Integer, Object>of(
                    numbers -> keyed(numbers, 3).process((worker, output) -> Streams.ignoring()),
                    probe.downstream()))
        .repeatedAt(Streams.pace(swarm));
  }

  @Test
  @Rule("clean")
  void anEventIsRoutedByWhatItHoldsNow() {
    AtomicInteger reused = new AtomicInteger();
    assertRouted(
        "one object, which is changed for each event",
        number -> {
          reused.set(number);
          return reused;
        });
    assertRouted("values that are all equal", OddValues.Equal::new);
  }

  /** The value shows a number, which is its key and its hash. */
  private static void assertRouted(String values, IntFunction<Object> valueOf) {
    new Script<Integer>(
            "3 workers; each row's number is its hash, and is sent in " + values,
            (numbers, actual) -> {
              AtomicInteger at = new AtomicInteger();
              Receiver<Object> head =
                  Streams.<Object, String>open(
                      stream ->
                          owners(
                              stream
                                  .apply(keyBy(Object::toString))
                                  .workers(3)
                                  .hashedBy(Integer::parseInt)),
                      actual.recorder(at::get));
              for (; at.get() < numbers.size(); at.incrementAndGet()) {
                head.onEvent(valueOf.apply(numbers.get(at.get())), 0);
              }
            })
        .on(1, "worker 1@0")
        .on(2, "worker 2@0")
        .check("The router keeps nothing between calls. Ask keyOf for each event.");
  }

  @Test
  @Rule("clean")
  void anExceptionStopsTheRun() {
    Checks.exceptions(RoutingTest::drawn);
  }

  @Test
  @Rule("random")
  void randomStreamsAreRoutedAsTheOracleSays() {
    Checks.results(RoutingTest::drawn, 2);
  }

  public static Subject<?> drawn(Swarm swarm) {
    SplittableRandom random = swarm.random();
    List<Element<Integer>> input = Streams.drawn(swarm);
    boolean many = random.nextInt(12) == 0 && input.size() < 20;
    int workers = many ? (1 << random.nextInt(4, 8)) + random.nextInt(2) : random.nextInt(1, 9);
    NumberKeys keys = NumberKeys.drawn(swarm);
    Supplier<Integer> hash =
        swarm.mixOf(
            List.of(
                () -> random.nextInt(-2, 3) * workers + random.nextInt(-1, 2),
                random::nextInt,
                () -> swarm.oneOf(List.of(Integer.MIN_VALUE, Integer.MAX_VALUE))));
    Routes routes =
        new Routes(workers, keys, Stream.generate(hash).limit(keys.names().size()).toList());
    return Subject.of(routes.toString(), input, routes::code)
        .modelledBy(routes::model)
        .repeatedAt(Streams.pace(swarm));
  }

  /** A router's settings: each of the keys has the hash at its index. */
  private record Routes(int workers, NumberKeys keys, List<Integer> hashes) {
    Run<Element<Integer>> code(Probe probe) {
      return Run.<Integer, Object>of(
          stream ->
              stream
                  .apply(keyBy(number -> probe.call("the key function", keys.keyOf(number))))
                  .workers(workers)
                  .hashedBy(key -> probe.call("the hash function", hashOf(key)))
                  .process((number, output) -> worker(number, probe)),
          probe.downstream());
    }

    Run<Element<Integer>> model(Probe probe) {
      List<Receiver<Keyed<Object, Integer>>> all = new ArrayList<>();
      for (int number = 0; number < workers; number++) {
        all.add(worker(number, probe));
      }
      all.add(probe.downstream());
      return Run.of(
          Streams.link(
              Streams.toEach(all),
              (Integer value, long timestamp) -> {
                long positive = hashes.get(keys.indexOf(value)) + (1L << 31) * workers;
                all.get((int) (positive % workers))
                    .onEvent(new Keyed<>(keys.keyOf(value), value), timestamp);
              }));
    }

    private int hashOf(Object key) {
      return hashes.get(keys.names().indexOf(OddKeys.nameOf(key)));
    }

    private static Receiver<Keyed<Object, Integer>> worker(int number, Probe probe) {
      Receiver<Shown> shown = probe.receiver("a worker", "worker " + number + ": ");
      return Streams.link(
          shown,
          (event, timestamp) -> shown.onEvent(new Shown(event.key(), event.value()), timestamp));
    }

    @Override
    public String toString() {
      return "workers(" + workers + "); " + keys + "; the keys' hashes are " + hashes;
    }
  }
}
