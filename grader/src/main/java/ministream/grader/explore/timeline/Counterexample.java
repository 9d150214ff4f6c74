package ministream.grader.explore.timeline;

import java.util.Optional;
import ministream.grader.explore.replay.ScenarioFile;
import ministream.tests.scenario.Scenario;

/** Draws the input on which a submission failed. It runs no stage code. */
public final class Counterexample {
  private static final int MOST_PANES = 10_000;

  private Counterexample() {}

  /**
   * What should happen in a saved scenario, as an SVG picture. The result is empty if the line is
   * not a scenario, or if the scenario is too large.
   */
  public static Optional<String> svg(String savedLine) {
    return ScenarioFile.parse(savedLine)
        .filter(
            saved -> saved.input().size() * saved.job().layout().windowsPerEvent() <= MOST_PANES)
        .map(saved -> new Scenario("What should happen", saved.job(), saved.input()))
        .map(scenario -> new Drawing(Timeline.byTheRules(scenario).picture(), false).draw());
  }
}
