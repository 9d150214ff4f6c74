package ministream.grader.jvm.child;

import java.io.IOException;
import java.io.Serializable;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Supervision.Printed;
import ministream.grader.jvm.protocol.Supervision.Threw;
import ministream.tests.report.Printout;
import ministream.tests.report.StageFrames;
import ministream.tests.report.Unwritten;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Scenario;

/** Runs input through whichever stages are on its class path: the reference's or a learner's. */
public final class EngineMain {
  private Pipeline pipeline;

  private EngineMain() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Parent parent = new Parent();
    EngineMain main = new EngineMain();
    parent.serve(
        request -> {
          Serializable answer = main.answer(request);
          String printed = Printout.take();
          if (!printed.isEmpty()) {
            parent.send(new Printed(printed));
          }
          parent.send(answer);
        });
  }

  static String explain(Throwable thrown) {
    return Unwritten.in(thrown)
        .map(Unwritten::details)
        .orElseGet(() -> "the engine threw " + StageFrames.explain(thrown));
  }

  private Serializable answer(Object request) {
    try {
      if (request instanceof Scenario scenario) {
        return EngineRun.run(scenario, scenario.job().layout().assigner());
      }
      if (request instanceof Streaming.Open open) {
        pipeline = new Pipeline(open);
      }
      return pipeline.answer((Streaming) request);
    } catch (RuntimeException | Error e) {
      return new Threw(explain(e));
    }
  }
}
