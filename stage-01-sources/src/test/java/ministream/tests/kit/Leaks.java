package ministream.tests.kit;

import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Receiver;

/**
 * Finds memory that grows with the length of the input. It plays rounds, each of which should leave
 * nothing behind, and compares what is reachable half-way with what is reachable at the end. What
 * has a bound, such as a cache or the last pane used, is no leak.
 */
public final class Leaks {
  /** How many rounds are played, numbered from 0. */
  public static final int ROUNDS = 1200;

  private static final int LEAST_GROWTH = ROUNDS / 8;

  /** A field that held so many things half-way, and more at the end. */
  public record Leak(String field, int before, int after) {
    public AssertionError explained(String lesson) {
      return new AssertionError(
          "%s grows with the input: it held %s things, and after twice the input %s.\n"
                  .formatted(field, before, after)
              + "It should hold about as many both times.\n"
              + lesson);
    }
  }

  private Leaks() {}

  /** Fails if the plan keeps anything of a stream of ever new values, times and markers. */
  public static <R> void assertNone(Function<DataStream<Integer>, DataStream<R>> plan) {
    assertNone(
        plan,
        round ->
            List.of(
                event(2 * round, 9L * round + 5),
                event(2 * round + 1, 9L * round),
                watermark(9L * round),
                tick(round)),
        "A stream may have no end, so keep nothing for each element.");
  }

  /** Fails if the plan keeps anything of the rounds that are pushed into it. */
  public static <V, R> void assertNone(
      Function<DataStream<V>, DataStream<R>> plan,
      IntFunction<List<Element<V>>> round,
      String lesson) {
    Receiver<V> head = Streams.open(plan, Streams.ignoring());
    Optional<Leak> leak = in(head, at -> round.apply(at).forEach(element -> element.sendTo(head)));
    if (leak.isPresent()) {
      throw leak.get()
          .explained(
              "%s\n\nThe input was %s rounds, which began:\n  %s\n  %s"
                  .formatted(lesson, ROUNDS, round.apply(0), round.apply(1)));
    }
  }

  /** Fails if the rounds leave anything behind that can be reached from the root. */
  public static void assertNoneIn(Object root, IntConsumer round, String lesson) {
    Optional<Leak> leak = in(root, round);
    if (leak.isPresent()) {
      throw leak.get().explained(lesson);
    }
  }

  /** Of the fields that grow, the nearest to the root. */
  public static Optional<Leak> in(Object root, IntConsumer round) {
    IntStream.range(0, ROUNDS / 2).forEach(round);
    Map<String, Integer> before = Reachable.from(root);
    IntStream.range(ROUNDS / 2, ROUNDS).forEach(round);
    if (grown(root, before).isEmpty()) {
      return Optional.empty();
    }
    System.gc(); // A WeakHashMap lists what only it refers to, until that is collected.
    return grown(root, before);
  }

  private static Optional<Leak> grown(Object root, Map<String, Integer> before) {
    return Reachable.from(root).entrySet().stream()
        .map(now -> new Leak(now.getKey(), before.getOrDefault(now.getKey(), 0), now.getValue()))
        .filter(leak -> leak.after() - leak.before() >= LEAST_GROWTH)
        .findFirst();
  }
}
