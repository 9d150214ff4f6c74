package ministream.tests.kit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/**
 * Finds a field that grows with the input. It compares what is {@link Reachable} after {@link #FEW}
 * rounds and after ten times as many. A field that has grown may yet have a bound, as a cache has.
 * So the rounds are then doubled again and again, and it must grow every time.
 */
public final class Growth {
  public static final int FEW = 10;
  public static final int MANY = 10 * FEW;

  /** A field that still grows after so many rounds has no bound. */
  public static final int MOST = 64 * MANY;

  /** So has one that holds so many things, and more rounds could fill the heap. */
  private static final int MOST_THINGS = 100_000;

  /** A field grows if it gains a thing in every so many rounds. */
  private static final int SLOWEST = 12;

  /** A field that held so many things after {@link #FEW} rounds, and after {@link #MANY}. */
  public record Leak(String field, int before, int after) {}

  private final Predicate<String> fields;

  /** The large bounds that were found, so that a cache is followed to its bound only once. */
  private final Map<String, Integer> bounds = new HashMap<>();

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
    Map<String, Leak> leaks = early(root, round);
    leaks.values().removeIf(leak -> leak.after() <= bounds.getOrDefault(leak.field(), 0));
    if (leaks.isEmpty() || mayGrow.getAsBoolean()) {
      return Optional.empty();
    }
    Map<String, Integer> held = new HashMap<>();
    leaks.forEach((field, leak) -> held.put(field, leak.after()));
    for (int played = MANY; !leaks.isEmpty(); played *= 2) {
      Map<String, Integer> now = after(root, round, played, 2 * played);
      boolean last = 2 * played == MOST || isHuge(now, leaks);
      if (last) {
        System.gc(); // A WeakHashMap lists what only it refers to, until that is collected.
        now = Reachable.from(root);
      }
      for (String field : held.keySet()) {
        int things = now.getOrDefault(field, 0);
        int before = held.put(field, things);
        if (!grew(before, things, played) && leaks.remove(field) != null && played > 2 * MANY) {
          bounds.put(field, Math.max(before, things));
        }
      }
      if (last) {
        break;
      }
    }
    return leaks.values().stream().findFirst();
  }

  /** The fields that grow in the first {@link #MANY} rounds, the nearest to the root first. */
  Map<String, Leak> early(Object root, IntConsumer round) {
    Map<String, Integer> before = after(root, round, 0, FEW);
    Map<String, Leak> leaks = new LinkedHashMap<>();
    after(root, round, FEW, MANY)
        .forEach(
            (field, things) -> {
              int earlier = before.getOrDefault(field, 0);
              if (grew(earlier, things, MANY - FEW) && fields.test(field)) {
                leaks.put(field, new Leak(field, earlier, things));
              }
            });
    return leaks;
  }

  private static Map<String, Integer> after(Object root, IntConsumer round, int from, int to) {
    for (int number = from; number < to; number++) {
      round.accept(number);
    }
    return Reachable.from(root);
  }

  private static boolean grew(int before, int after, int rounds) {
    return after - before >= rounds / SLOWEST;
  }

  private static boolean isHuge(Map<String, Integer> held, Map<String, Leak> leaks) {
    return leaks.keySet().stream().anyMatch(field -> held.getOrDefault(field, 0) > MOST_THINGS);
  }
}
