package ministream.tests.keyby;

import static ministream.keyby.Keys.keyBy;
import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.IntSupplier;
import ministream.keyby.Keyed;
import ministream.keyby.KeyedStream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import ministream.tests.report.Playback;
import org.junit.jupiter.api.Test;

/** Each number is its own key and its own hash here, so routing does not wait for the real hash. */
@Exercise("2.2")
class RoutingTest {
  private static KeyedStream<Integer, Integer> keyed(DataStream<Integer> numbers, int workers) {
    return numbers.apply(keyBy(number -> number)).workers(workers).hashedBy(key -> key);
  }

  /** What the workers get, and what goes on past them, in the order that it happens. */
  private static void route(
      List<Element<Integer>> input, int workers, Transcript seen, boolean byRow) {
    Playback<Integer> playback = new Playback<>(input);
    IntSupplier row = () -> byRow ? playback.position() : 0;
    keyed(playback.stream(), workers)
        .process((worker, output) -> seen.recorder("worker " + worker + ": ", row))
        .open(seen.recorder(row))
        .drain();
  }

  private static List<String> routed(int workers, List<Element<Integer>> input) {
    Transcript seen = new Transcript(0);
    route(input, workers, seen, false);
    return seen.rows().get(0);
  }

  @Test
  void anEventGoesToTheOneWorkerThatOwnsItsKey() {
    assertThat(routed(3, List.of(event(4, 1), event(6, 2))))
        .filteredOn(line -> line.contains("@"))
        .containsExactly("worker 1: 4=4@1", "worker 0: 6=6@2");
  }

  @Test
  void theWorkerGetsTheKeyBesideTheValue() {
    DataStream<Keyed<Integer, String>> byLength =
        Streams.of(List.of(event("four", 1)))
            .apply(keyBy(String::length))
            .hashedBy(key -> key)
            .process((worker, output) -> output);

    assertThat(Streams.outputOf(byLength)).startsWith("4=four@1");
  }

  @Test
  void aNegativeHashWrapsRoundAndMathAbsIsNoCure() {
    assertThat(routed(3, List.of(event(-1, 0), event(Integer.MIN_VALUE, 0))))
        .as("-1 is 2 more than a multiple of 3; and Math.abs(Integer.MIN_VALUE) is negative")
        .startsWith("worker 2: -1=-1@0", "worker 1: -2147483648=-2147483648@0");
  }

  @Test
  void anyHashWorksWithAnyNumberOfWorkers() {
    assertThat(routed(300, List.of(event(Integer.MAX_VALUE, 0), event(299, 0))).subList(0, 2))
        .as("with 300 workers. Adding to the largest int overflows")
        .containsExactly("worker 247: 2147483647=2147483647@0", "worker 299: 299=299@0");
  }

  @Test
  void onlyTheGivenHashChoosesTheWorker() {
    Transcript seen = new Transcript(0);
    Streams.of(OddKeys.NAMES.stream().map(name -> event(name, 0)).toList())
        .apply(keyBy(OddKeys::named))
        .workers(OddKeys.NAMES.size())
        .hashedBy(key -> OddKeys.NAMES.indexOf(OddKeys.nameOf(key)))
        .process((worker, output) -> Streams.showing(keyed -> seen.add(0, worker)))
        .run();

    assertThat(seen.rows().get(0))
        .as("the workers of the keys %s, whose hashes are 0 to 5", OddKeys.NAMES)
        .containsExactly("0", "1", "2", "3", "4", "5");
  }

  @Test
  void aMarkerReachesEveryWorkerAndThenGoesOnOnce() {
    assertThat(routed(2, List.of(watermark(5))))
        .startsWith("worker 0: watermark 5", "worker 1: watermark 5", "watermark 5");
  }

  @Test
  void soDoesTheEnd() {
    assertThat(routed(2, List.of())).containsExactly("worker 0: end", "worker 1: end", "end");
  }

  @Test
  void theWorkersOutputsAreJoinedAgain() {
    DataStream<Integer> numbers = Streams.of(List.of(event(1, 1), watermark(1), event(2, 2)));

    DataStream<Keyed<Integer, Integer>> joined =
        keyed(numbers, 2).process((worker, output) -> output);

    assertThat(Streams.outputOf(joined)).isEqualTo("1=1@1, watermark 1, 2=2@2, end");
  }

  @Test
  void aNullKeyAndNoWorkersAreRefused() {
    KeyedStream<String, Integer> nulls =
        Streams.of(List.of(event(7, 0))).apply(keyBy(number -> null));

    assertThatThrownBy(nulls.<Keyed<String, Integer>>process((worker, output) -> output)::run)
        .hasMessage("the key of 7 is null");
    assertThatThrownBy(() -> nulls.workers(0)).hasMessage("workers must be positive, but is 0");
  }

  @Test
  void aKeyedStreamStillKnowsTheStreamThatWasKeyed() {
    DataStream<Integer> numbers = Streams.of(List.of(event(7, 0)));

    assertThat(keyed(numbers, 3).stream()).isSameAs(numbers);
  }

  @Test
  void nothingIsKeptOfAnEvent() {
    Leaks.assertNone(
        stream ->
            stream
                .apply(keyBy(number -> number % 3))
                .workers(2)
                .hashedBy(key -> key)
                .<Keyed<Integer, Integer>>process((worker, output) -> output));
  }

  @Test
  void randomStreamsAreRoutedAsTheOracleSays() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> {
          int workers = random.nextInt(1, 6);
          return new ListTrial<>(
              workers + " workers; each value is its own key and hash",
              Streams.random(random, scale),
              (input, expected) -> expect(input, workers, expected),
              (input, actual) -> route(input, workers, actual, true));
        });
  }

  private static void expect(List<Element<Integer>> input, int workers, Transcript expected) {
    for (int at = 0; at <= input.size(); at++) {
      Object part = at < input.size() ? input.get(at) : "end";
      for (int worker = 0; worker < workers; worker++) {
        if (!(part instanceof Event<?> event)) {
          expected.add(at, "worker " + worker + ": " + part);
        } else if (((Integer) event.value() - worker) % workers == 0) {
          expected.add(at, "worker " + worker + ": " + event.value() + "=" + event);
        }
      }
      if (!(part instanceof Event)) {
        expected.add(at, part);
      }
    }
  }
}
