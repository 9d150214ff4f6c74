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
  /** One input is this long, for code that has a limit of its own. */
  private static final int LONG_INPUT = 1100;

  /** How many inputs the checks of memory and exceptions try on code that has few features. */
  private static final int FEW = 30;

  /** Such code shows all its calls on an input of this length. */
  private static final int SHORT_INPUT = 8;

  private Checks() {}

  /**
   * How many rounds the checks share. They are costly, so beyond a workspace's number they grow
   * only with the square root of {@link Oracle#rounds}: grading has a little over twice as many.
   */
  public static int rounds() {
    int asked = Oracle.rounds();
    return Math.min(asked, (int) Math.sqrt((double) asked * Oracle.DEFAULT_ROUNDS));
  }

  /** The code gives what its model gives, at every scale, and also beside a second job. */
  public static void results(Function<Swarm, Subject<?>> subjects) {
    results(subjects, 1);
  }

  /** The same on one in so many of the rounds. */
  public static void results(Function<Swarm, Subject<?>> subjects, int oneIn) {
    results(rounds() / oneIn, subjects);
  }

  /** The same on so many rounds. */
  public static void results(int rounds, Function<Swarm, Subject<?>> subjects) {
    Oracle.agreesAtEveryScale(rounds, (random, scale) -> trialOf(subjects, random, scale));
    Oracle.search(
        random -> ResultTrial.of(subjects.apply(new Swarm(random, Scale.SMALL, LONG_INPUT))), 1);
  }

  /** The same at both limits of {@code long}, where only supplied code has to be exact. */
  public static void resultsOnEveryLong(Function<Swarm, Subject<?>> subjects) {
    Oracle.agreesOnEveryLong((random, scale) -> trialOf(subjects, random, scale));
  }

  private static Trial trialOf(
      Function<Swarm, Subject<?>> subjects, SplittableRandom random, Scale scale) {
    Swarm swarm = new Swarm(random, scale);
    ResultTrial<?> trial = ResultTrial.of(subjects.apply(swarm));
    return switch (random.nextInt(8)) {
      case 0 -> trial.beside(trial.subject());
      case 1 -> trial.beside(subjects.apply(new Swarm(random, scale)));
      default -> trial;
    };
  }

  /**
   * After ten times the input the code holds what it held before, unless the model says that it
   * must keep more.
   *
   * @param lesson what the code need not keep; it is shown above the table
   */
  public static void memory(Function<Swarm, Subject<?>> subjects, String lesson) {
    Optional<Explanation> leak = leakIn(subjects, FEW, field -> true, lesson);
    if (leak.isPresent()) {
      throw leak.get();
    }
  }

  /**
   * The same on so many inputs, and for some fields only. It returns the failure.
   *
   * @param fields is given names such as {@code PaneStore.open}
   */
  public static Optional<Explanation> leakIn(
      Function<Swarm, Subject<?>> subjects, int loops, Predicate<String> fields, String lesson) {
    return LeakTrial.search(subjects, loops, fields, lesson);
  }

  /**
   * An exception from any call of a user's function or of downstream ends the run at that element,
   * and nothing is sent after it.
   */
  public static void exceptions(Function<Swarm, Subject<?>> subjects) {
    FaultTrial.search(random -> subjects.apply(new Swarm(random, Scale.SMALL, SHORT_INPUT)), FEW);
  }

  /** The same on so many inputs of the usual length. */
  public static void exceptions(Function<Swarm, Subject<?>> subjects, int inputs) {
    FaultTrial.search(random -> subjects.apply(new Swarm(random, Scale.SMALL)), inputs);
  }
}
