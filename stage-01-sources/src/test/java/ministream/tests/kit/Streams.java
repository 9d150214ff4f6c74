package ministream.tests.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import ministream.source.Cursor;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Idle;
import ministream.source.Marker;
import ministream.source.Receiver;
import ministream.tests.report.Playback;

/** Makes up streams of numbers, and runs plans on them. */
public final class Streams {
  private Streams() {}

  /** Events in no order, with markers of every kind between them. */
  public static List<Element<Integer>> random(SplittableRandom random, Scale scale) {
    return Stream.generate(() -> element(random, scale)).limit(random.nextInt(25)).toList();
  }

  private static Element<Integer> element(SplittableRandom random, Scale scale) {
    long time = scale.time(random.nextLong(-20, 21), random);
    return switch (random.nextInt(10)) {
      case 0, 1 -> Element.watermark(time);
      case 2 -> Element.tick(time);
      case 3 -> random.nextBoolean() ? Element.barrier(time) : Element.marker(new Idle());
      default -> Element.event(random.nextInt(-9, 30), time);
    };
  }

  /** The engine's side of a trial: it plays the input into the plan and writes down what leaves. */
  public static <V> BiConsumer<List<Element<V>>, Transcript> through(
      Function<DataStream<V>, DataStream<?>> plan) {
    return (input, transcript) -> {
      Playback<V> playback = new Playback<>(input);
      plan.apply(playback.stream()).open(transcript.recorder(playback::position)).drain();
    };
  }

  /** A stream of these elements that needs no exercise to be written. */
  public static <V> DataStream<V> of(List<Element<V>> elements) {
    return new Playback<>(elements).stream();
  }

  /** All that a plan sends to its end, as in {@code a@1, watermark 1, end}. */
  public static String outputOf(DataStream<?> plan) {
    Transcript transcript = new Transcript(0);
    plan.open(transcript.recorder(() -> 0)).drain();
    return String.join(", ", transcript.rows().get(0));
  }

  /** Builds a plan's chain, and returns its first link for a test to push into. */
  public static <V, R> Receiver<V> open(
      Function<DataStream<V>, DataStream<R>> plan, Receiver<R> end) {
    List<Receiver<V>> head = new ArrayList<>();
    DataStream<V> pushed =
        DataStream.fromSource(
            next -> {
              head.add(next);
              return () -> false;
            });
    plan.apply(pushed).open(end);
    return head.get(0);
  }

  /** A receiver that keeps nothing. */
  public static <V> Receiver<V> ignoring() {
    return showing(value -> {});
  }

  /** A receiver that shows the action each value, and needs no exercise to be written. */
  public static <V> Receiver<V> showing(Consumer<V> action) {
    return new Receiver<>() {
      @Override
      public void onEvent(V value, long timestamp) {
        action.accept(value);
      }

      @Override
      public void onMarker(Marker marker) {}

      @Override
      public void onEnd() {}
    };
  }

  /** Fails unless two runs of a plan that take turns each give what one run gives alone. */
  public static <V, R> void assertRunsShareNothing(
      Function<DataStream<V>, DataStream<R>> plan, List<Element<V>> input) {
    Transcript twice = new Transcript(input.size());
    for (String run : List.of("A: ", "B: ")) {
      Playback<V> playback = new Playback<>(input);
      Cursor alone = plan.apply(playback.stream()).open(twice.recorder(run, playback::position));
      input.forEach(element -> alone.advance());
    }
    Oracle.agreesOn(
        new ListTrial<>(
            "two runs of one plan, A and B, which take turns",
            input,
            (elements, expected) -> {
              for (int at = 0; at < input.size(); at++) {
                expected.rows().get(at).addAll(twice.rows().get(at));
              }
            },
            takingTurns(plan::apply, plan::apply)),
        "Each run should give what it gives alone. Is any state static?");
  }

  /** The engine's side of a trial of two runs: each element goes to A and then to B. None ends. */
  static <V> BiConsumer<List<Element<V>>, Transcript> takingTurns(
      Function<DataStream<V>, DataStream<?>> planOfA,
      Function<DataStream<V>, DataStream<?>> planOfB) {
    return (input, actual) -> {
      Playback<V> first = new Playback<>(input);
      Playback<V> second = new Playback<>(input);
      Cursor runA = planOfA.apply(first.stream()).open(actual.recorder("A: ", first::position));
      Cursor runB = planOfB.apply(second.stream()).open(actual.recorder("B: ", second::position));
      for (int at = 0; at < input.size(); at++) {
        runA.advance();
        runB.advance();
      }
    };
  }
}
