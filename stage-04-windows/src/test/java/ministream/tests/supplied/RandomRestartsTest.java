package ministream.tests.supplied;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.ScenarioJson;
import ministream.tests.scenario.Step;
import org.junit.jupiter.api.Test;

/** The oracle takes no notice of a restart, so a job that agrees with it has lost nothing. */
class RandomRestartsTest {
  @Test
  void fixedWindowsGoOnFromAnyPointInEveryMode() {
    assertRestartsChangeNothing(RandomScenarios::job);
  }

  @Test
  void sessionsGoOnFromAnyPointInEveryMode() {
    assertRestartsChangeNothing(RandomScenarios::sessionJob);
  }

  private static void assertRestartsChangeNothing(Function<SplittableRandom, Job> jobs) {
    SplittableRandom random = new SplittableRandom(Long.getLong("ministream.seed", 4711));
    for (int round = Integer.getInteger("ministream.rounds", 300); round > 0; round--) {
      Job job = RandomScenarios.inAnyMode(random, jobs.apply(random));
      List<Step> input = new ArrayList<>(RandomScenarios.scenario(random, job).input());
      for (int restarts = random.nextInt(1, 5); restarts > 0; restarts--) {
        input.add(random.nextInt(input.size() + 1), new Step.Restart());
      }
      Scenario scenario = new Scenario("restarts", job, input);
      Outcome expected = BatchOracle.run(scenario);

      assertThat(EngineRun.run(scenario, job.layout().assigner()))
          .as(() -> ScenarioJson.scenario(scenario, expected))
          .isEqualTo(expected);
    }
  }
}
