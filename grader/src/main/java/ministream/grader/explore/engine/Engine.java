package ministream.grader.explore.engine;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import ministream.grader.check.compile.Chain;
import ministream.grader.check.compile.StageBuilder;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;
import ministream.grader.io.Terminal;
import ministream.grader.jvm.child.Pipeline;
import ministream.grader.jvm.child.Replayer;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.learn.workspace.Workspace;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.FullHeap;
import ministream.tests.report.Printout;
import ministream.tests.report.StageFrames;
import ministream.tests.report.Unwritten;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.NotInStage;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Scenario;
import org.apache.commons.io.input.ClassLoaderObjectInputStream;
import org.apache.commons.lang3.SerializationUtils;

/**
 * The stages that run a scenario or an event file, in de's own JVM. The reference's classes are in
 * de.jar. A learner's have the same names, so they get a class loader of their own.
 */
public final class Engine {
  private static final ClassLoader OWN = Engine.class.getClassLoader();
  private static final int MOST_PRINTED = 8000;
  private static final String FEWER_PANES =
      "\nEach key has a pane in each open window. Fewer keys, a longer slide, or a shorter delay or"
          + " lateness make fewer panes.";

  private final ClassLoader stages;
  private final Terminal terminal;
  private final Watchdog watchdog = new Watchdog(Duration.ofSeconds(10));
  private int printed;

  private Engine(ClassLoader stages, Terminal terminal) {
    this.stages = stages;
    this.terminal = terminal;
  }

  public static Engine reference(Terminal terminal) {
    return new Engine(OWN, terminal);
  }

  /** Loads a learner's stages, which are built and checked as for {@code de test}. */
  public static Engine of(Workspace workspace, Terminal terminal) throws IOException {
    Course course = workspace.course();
    Submission code = workspace.code();
    for (Stage stage : course.engineStages()) {
      if (!code.has(stage)) {
        throw new BadInput(code.name() + " has no " + stage.module() + ", which windows need");
      }
    }
    StageBuilder builder =
        new StageBuilder(course, workspace.builds(), StageBuilder.Start.LAST_BUILD);
    Chain chain =
        Chain.of(
            course.engineStages(),
            (stage, earlier) ->
                builder.build(stage, code.sources(stage), earlier, Deadline.none()));
    if (chain.refusal().isPresent()) {
      String module = course.stages().get(chain.classes().size()).module();
      throw new EngineFailure(module + " cannot be run:\n" + chain.refusal().get().report());
    }
    List<Path> classes = new ArrayList<>(chain.classes());
    classes.addAll(0, List.of(course.file("runner.jar"), course.file("tests.jar")));
    Printout.capture(); // What the learner's code prints must not get among the results.
    return new Engine(new LearnersClasses(classes), terminal);
  }

  /** It sees the JDK, its class path, and of de's classes only {@link Streaming}. */
  private static final class LearnersClasses extends URLClassLoader {
    LearnersClasses(List<Path> classPath) throws IOException {
      super(new URL[0], ClassLoader.getPlatformClassLoader());
      for (Path entry : classPath) {
        addURL(entry.toUri().toURL());
      }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return name.startsWith(Streaming.class.getName())
          ? OWN.loadClass(name)
          : super.findClass(name);
    }
  }

  public boolean isReference() {
    return stages.equals(OWN);
  }

  @SuppressWarnings("unchecked") // A Replayer is a UnaryOperator<Object>, in any class loader.
  public Outcome run(Scenario scenario) throws InterruptedException {
    return watched(
        () -> {
          var replayer = (UnaryOperator<Object>) instanceOf(Replayer.class);
          return (Outcome) copy(replayer.apply(copy(scenario, stages)), OWN);
        },
        () -> scenario.name() + ": ");
  }

  /** A pipeline that is ready for its first row. Use it only within {@link #watched}. */
  public Streaming start(
      Job job, long delay, Streaming.Aggregate aggregate, Streaming.Listener listener)
      throws IOException, ReflectiveOperationException {
    Streaming pipeline = (Streaming) instanceOf(Pipeline.class);
    pipeline.start(copy(job, stages), delay, aggregate, listener);
    return pipeline;
  }

  private Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    return stages.loadClass(type.getName()).getConstructor().newInstance();
  }

  /** The same value, made from the classes of another loader. */
  private Object copy(Object value, ClassLoader loader) throws IOException, ClassNotFoundException {
    if (isReference()) {
      return value;
    }
    var bytes = new ByteArrayInputStream(SerializationUtils.serialize((Serializable) value));
    try (var objects = new ClassLoaderObjectInputStream(loader, bytes)) {
      return objects.readObject();
    }
  }

  /**
   * Does work that calls the stages.
   *
   * @param place words for how far the work has come, with which a failure's message begins
   * @throws EngineFailure if it throws, fills the heap, or goes long without {@link #progressed}
   */
  public <T> T watched(Callable<T> work, Supplier<String> place) throws InterruptedException {
    CurrentTrial.reset(); // It keeps memory back for the message about a full heap.
    try {
      return watchdog.run(work);
    } catch (ExecutionException | OutOfMemoryError e) {
      FullHeap.freeReserve();
      Throwable thrown = e;
      while (thrown instanceof ExecutionException) {
        thrown = thrown.getCause();
      }
      if (thrown instanceof BadInput input) {
        throw input;
      }
      throw new EngineFailure(place.get() + explain(thrown));
    } finally {
      showPrinted();
    }
  }

  public void progressed() {
    watchdog.progressed();
  }

  /** Passes on what the stages have printed, to standard error. */
  public void showPrinted() {
    String text = Printout.take();
    if (printed < MOST_PRINTED && !text.isEmpty()) {
      printed += text.length();
      String last = printed < MOST_PRINTED ? "" : "\n(no more of the engine's printing is shown)";
      terminal.warn(text.stripTrailing() + last);
    }
  }

  private static String explain(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      return "the engine " + FullHeap.failure(thrown).text() + FEWER_PANES;
    }
    if (thrown instanceof TimeoutException) {
      return "the engine "
          + CurrentTrial.stopped(thrown.getMessage(), thrown.getStackTrace()).text();
    }
    if (thrown instanceof NoClassDefFoundError || thrown instanceof NoSuchMethodError) {
      return "this stage 4 is too old for this job, and `de update` brings what it lacks: "
          + thrown.getMessage();
    }
    if (thrown.getClass().getName().equals(NotInStage.class.getName())) {
      return thrown.getMessage();
    }
    return Unwritten.in(thrown)
        .map(Unwritten::details)
        .orElseGet(() -> "the engine threw " + StageFrames.explain(thrown));
  }
}
