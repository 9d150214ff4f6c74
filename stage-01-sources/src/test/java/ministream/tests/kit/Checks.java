package ministream.tests.kit;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import ministream.tests.report.Explanation;

/**
 * The three checks that every exercise goes through. Each takes a function that draws a {@link
 * Subject}, tries many of them, and fails with the smallest input that it can find, as a table.
 */
public final class Checks {
  /** A few inputs are this long, for code that has a limit of its own. */
  private static final int LONG_INPUT = 1100;

  private static final int LONG_INPUTS = 2;

  private Checks() {}

  /** The code gives what its model gives, at every scale, and also beside a second job. */
  public static void results(Function<Swarm, Subject<?>> subjects) {
    Oracle.agreesAtEveryScale((random, scale) -> trialOf(subjects, random, scale));
    Oracle.search(
        random -> ResultTrial.of(subjects.apply(new Swarm(random, Scale.SMALL, LONG_INPUT))),
        LONG_INPUTS);
  }

  /** The same at both limits of {@code long}, where only supplied code has to be exact. */
  public static void resultsOnEveryLong(Function<Swarm, Subject<?>> subjects) {
    Oracle.agreesOnEveryLong((random, scale) -> trialOf(subjects, random, scale));
  }

  private static Trial trialOf(
      Function<Swarm, Subject<?>> subjects, SplittableRandom random, Scale scale) {
    Swarm swarm = new Swarm(random, scale);
    ResultTrial<?> trial = ResultTrial.of(subjects.apply(swarm));
    return swarm.rarelyHas() ? trial.beside(subjects.apply(new Swarm(random, scale))) : trial;
  }

  /**
   * After ten times the input the code holds what it held before, unless the model says that it
   * must keep more.
   *
   * @param lesson what the code need not keep; it is shown above the table
   */
  public static void memory(Function<Swarm, Subject<?>> subjects, String lesson) {
    Optional<Explanation> leak = leakIn(subjects, field -> true, lesson);
    if (leak.isPresent()) {
      throw leak.get();
    }
  }

  /** The same for some fields only, named as in {@code PaneStore.open}. It returns the failure. */
  public static Optional<Explanation> leakIn(
      Function<Swarm, Subject<?>> subjects, Predicate<String> fields, String lesson) {
    return LeakTrial.search(subjects, fields, lesson);
  }

  /**
   * An exception from any call of a user's function or of downstream ends the run at that element,
   * and nothing is sent after it.
   */
  public static void exceptions(Function<Swarm, Subject<?>> subjects) {
    FaultTrial.search(subjects);
  }
}
