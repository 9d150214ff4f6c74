package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.clock;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import ministream.tests.jobs.Miss.Need;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Swarm;
import ministream.tests.report.Explanation;
import ministream.tests.report.Printout;

/**
 * Puts a job through the tests that all three have. One run shows every need, so the tests of a job
 * share what their runs have shown.
 */
final class Needs<V> {
  private static final String NO_WATERMARK =
      "No watermark came out of the job while its input ran. The input has none, and only a"
          + " watermark makes a window due. Does the job begin with watermarks(delay)?";

  /** More would bring a right but slow design near the limit on a test's time. */
  private static final int MOST_ROUNDS = 400;

  private static final int FEWEST_LONG_RUNS = 20;

  private static final String WHAT_STAYS =
      """
      The need "bounded" is missed. A pane is dropped when its window expires.
      Nothing drops a map or a set of your own, or the state of a reduce.
      If you drop such state on isFinal(): with allowed lateness, a window
      may have no final emission.""";

  private final Job<V> job;
  private final int roundsForADay;
  private Findings findings = new Findings(0, 0);

  /** What the runs with one seed have shown. */
  private static final class Findings {
    private final long seed;
    private final int rounds;
    private Optional<List<Miss>> onTheUsualDay = Optional.empty();
    private boolean meetsAllOnUnusualDays;

    Findings(long seed, int rounds) {
      this.seed = seed;
      this.rounds = rounds;
    }
  }

  /** A day is longer than other trials, so there is one for so many of the oracle's rounds. */
  Needs(Job<V> job, int roundsForADay) {
    this.job = job;
    this.roundsForADay = roundsForADay;
  }

  private Findings findings() {
    if (findings.seed != Oracle.seed() || findings.rounds != Oracle.rounds()) {
      findings = new Findings(Oracle.seed(), Oracle.rounds());
    }
    return findings;
  }

  private List<Miss> usualMisses() {
    if (findings().onTheUsualDay.isEmpty()) {
      findings().onTheUsualDay = Optional.of(playTheUsualDay());
    }
    return findings().onTheUsualDay.orElseThrow();
  }

  private List<Miss> playTheUsualDay() {
    return job.judge(new Feed<>(job.usualDay(new Random(Oracle.seed()))));
  }

  /** This comes first, so that an exception is never shown under the heading of a need. */
  void assertNothingThrown() {
    usualMisses();
    AtomicBoolean missed = new AtomicBoolean();
    searchUnusualDays(
        need -> {
          missed.set(true);
          return need == Need.NO_EXCEPTION;
        });
    findings().meetsAllOnUnusualDays = !missed.get();
  }

  /** Fails if the job misses a need on a usual day. */
  void assertMet(Need need) {
    Optional<Miss> miss = usualMisses().stream().filter(each -> each.need() == need).findFirst();
    if (miss.isPresent()) {
      throw explained(miss.get());
    }
  }

  /** A need that is missed on a usual day has been charged there, and is not asked for again. */
  void assertMetOnUnusualDays() {
    Set<Need> asked = EnumSet.complementOf(EnumSet.of(Need.NO_EXCEPTION));
    usualMisses().forEach(miss -> asked.remove(miss.need()));
    if (!asked.contains(Need.ON_YOUR_ENGINE)) {
      assertMet(Need.ON_YOUR_ENGINE); // A job that sends nothing has shown nothing.
    }
    if (!findings().meetsAllOnUnusualDays) {
      searchUnusualDays(asked::contains);
    }
  }

  /** Whether the job meets a need on a usual day. */
  boolean meets(Need need) {
    return usualMisses().stream().noneMatch(miss -> miss.need() == need);
  }

  private void searchUnusualDays(Predicate<Need> asked) {
    AtomicInteger days = new AtomicInteger();
    Oracle.search(
        random -> {
          Day<V> day = job.unusualDay(new Swarm(random, Scale.SMALL), days.getAndIncrement());
          return new DayTrial<>(job, day, asked);
        },
        Math.max(1, Math.min(Oracle.rounds(), MOST_ROUNDS) / roundsForADay));
  }

  void assertBounded() {
    Optional<Explanation> leak =
        Checks.leakIn(swarm -> LongRun.drawn(job, swarm), longRuns(), field -> true, WHAT_STAYS);
    if (leak.isPresent()) {
      throw leak.get();
    }
  }

  private static int longRuns() {
    return Math.max(FEWEST_LONG_RUNS, Checks.rounds() / 15);
  }

  void assertAnExceptionStopsTheRun() {
    Checks.exceptions(swarm -> LongRun.drawn(job, swarm), longRuns());
  }

  private AssertionError explained(Miss miss) {
    boolean starved = miss.need().hangsOnWatermarks() && LongRun.sendsNoWatermark(job);
    Printout.take();
    playTheUsualDay(); // What the job prints belongs under this failure.
    String when = miss.at() == Miss.AT_THE_END ? "the end of the input" : clock(miss.at());
    return new AssertionError(
        """
        The need %s is missed on a usual day.
        %s
          expected  %s
          yours     %s

        %s
        To watch the job: ./de play %s"""
            .formatted(
                miss.need().title(),
                Miss.wrapped("At " + when + ", " + miss.subject() + ":"),
                miss.expected(),
                miss.yours(),
                Miss.wrapped(starved ? NO_WATERMARK : miss.advice()),
                job.program()));
  }
}
