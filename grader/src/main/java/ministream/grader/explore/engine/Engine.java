package ministream.grader.explore.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.check.compile.Build;
import ministream.grader.check.compile.StageBuilder;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;
import ministream.grader.io.Cleanup;
import ministream.grader.io.Terminal;
import ministream.grader.jvm.parent.ChildJvm;
import ministream.grader.jvm.parent.ChildStopped;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.jvm.parent.Role;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Streaming.Results;
import ministream.grader.jvm.protocol.Supervision.Printed;
import ministream.grader.jvm.protocol.Supervision.Threw;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Scenario;

/** A running engine. Each request gets one answer, in order. */
public final class Engine implements AutoCloseable {
  private static final Duration CPU_LIMIT = Duration.ofSeconds(10);
  private static final int MOST_PRINTED = 8000;
  private static final String FEWER_PANES =
      "\nEach key has a pane in each open window. Fewer keys, a longer --slide, or a shorter"
          + " --delay or --lateness make fewer panes.";

  private final ChildJvm child;
  private final Terminal terminal;
  private final boolean reference;
  private int printed;

  private Engine(Course course, List<Path> stageClasses, boolean reference, Terminal terminal)
      throws IOException {
    this.reference = reference;
    this.child = ChildJvm.start(course, Role.ENGINE, stageClasses);
    this.terminal = terminal;
  }

  public static Engine reference(Course course, Terminal terminal) throws IOException {
    return new Engine(
        course,
        course.engineStages().stream().map(course::referenceClasses).toList(),
        true,
        terminal);
  }

  /** Builds a learner's stages, through the same checks as for grading, and starts them. */
  public static Engine of(Course course, Submission code, Terminal terminal) throws IOException {
    List<Path> classes = new ArrayList<>();
    StageBuilder builder = new StageBuilder(course, Cleanup.newFolder("builds"));
    for (Stage stage : course.engineStages()) {
      if (!code.has(stage)) {
        throw new BadInput(code.name() + " has no " + stage.module() + ", which windows need");
      }
      Build build = builder.build(stage, code.sources(stage), classes, Deadline.none());
      if (build instanceof Build.Refused refused) {
        throw new EngineFailure(stage.module() + " cannot be run:\n" + refused.report());
      }
      classes.add(((Build.Built) build).classes());
    }
    return new Engine(course, classes, false, terminal);
  }

  public boolean isReference() {
    return reference;
  }

  public Outcome run(Scenario scenario) throws IOException {
    child.send(scenario);
    return receive(Outcome.class);
  }

  public Results answer(Streaming request) throws IOException {
    child.send(request);
    return receive(Results.class);
  }

  /** What the stages print before the answer goes to standard error. */
  private <T> T receive(Class<T> kind) throws IOException {
    try {
      Object message = child.receive(CPU_LIMIT, Deadline.none());
      if (message instanceof Printed output) {
        show(output.text());
        return receive(kind);
      }
      if (message instanceof Threw threw) {
        throw new EngineFailure(threw.explanation());
      }
      return kind.cast(message);
    } catch (ChildStopped stopped) {
      show(stopped.printed());
      boolean full = kind == Results.class && stopped.reason() == ChildStopped.Reason.OUT_OF_MEMORY;
      throw new EngineFailure("the engine " + stopped.getMessage() + (full ? FEWER_PANES : ""));
    }
  }

  private void show(String text) {
    if (printed < MOST_PRINTED && !text.isEmpty()) {
      printed += text.length();
      terminal.warn(
          text.stripTrailing()
              + (printed < MOST_PRINTED ? "" : "\n(no more of the engine's printing is shown)"));
    }
  }

  @Override
  public void close() throws IOException {
    child.close();
  }
}
