package ministream.tests.kit;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/**
 * Finds a field that grows with the input. It compares what is {@link Reachable} after {@link #FEW}
 * rounds and after ten times as many. A field that has grown may yet have a bound, as a cache has.
 * So the rounds are then doubled again and again, and it must grow every time.
 */
public final class Growth {
  public static final int FEW = 5;
  public static final int MANY = 10 * FEW;

  /** A field that still grows after so many rounds has no bound. */
  public static final int MOST = 64 * MANY;

  /** So has one that holds so many things, and more rounds could fill the heap. */
  private static final int MOST_THINGS = 100_000;

  /** A field grows if it gains a thing in every so many rounds. */
  private static final int SLOWEST = 12;

  /** Most runs stop early if nothing has changed. One in so many waits for a slow leak. */
  private static final int PATIENT = 5;

  /** A field that held so many things after {@link #FEW} rounds, and after {@link #MANY}. */
  public record Leak(String field, int before, int after) {}

  private final Predicate<String> fields;

  /** The large bounds that were found, so that a cache is followed to its bound only once. */
  private final Map<String, Integer> bounds = new HashMap<>();

  private int runs;

  /** One that looks at some fields only. It can be used for many runs of the same code. */
  public Growth(Predicate<String> fields) {
    this.fields = fields;
  }

  /**
   * Of the fields that grow without a bound, the nearest to the root.
   *
   * @param round plays the round with this number, from 0 on
   * @param mayGrow whether the rules let memory grow on this input; it is asked only if some does
   */
  public Optional<Leak> in(Object root, IntConsumer round, BooleanSupplier mayGrow) {
    Map<String, Leak> early = early(root, round);
    Map<String, Integer> growing = new LinkedHashMap<>();
    for (Leak leak : early.values()) {
      if (leak.after() > bounds.getOrDefault(leak.field(), 0)) {
        growing.put(leak.field(), leak.after());
      }
    }
    for (int played = MANY; played < MOST && isWorthFollowing(growing); played *= 2) {
      play(round, played, 2 * played);
      growing = stillGrowing(growing, root, played);
      if (played == MANY && !growing.isEmpty() && mayGrow.getAsBoolean()) {
        return Optional.empty();
      }
    }
    return growing.keySet().stream().findFirst().map(early::get);
  }

  private static boolean isWorthFollowing(Map<String, Integer> growing) {
    return !growing.isEmpty() && Collections.max(growing.values()) < MOST_THINGS;
  }

  /** What those fields hold that have grown again in so many rounds. */
  private Map<String, Integer> stillGrowing(Map<String, Integer> before, Object root, int rounds) {
    if (2 * rounds == MOST && Reachable.objectsFrom(root).stream().anyMatch(Growth::mayBeWeak)) {
      System.gc(); // Such a map lists what only it refers to, until that is collected.
    }
    Map<String, Integer> now = Reachable.from(root);
    Map<String, Integer> growing = new LinkedHashMap<>();
    before.forEach(
        (field, earlier) -> {
          int things = now.getOrDefault(field, 0);
          if (grew(earlier, things, rounds)) {
            growing.put(field, things);
          } else if (rounds > 4 * MANY) {
            bounds.put(field, Math.max(earlier, things));
          }
        });
    return growing;
  }

  /** The fields that grow in the first {@link #MANY} rounds, the nearest to the root first. */
  Map<String, Leak> early(Object root, IntConsumer round) {
    play(round, 0, FEW);
    Map<String, Integer> before = Reachable.from(root);
    Map<String, Leak> leaks = new LinkedHashMap<>();
    play(round, FEW, 2 * FEW);
    if (runs++ % PATIENT > 0 && Reachable.from(root).equals(before)) {
      return leaks;
    }
    play(round, 2 * FEW, MANY);
    Reachable.from(root)
        .forEach(
            (field, things) -> {
              int earlier = before.getOrDefault(field, 0);
              if (grew(earlier, things, MANY - FEW) && fields.test(field)) {
                leaks.put(field, new Leak(field, earlier, things));
              }
            });
    return leaks;
  }

  private static void play(IntConsumer round, int from, int to) {
    for (int number = from; number < to; number++) {
      round.accept(number);
    }
  }

  private static boolean grew(int before, int after, int rounds) {
    return after - before >= rounds / SLOWEST;
  }

  /** A set that is made from a map, and a wrapper round a map, do not show what kind it is. */
  private static boolean mayBeWeak(Object held) {
    return held instanceof WeakHashMap || held.getClass().getEnclosingClass() == Collections.class;
  }
}
