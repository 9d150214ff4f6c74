package ministream.tests.window;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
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
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.window.Window;

/**
 * Windows pile up while the watermark stalls, and then one watermark leaps past the expiry of all.
 * Code that lets go one step too late passes on a loop, but here it keeps the whole backlog.
 */
record Backlog(
    WindowChecks checks, Job job, boolean ticks, boolean timeEnds, boolean oneKey, Due due) {
  private static final int FEW = 8;

  /** As on a loop, a cache passes if it is full by then. */
  private static final int MANY = Growth.MOST / 2;

  private static final int MORE = MANY + 200;

  /** When the windows fall due. */
  enum Due {
    AS_THEY_EXPIRE(""),
    BEFORE_THE_EVENTS(" A watermark before them has made all their windows due."),
    AFTER_THE_EVENTS(" A watermark after them makes all their windows due.");

    private final String words;

    Due(String words) {
      this.words = words;
    }
  }

  static void check(WindowChecks checks, int trials) {
    SplittableRandom random = new SplittableRandom(Oracle.seed());
    long harmless = FEW - 1;
    for (int trial = 0; trial < trials; trial++) {
      Swarm swarm = new Swarm(random.split(), Scale.SMALL);
      Job job = checks.jobs().apply(swarm);
      Due due =
          job.allowedLateness() == 0 ? Due.AS_THEY_EXPIRE : swarm.oneOf(List.of(Due.values()));
      if (due != Due.AS_THEY_EXPIRE) {
        job = new Job(job.layout(), (MORE + 1) * apartIn(job), job.mode(), job.trigger());
      }
      Backlog backlog = new Backlog(checks, job, swarm.has(), swarm.has(), swarm.rarelyHas(), due);
      long kept = job.allowedLateness() < Long.MAX_VALUE ? backlog.keptOf(FEW) : 0;
      if (kept > harmless) {
        backlog.checkThatItHasABound();
        harmless = kept;
      }
    }
  }

  private void checkThatItHasABound() {
    long bound = keptOf(MANY);
    long kept = keptOf(MORE);
    String fine = "lets go of them";
    Script.ofCalls(
            "%s\n  The input: %s events far apart, with %s%s.%s"
                .formatted(
                    job,
                    MORE,
                    oneKey ? "one key" : "a key each",
                    ticks ? " and a tick after each" : "",
                    due.words),
            (String row) ->
                kept < bound + (MORE - MANY) / 2 ? fine : "holds " + kept + " keys and windows")
        .on("one watermark at which all have expired", fine)
        .check("Let go of a window when it expires, also if the same watermark has fired it.");
  }

  /** Code that throws has nothing to measure, and fails the check of results. */
  private long keptOf(int events) {
    try {
      Run<Object> run = WatchedRun.start(UsersCode.plain(job), Probe.SILENT);
      input(events).stream().filter(checks.admitted(job)).forEach(run.step());
      if (events > FEW) {
        System.gc(); // A weak map lists what only it refers to, until that is collected.
      }
      long kept = 0;
      for (Object held : Reachable.objectsFrom(run.root())) {
        kept += held instanceof Literal || held instanceof Window ? 1 : 0;
      }
      return kept;
    } catch (RuntimeException e) {
      if (Unwritten.in(e).isPresent()) {
        throw e;
      }
      return 0;
    }
  }

  private static long apartIn(Job job) {
    return 2 * job.layout().size() + 1;
  }

  private List<Step> input(int events) {
    long apart = apartIn(job);
    List<Step> input = new ArrayList<>();
    for (int at = 0; at < events; at++) {
      input.add(new Arrival(Literal.of(oneKey ? 0 : at), at * apart, Literal.of(1)));
      if (ticks) {
        input.add(new TickAt(at));
      }
    }
    if (due != Due.AS_THEY_EXPIRE) {
      input.add(due == Due.BEFORE_THE_EVENTS ? 0 : input.size(), new WatermarkAt(events * apart));
    }
    input.add(new WatermarkAt(timeEnds ? Long.MAX_VALUE : events * apart + job.allowedLateness()));
    return input;
  }
}
