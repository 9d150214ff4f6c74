package ministream.tests.kit;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.tests.report.Playback;

/** Makes up streams of numbers, and runs plans on them. */
public final class Streams {
  private Streams() {}

  /** Events in no order, with markers of every kind between them. */
  public static List<Element<Integer>> random(SplittableRandom random) {
    return Stream.generate(() -> element(random)).limit(random.nextInt(25)).toList();
  }

  private static Element<Integer> element(SplittableRandom random) {
    long time = random.nextLong(-20, 21);
    return switch (random.nextInt(10)) {
      case 0, 1 -> Element.watermark(time);
      case 2 -> Element.tick(time);
      case 3 -> Element.barrier(random.nextInt(9));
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
}
