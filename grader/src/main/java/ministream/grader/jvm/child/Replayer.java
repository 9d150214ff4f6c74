package ministream.grader.jvm.child;

import java.util.function.UnaryOperator;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Scenario;

/** Turns a scenario into its outcome, on the stages that this class was loaded with. */
public final class Replayer implements UnaryOperator<Object> {
  @Override
  public Object apply(Object given) {
    Scenario scenario = (Scenario) given;
    return EngineRun.run(scenario, scenario.job().layout().assigner());
  }
}
