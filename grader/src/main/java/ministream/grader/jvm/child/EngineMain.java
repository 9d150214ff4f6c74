package ministream.grader.jvm.child;

import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Supervision.Printed;
import ministream.grader.jvm.protocol.Supervision.Threw;
import ministream.tests.report.Printout;
import ministream.tests.report.StageFrames;
import ministream.tests.report.Unwritten;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.NotInStage;
import ministream.tests.scenario.Scenario;

/** Runs input through whichever stages are on its class path: the reference's or a learner's. */
public final class EngineMain {
  private final Parent parent;
  private Pipeline pipeline;

  private EngineMain(Parent parent) {
    this.parent = parent;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Parent parent = new Parent();
    EngineMain main = new EngineMain(parent);
    parent.serve(request -> main.send(main.answer(request)));
  }

  private void send(Serializable answer) {
    String printed = Printout.take();
    if (!printed.isEmpty()) {
      parent.send(new Printed(printed));
    }
    parent.send(answer);
  }

  /** Sends a part of an answer, and waits until more is asked for. */
  private void sendPart(Streaming.Results part) {
    send(part);
    try {
      parent.nextRequest();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the engine's thread was interrupted", e);
    }
  }

  static String explain(Throwable thrown) {
    if (thrown instanceof NotInStage) {
      return thrown.getMessage();
    }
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
        pipeline = new Pipeline(open, new Outbox(Duration.ofSeconds(1), this::sendPart));
      }
      return pipeline.answer((Streaming) request);
    } catch (RuntimeException | Error e) {
      return new Threw(explain(e));
    }
  }
}
