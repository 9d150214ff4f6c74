package ministream.tests.kit;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import ministream.tests.report.Comparison;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.Explanation;
import ministream.tests.report.Mismatch;
import ministream.tests.report.Unwritten;

/** Compares code with a batch computation, and shrinks any input on which they disagree. */
public final class Oracle {
  private static final long DEFAULT_SEED = 4711;
  private static final int DEFAULT_ROUNDS = 200;

  private Oracle() {}

  /**
   * Runs seeded random trials. The system properties {@code ministream.seed} and {@code
   * ministream.rounds} choose which, and how many.
   */
  public static void agreesOn(Function<SplittableRandom, ? extends Trial> generator) {
    long seed = Long.getLong("ministream.seed", DEFAULT_SEED);
    int rounds = Integer.getInteger("ministream.rounds", DEFAULT_ROUNDS);
    SplittableRandom seeds = new SplittableRandom(seed);
    for (int round = 0; round < rounds; round++) {
      Trial trial = generator.apply(seeds.split());
      if (fails(trial)) {
        throw counterexample(
            shrink(trial),
            "",
            " (shrunk from %s elements, seed %s)".formatted(trial.length(), seed));
      }
    }
  }

  /**
   * Runs one trial as it is.
   *
   * @param lesson what a failure most likely means; it is shown above the table
   */
  public static void agreesOn(Trial trial, String lesson) {
    if (fails(trial)) {
      throw counterexample(trial, lesson.isEmpty() ? "" : lesson.indent(2), "");
    }
  }

  private static boolean fails(Trial trial) {
    return compare(trial).firstDifference().isPresent();
  }

  private static Comparison compare(Trial trial) {
    return CurrentTrial.run(trial::setting, trial.input(), trial::scenario, trial::compare);
  }

  private static Trial shrink(Trial failing) {
    Trial smallest = failing;
    for (var next = smaller(smallest); next.isPresent(); next = smaller(smallest)) {
      smallest = next.get();
    }
    return smallest;
  }

  /** Tries to cut out halves, then quarters, and so on to single elements, then to simplify. */
  private static Optional<Trial> smaller(Trial trial) {
    for (int width = Integer.highestOneBit(trial.length()); width > 0; width /= 2) {
      for (int from = 0; from < trial.length(); from += width) {
        Trial candidate = trial.without(from, Math.min(trial.length(), from + width));
        if (stillFails(candidate)) {
          return Optional.of(candidate);
        }
      }
    }
    return trial.plainer().stream().filter(Oracle::stillFails).findFirst();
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

  private static Explanation counterexample(Trial trial, String above, String origin) {
    return new Explanation(
        new Mismatch(
            above + "  " + trial.setting() + origin, compare(trial), trial.scenario().orElse("")));
  }
}
