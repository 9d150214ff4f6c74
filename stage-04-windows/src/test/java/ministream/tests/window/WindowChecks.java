package ministream.tests.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Run;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import ministream.tests.report.Explanation;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.WatermarkAt;

/**
 * The kit's three checks, for an exercise of a window operator.
 *
 * @param jobs draws the jobs that the exercise is about
 * @param effort how many trials there are, from 1 for code that has few cases
 * @param inTimeOnly whether events that join no pane are left out, as they need exercise 4.4
 */
record WindowChecks(Function<Swarm, Job> jobs, int effort, boolean inTimeOnly) {
  WindowChecks(Function<Swarm, Job> jobs, int effort) {
    this(jobs, effort, false);
  }

  /** For each of the three kinds of random test. */
  int rounds() {
    return Checks.rounds() * effort / 5;
  }

  /** Results, on plain jobs. A failure can be replayed. */
  void results() {
    Oracle.agreesAtEveryScale(
        rounds(), (random, scale) -> new ScenarioTrial(scenario(new Swarm(random, scale))));
  }

  /** Results, with keys that only equals tells apart and, where a job can have it, an assigner. */
  void resultsWithAUsersKeysAndWindows() {
    Oracle.agreesAtEveryScale(
        rounds(),
        (random, scale) -> {
          Scenario scenario = scenario(new Swarm(random, scale));
          return WatchedRun.hasOwnOperator(scenario.job())
              ? UsersChoice.keys(random, scenario)
              : UsersChoice.keysAndWindows(random, scale, scenario);
        });
  }

  /** Results, with a user's code everywhere, and with markers and timestamps in view. */
  void allThatLeavesTheOperator() {
    Checks.results(
        rounds(),
        swarm -> {
          Scenario scenario = scenario(swarm);
          return subject(UsersCode.drawn(swarm, scenario.job(), false), swarm, scenario.input());
        });
  }

  void exceptions() {
    Checks.exceptions(
        swarm -> {
          Scenario scenario = scenario(swarm);
          return subject(UsersCode.drawn(swarm, scenario.job(), true), swarm, scenario.input());
        },
        effort == 1 ? 25 : 110);
  }

  void memory(String lesson) {
    Optional<Explanation> leak = leakIn(field -> true, lesson);
    if (leak.isPresent()) {
      throw leak.get();
    }
    Backlog.check(this, Math.min(14 * effort, 42));
  }

  Optional<Explanation> leakIn(Predicate<String> fields, String lesson) {
    return Checks.leakIn(this::loop, 30 * effort + Checks.rounds() / 8, fields, lesson);
  }

  Scenario scenario(Swarm swarm) {
    Job job = jobs.apply(swarm);
    Scenario scaled =
        Scaled.scenario(swarm.random(), swarm.scale(), job, new SwarmSteps(swarm, job).toTheEnd());
    return new Scenario(
        scaled.name(),
        scaled.job(),
        scaled.input().stream().filter(admitted(scaled.job())).toList());
  }

  /** A new filter for one input. It follows the watermark. */
  Predicate<Object> admitted(Job job) {
    long[] watermark = {Long.MIN_VALUE};
    return element -> {
      if (element instanceof WatermarkAt given) {
        watermark[0] = Math.max(watermark[0], given.time());
      } else if (inTimeOnly && element instanceof Arrival event) {
        long end = job.layout().lastEnd(event.timestamp());
        return event.timestamp() < end && watermark[0] < end + job.allowedLateness();
      }
      return true;
    };
  }

  private Subject<Object> subject(UsersCode code, Swarm swarm, List<Step> steps) {
    return Subject.of(
            code.toString(),
            code.inputOf(steps, swarm),
            probe -> {
              Run<Object> run = WatchedRun.start(code, probe);
              Predicate<Object> admitted = admitted(code.job());
              return new Run<>(
                  run.root(),
                  element -> {
                    if (admitted.test(element)) {
                      run.step().accept(element);
                    }
                  });
            })
        .expecting((input, expected) -> WatchedRun.expect(code, input, expected));
  }

  private Subject<?> loop(Swarm swarm) {
    Job job = jobs.apply(swarm);
    UsersCode code = UsersCode.drawn(swarm, job, true);
    SwarmSteps steps = new SwarmSteps(swarm, job);
    List<Step> input = steps.forALoop();
    Subject.Pace<Step> pace = steps.pace(!code.choice().oddKeys());
    return subject(code, swarm, input)
        .repeatedAt(
            (round, element) -> element instanceof Step step ? pace.in(round, step) : element)
        .keeping(elements -> mustKeep(code, elements));
  }

  /** The panes that have not expired, and the emissions that wait to be retracted. */
  private static int mustKeep(UsersCode code, List<Object> input) {
    List<Object> toTheEnd = new ArrayList<>(input);
    toTheEnd.add(new WatermarkAt(Long.MAX_VALUE));
    long atTheEnd =
        code.expected(toTheEnd).fired().stream().filter(sent -> sent.at() == input.size()).count();
    return code.expected(input).retained() + (int) atTheEnd;
  }
}
