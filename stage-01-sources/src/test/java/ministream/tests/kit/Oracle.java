package ministream.tests.kit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import ministream.tests.report.Comparison;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.Explanation;
import ministream.tests.report.Mismatch;
import ministream.tests.report.Unwritten;

/** Compares code with a batch computation, and shrinks any input on which they disagree. */
public final class Oracle {
  private static final long DEFAULT_SEED = 4711;
  static final int DEFAULT_ROUNDS = 200;

  /** Shrinking stops once its trials have had so many elements in all. */
  private static final int MOST_SHRINKING = 100_000;

  private Oracle() {}

  /**
   * Runs seeded random trials. The system properties {@code ministream.seed} and {@code
   * ministream.rounds} choose which, and how many.
   */
  public static void agreesOn(Function<SplittableRandom, ? extends Trial> generator) {
    search(generator, rounds());
  }

  /**
   * Runs one trial as it is.
   *
   * @param lesson what a failure most likely means; it is shown above the table
   */
  public static void agreesOn(Trial trial, String lesson) {
    Comparison comparison = compare(trial); // Only once: a script may have state of its own.
    if (comparison.firstDifference().isPresent()) {
      throw counterexample(trial, comparison, lesson, "");
    }
  }

  /**
   * Shares the rounds among the scales of the graded range, the smallest first. A failure has large
   * numbers only if a long run with small ones passes.
   */
  public static void agreesAtEveryScale(
      BiFunction<SplittableRandom, Scale, ? extends Trial> generator) {
    agreesAtEveryScale(generator, 1);
  }

  /** The same on one in so many of the rounds, for trials that add to a full run of others. */
  public static void agreesAtEveryScale(
      BiFunction<SplittableRandom, Scale, ? extends Trial> generator, int oneIn) {
    agreesAtEveryScale(rounds() / oneIn, generator);
  }

  /** The same on so many rounds. */
  public static void agreesAtEveryScale(
      int rounds, BiFunction<SplittableRandom, Scale, ? extends Trial> generator) {
    int share = Math.max(1, rounds / 10);
    search(random -> generator.apply(random, Scale.SMALL), 5 * share);
    SplittableRandom seeds = new SplittableRandom(seed()).split();
    for (Scale scale : EnumSet.range(Scale.EPOCH_SECONDS, Scale.POWERS_OF_TWO)) {
      Optional<Trial> failing =
          firstFailing(random -> generator.apply(random, scale), seeds, Math.max(1, rounds / 12));
      if (failing.isPresent()) {
        if (shrinks()) {
          search(random -> generator.apply(random, Scale.SMALL), Math.max(rounds, 5 * rounds()));
        }
        throw shrunk(failing.get(), scale.lesson());
      }
    }
  }

  /** Runs trials at both limits of {@code long}, where only supplied code has to be exact. */
  public static void agreesOnEveryLong(
      BiFunction<SplittableRandom, Scale, ? extends Trial> generator) {
    search(random -> generator.apply(random, Scale.EVERY_LONG), Math.max(1, rounds() / 4));
  }

  /** Runs so many seeded random trials. */
  public static void search(Function<SplittableRandom, ? extends Trial> generator, int rounds) {
    Optional<Trial> failing = firstFailing(generator, new SplittableRandom(seed()), rounds);
    if (failing.isPresent()) {
      throw shrunk(failing.get(), "");
    }
  }

  /** The seed of this run's random inputs. */
  public static long seed() {
    return Long.getLong("ministream.seed", DEFAULT_SEED);
  }

  /** The words ", seed 4711" for a message. An instructor's own seed is secret, and gives none. */
  public static String seedIfPublic() {
    return seed() == DEFAULT_SEED ? ", seed " + DEFAULT_SEED : "";
  }

  /** How many trials a comparison usually has. */
  public static int rounds() {
    return Integer.getInteger("ministream.rounds", DEFAULT_ROUNDS);
  }

  /** The seeds of at most so many rounds, for checks in which a round is costly. */
  static List<SplittableRandom> seeds(int most) {
    SplittableRandom seeds = new SplittableRandom(seed());
    List<SplittableRandom> split = new ArrayList<>();
    for (int left = Math.min(rounds(), most); left > 0; left--) {
      split.add(seeds.split());
    }
    return split;
  }

  /** The course's own proofs turn this off where they ask only whether a test fails. */
  private static boolean shrinks() {
    return !Boolean.getBoolean("ministream.unshrunk");
  }

  private static Optional<Trial> firstFailing(
      Function<SplittableRandom, ? extends Trial> generator, SplittableRandom seeds, int rounds) {
    for (int round = 0; round < rounds; round++) {
      Trial trial = generator.apply(seeds.split());
      if (fails(trial)) {
        return Optional.of(trial);
      }
    }
    return Optional.empty();
  }

  static Explanation shrunk(Trial trial, String lesson) {
    Trial smallest = shrinks() ? shrink(trial) : trial;
    return counterexample(
        smallest,
        compare(smallest),
        lesson,
        " (shrunk from " + trial.length() + " elements" + seedIfPublic() + ")");
  }

  static boolean fails(Trial trial) {
    return compare(trial).firstDifference().isPresent();
  }

  private static Comparison compare(Trial trial) {
    return CurrentTrial.run(trial::setting, trial.input(), trial::scenario, trial::compare);
  }

  private static Trial shrink(Trial failing) {
    Trial smallest = failing;
    Iterator<Supplier<Trial>> candidates = smaller(smallest);
    for (int spent = 0; spent < MOST_SHRINKING && candidates.hasNext(); ) {
      Trial candidate = candidates.next().get();
      spent += candidate.length();
      if (stillFails(candidate)) {
        smallest = candidate;
        candidates = smaller(smallest);
      }
    }
    return smallest;
  }

  /** The trial without a half, then a quarter, and so on to single elements; then plainer ones. */
  private static Iterator<Supplier<Trial>> smaller(Trial trial) {
    List<Supplier<Trial>> candidates = new ArrayList<>();
    for (int width = Integer.highestOneBit(trial.length()); width > 0; width /= 2) {
      for (int start = 0; start < trial.length(); start += width) {
        int from = start;
        int to = Math.min(trial.length(), from + width);
        candidates.add(() -> trial.without(from, to));
      }
    }
    trial.plainer().forEach(plainer -> candidates.add(() -> plainer));
    return candidates.iterator();
  }

  /** Cutting can make an input that needs a later exercise, and that is no smaller failure. */
  private static boolean stillFails(Trial candidate) {
    try {
      return fails(candidate);
    } catch (RuntimeException e) {
      if (Unwritten.in(e).isEmpty()) {
        throw e;
      }
      return false;
    }
  }

  private static Explanation counterexample(
      Trial trial, Comparison comparison, String lesson, String origin) {
    return new Explanation(
        new Mismatch(
            lesson.indent(2) + "  " + trial.setting() + origin,
            comparison,
            trial.scenario().orElse("")));
  }
}
