package ministream.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import ministream.tests.report.Comparison;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.window.StateMode;
import ministream.window.WindowAssigner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Stage 4 against an engine that shares nothing with it or with its oracle. Each run has new
 * scenarios; the system properties {@code ministream.seed} and {@code ministream.rounds} choose
 * which, and how many.
 */
class SameAsFlinkTest {
  private static final long SEED =
      Long.getLong("ministream.seed", new SplittableRandom().nextLong());
  private static final int ROUNDS = Integer.getInteger("ministream.rounds", 2_000);

  private record Answered(Scenario scenario, Trace flink) {}

  private static final List<Answered> answers = new ArrayList<>();

  @BeforeAll
  static void askFlink() throws Exception {
    System.out.printf("%s scenarios through Flink, with -Dministream.seed=%s%n", ROUNDS, SEED);
    SplittableRandom seeds = new SplittableRandom(SEED);
    for (int round = 0; round < ROUNDS; round++) {
      SplittableRandom random = seeds.split();
      Scenario scenario = RandomScenarios.scenario(random, anyJob(random));
      answers.add(new Answered(scenario, FlinkRun.run(scenario)));
    }
    // So the first difference that is found is also the easiest to read.
    answers.sort(Comparator.comparingInt(answer -> answer.scenario().input().size()));
  }

  /** Of six jobs, three have plain windows, two have sessions, and one is sliced. */
  private static Job anyJob(SplittableRandom random) {
    int kind = random.nextInt(6);
    Job job = kind < 2 ? RandomScenarios.sessionJob(random) : RandomScenarios.job(random);
    if (kind == 2) {
      return Job.of(job.layout().inSlices(), job.allowedLateness());
    }
    return random.nextInt(4) == 0 ? job.with(StateMode.DISCARDING) : job;
  }

  @Test
  void eachElementCausesWhatItCausesInFlink() {
    assertAgreesWithFlink(SameAsFlinkTest::stage4);
  }

  @Test
  void theScenariosReachEveryFateOfAnEvent() {
    List<Outcome> outcomes = answers.stream().map(answer -> stage4(answer.scenario())).toList();

    assertThat(outcomes.stream().flatMap(outcome -> outcome.fired().stream()))
        .extracting(emitted -> emitted.type().name())
        .contains("ON_TIME", "LATE");
    assertThat(outcomes)
        .anyMatch(outcome -> !outcome.late().isEmpty())
        .anyMatch(outcome -> !outcome.unassigned().isEmpty())
        .anyMatch(outcome -> !outcome.pending().isEmpty());
  }

  @Test
  void anEngineThatExpiresWindowsOneUnitLateIsCaught() {
    assertCaught(
        scenario -> {
          Job job = scenario.job();
          Job lenient = Job.of(job.layout(), job.allowedLateness() + 1).with(job.mode());
          return stage4(new Scenario(scenario.name(), lenient, scenario.input()));
        });
  }

  @Test
  void anEngineThatMisplacesNegativeTimestampsIsCaught() {
    assertCaught(
        scenario -> {
          Layout layout = scenario.job().layout();
          WindowAssigner wrong = time -> layout.windowsHolding(time < 0 ? time + 1 : time);
          return hasSessions(scenario) ? stage4(scenario) : EngineRun.run(scenario, wrong);
        });
  }

  @Test
  void anEngineThatDoesNotMergeSessionsIsCaught() {
    assertCaught(scenario -> EngineRun.run(scenario, scenario.job().layout()::windowsHolding));
  }

  private static boolean hasSessions(Scenario scenario) {
    return scenario.job().layout().kind() == Layout.Kind.SESSIONS;
  }

  private static void assertCaught(Function<Scenario, Outcome> wrongEngine) {
    assertThatThrownBy(() -> assertAgreesWithFlink(wrongEngine))
        .hasMessageContainingAll("first difference", "-Dministream.seed=" + SEED);
  }

  private static void assertAgreesWithFlink(Function<Scenario, Outcome> engine) {
    for (Answered answer : answers) {
      Scenario scenario = answer.scenario();
      Comparison comparison =
          new Comparison(
              scenario.input().stream().map(Step::toString).toList(),
              answer.flink().rows(),
              traceOf(scenario, engine.apply(scenario)).rows(),
              "\"Expected\" is what Flink did. Repeat with -Dministream.seed=" + SEED);
      if (comparison.firstDifference().isPresent()) {
        fail(scenario.job() + "\n\n" + comparison.table("stage 4"));
      }
    }
  }

  private static Outcome stage4(Scenario scenario) {
    return EngineRun.run(scenario, scenario.job().layout().assigner());
  }

  private static Trace traceOf(Scenario scenario, Outcome outcome) {
    Trace trace = new Trace(scenario);
    for (Outcome.Emitted fired : outcome.fired()) {
      trace.note(
          fired.at(),
          Trace.firing(
              scenario.job().layout(), fired.key(), fired.start(), fired.end(), fired.values()));
    }
    outcome.late().forEach(event -> trace.late(event.at(), event.value()));
    outcome.unassigned().forEach(event -> trace.unassigned(event.at(), event.value()));
    outcome.stop().forEach(stop -> trace.note(stop.at(), "threw " + stop.cause()));
    trace.panesKept(outcome.retained());
    return trace;
  }
}
