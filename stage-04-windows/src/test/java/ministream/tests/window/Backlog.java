package ministream.tests.window;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import ministream.tests.kit.Growth;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Reachable;
import ministream.tests.kit.Run;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Swarm;
import ministream.tests.report.Unwritten;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.window.Window;

/**
 * Many panes expire at one watermark, and must be gone at once. Code that lets go a little too late
 * passes on a loop, since its memory does not grow. Here it keeps the whole backlog.
 *
 * @param words the input, after the number of its events
 * @param input gives the input with so many events
 * @param isStale whether an object should be gone after that input
 */
record Backlog(Job job, String words, IntFunction<List<Step>> input, Predicate<Object> isStale) {
  private static final int FEW = 8;

  /** As on a loop, a cache passes if it is full by then. */
  private static final int MANY = Growth.MOST / 2;

  private static final int MORE = MANY + 200;

  /** The value of each event that expires. An accumulator of one such event holds this sum. */
  private static final long OLD = 7777;

  static void check(WindowChecks checks, int trials) {
    SplittableRandom random = new SplittableRandom(Oracle.seed());
    long harmless = FEW - 1;
    for (int trial = 0; trial < trials; trial++) {
      Swarm swarm = new Swarm(random.split(), Scale.SMALL);
      Job job = checks.jobs().apply(swarm);
      if (job.allowedLateness() < Long.MAX_VALUE) {
        Backlog backlog = trial % 2 == 0 ? leaptOver(job, swarm) : justExpired(job, swarm);
        long kept = backlog.keptOf(FEW, checks);
        if (kept > harmless) {
          backlog.checkThatItHasABound(checks);
          harmless = kept;
        }
      }
    }
  }

  /** Windows pile up while the watermark stalls, and then it leaps past the expiry of all. */
  private static Backlog leaptOver(Job drawn, Swarm swarm) {
    long apart = 2 * drawn.layout().size() + 1;
    boolean dueEarlier = drawn.allowedLateness() > 0 && swarm.random().nextInt(3) > 0;
    boolean stragglers = dueEarlier && swarm.random().nextBoolean();
    boolean ticks = swarm.has();
    boolean timeEnds = swarm.has();
    boolean oneKey = swarm.rarelyHas();
    long lateness = dueEarlier ? (MORE + 1) * apart : drawn.allowedLateness();
    return new Backlog(
        new Job(drawn.layout(), lateness, drawn.mode(), drawn.trigger()),
        "far apart, with "
            + (oneKey ? "one key" : "a key each")
            + (ticks ? ", and " + FEW + " ticks among them." : ".")
            + (dueEarlier
                ? "\n  A watermark "
                    + (stragglers ? "before" : "after")
                    + " them makes all their windows due."
                : ""),
        events -> {
          List<Step> input = new ArrayList<>();
          for (int at = 0; at < events; at++) {
            input.add(event(oneKey ? 0 : at, at * apart, OLD));
            // A tick may look at every pane, so there are only a few.
            if (ticks && (at + 1) % (events / FEW) == 0) {
              input.add(new TickAt(at));
            }
          }
          if (dueEarlier) {
            input.add(stragglers ? 0 : input.size(), new WatermarkAt(events * apart));
          }
          input.add(new WatermarkAt(timeEnds ? Long.MAX_VALUE : events * apart + lateness));
          return input;
        },
        held -> held instanceof Literal || held instanceof Window);
  }

  /**
   * Many keys share their windows, and the watermark stops just where the last of those expires.
   */
  private static Backlog justExpired(Job job, Swarm swarm) {
    Layout layout = job.layout();
    long time = layout.offset() + swarm.random().nextLong(Math.min(layout.size(), layout.slide()));
    long later = time + layout.slide() * swarm.random().nextLong(2, 5);
    long end = layout.lastEnd(time);
    boolean keysGoOn = swarm.random().nextBoolean();
    long before = swarm.oneOf(List.of(time, end - 1, end, job.expiryOf(end) - 1));
    return new Backlog(
        job,
        "at time "
            + time
            + ", with a key each. Then "
            + (keysGoOn ? "each key" : "one key")
            + " has an event at "
            + later
            + ",\n  and watermark "
            + before
            + " comes.",
        events -> {
          List<Step> input = new ArrayList<>();
          for (int key = 0; key < events; key++) {
            input.add(event(key, time, OLD));
          }
          for (int key = 0; key < (keysGoOn ? events : 1); key++) {
            input.add(event(key, later, 1));
          }
          input.add(new WatermarkAt(before));
          input.add(new WatermarkAt(job.expiryOf(end)));
          return input;
        },
        held ->
            held instanceof long[] sum
                ? sum.length == 1 && sum[0] == OLD
                : held instanceof Literal && !keysGoOn);
  }

  private static Step event(int key, long timestamp, long value) {
    return new Arrival(Literal.of(key), timestamp, Literal.of(value));
  }

  private void checkThatItHasABound(WindowChecks checks) {
    long bound = keptOf(MANY, checks);
    long kept = keptOf(MORE, checks);
    List<Step> steps = input.apply(MORE);
    String fine = "lets go of them";
    Script.ofCalls(
            job + "\n  The input: " + MORE + " events " + words,
            (Step last) ->
                kept < bound + (MORE - MANY) / 2 ? fine : "still holds " + kept + " things")
        .on(steps.get(steps.size() - 1), fine)
        .check(
            "At this watermark all the windows of those events have expired. Let go of their keys"
                + "\nand values at once, also if the same watermark has fired them.");
  }

  /** Code that throws has nothing to measure, and fails the check of results. */
  private long keptOf(int events, WindowChecks checks) {
    try {
      Run<Object> run = WatchedRun.start(UsersCode.plain(job), Probe.SILENT);
      input.apply(events).stream().filter(checks.admitted(job)).forEach(run.step());
      if (events > FEW) {
        System.gc(); // A weak map lists what only it refers to, until that is collected.
      }
      long kept = 0;
      for (Object held : Reachable.objectsFrom(run.root())) {
        kept += isStale.test(held) ? 1 : 0;
      }
      return kept;
    } catch (RuntimeException e) {
      if (Unwritten.in(e).isPresent()) {
        throw e;
      }
      return 0;
    }
  }
}
