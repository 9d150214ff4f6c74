package ministream.tests.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import ministream.source.Barrier;
import ministream.source.Cursor;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Idle;
import ministream.source.Marker;
import ministream.source.Receiver;
import ministream.source.Tick;
import ministream.source.Watermark;
import ministream.tests.report.Playback;

/** Makes up streams of numbers, and runs plans on them. */
public final class Streams {
  private Streams() {}

  /** Events and markers of the kinds that the swarm has on. A value may be null. */
  public static List<Element<Integer>> drawn(Swarm swarm) {
    return drawn(swarm, swarm.has());
  }

  public static List<Element<Integer>> drawn(Swarm swarm, boolean withNulls) {
    SplittableRandom random = swarm.random();
    LongSupplier times = swarm.times();
    Supplier<Integer> numbers =
        swarm.mixOf(
            List.of(() -> random.nextInt(-9, 30), () -> random.nextInt(1000, 1003), () -> 0));
    Supplier<Element<Integer>> event =
        () ->
            Element.event(
                withNulls && random.nextInt(3) == 0 ? null : numbers.get(), times.getAsLong());
    boolean timeEnds = swarm.rarelyHas();
    return swarm.input(
        swarm.mixOf(
            List.of(
                event,
                event,
                event,
                () -> watermark(swarm, times, timeEnds),
                () -> Element.tick(times.getAsLong()),
                () ->
                    swarm.has()
                        ? Element.barrier(times.getAsLong())
                        : Element.marker(new Idle()))));
  }

  /** A watermark. The end of time is the constant, or else only equal to it. */
  public static <V> Element<V> watermark(Swarm swarm, LongSupplier times, boolean timeEnds) {
    if (timeEnds && swarm.random().nextInt(3) == 0) {
      return Element.marker(swarm.has() ? Watermark.END : new Watermark(Long.MAX_VALUE));
    }
    return Element.watermark(times.getAsLong());
  }

  /** From round to round values may be new, and each kind of time may rise, stand still or fall. */
  public static Subject.Pace<Element<Integer>> pace(Swarm swarm) {
    List<Integer> steps = List.of(30, 30, 30, 0, -30);
    int values = swarm.rarelyHas() ? 0 : 37;
    long events = swarm.oneOf(steps);
    long markers = swarm.oneOf(steps);
    return (round, element) -> {
      if (element instanceof Event<Integer> event) {
        Integer value = event.value() == null ? null : event.value() + round * values;
        return Element.event(value, event.timestamp() + round * events);
      }
      return Element.marker(later(((Element.Marked<Integer>) element).marker(), round * markers));
    };
  }

  private static Marker later(Marker marker, long by) {
    if (marker instanceof Watermark watermark && watermark.time() < Long.MAX_VALUE) {
      return new Watermark(watermark.time() + by);
    } else if (marker instanceof Tick tick) {
      return new Tick(tick.now() + by);
    }
    return marker instanceof Barrier barrier ? new Barrier(barrier.id() + by) : marker;
  }

  /** A link of a model, which does this with each event and passes all else on. */
  public static <V, R> Receiver<V> link(Receiver<R> next, ObjLongConsumer<V> onEvent) {
    return new Receiver<>() {
      @Override
      public void onEvent(V value, long timestamp) {
        onEvent.accept(value, timestamp);
      }

      @Override
      public void onMarker(Marker marker) {
        next.onMarker(marker);
      }

      @Override
      public void onEnd() {
        next.onEnd();
      }
    };
  }

  /** A link of a model, which shows all that it gets to each of these links in turn. */
  public static <V> Receiver<V> toEach(List<Receiver<V>> links) {
    return new Receiver<>() {
      @Override
      public void onEvent(V value, long timestamp) {
        links.forEach(link -> link.onEvent(value, timestamp));
      }

      @Override
      public void onMarker(Marker marker) {
        links.forEach(link -> link.onMarker(marker));
      }

      @Override
      public void onEnd() {
        links.forEach(Receiver::onEnd);
      }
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

  /** A receiver that runs the action for all that it gets. */
  public static <V> Receiver<V> atEachCall(Runnable action) {
    return new Probe(part -> action.run(), output -> {}).downstream();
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
