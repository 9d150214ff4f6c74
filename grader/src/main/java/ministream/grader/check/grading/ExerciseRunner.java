package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.check.compile.PublicApi;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.io.MachineFault;
import ministream.grader.jvm.parent.ChildJvm;
import ministream.grader.jvm.parent.ChildStopped;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.jvm.parent.IdleChildren;
import ministream.grader.jvm.parent.Role;
import ministream.grader.jvm.protocol.Testing;

/** Runs one submission's exercises in a child JVM, and starts another when one has to be killed. */
final class ExerciseRunner implements AutoCloseable {
  /** The CPU time for starting the JVM and finding the tests. No stage code runs then. */
  private static final Duration SET_UP_LIMIT = Duration.ofSeconds(30);

  private static final IdleChildren USED = new IdleChildren(Role.TESTER);

  private final Course course;
  private final Path builds;
  private final boolean trusted;
  private final Settings settings;
  private final Deadline deadline;
  private ChildJvm child;
  private int loops;
  private int stops;

  /**
   * Starts the child, which gets ready while other work goes on.
   *
   * @param trusted whether the JVM may be reused from an earlier run, and kept for a later one
   */
  ExerciseRunner(Course course, Path builds, boolean trusted, Settings settings, Deadline deadline)
      throws IOException {
    this.course = course;
    this.builds = builds;
    this.trusted = trusted;
    this.settings = settings;
    this.deadline = deadline;
    this.child = newChild();
  }

  /** Starts a JVM for trusted code, unless one is waiting. */
  static void prepare(Course course) throws IOException {
    USED.prepare(course);
  }

  private ChildJvm newChild() throws IOException {
    return trusted ? USED.take(course) : ChildJvm.start(course, Role.TESTER);
  }

  /**
   * Runs an exercise's tests. After an endless loop or a full heap, the remaining ones do not run.
   *
   * @param classes the stages' classes, and those of any tests that are not the course's own
   * @param all whether to go on after a failed test
   */
  TestLog run(Exercise exercise, List<Path> classes, boolean all) throws IOException {
    RememberedPass memory = new RememberedPass(builds, exercise, classes, settings);
    Optional<TestLog> earlier = memory.earlier();
    if (earlier.isPresent()) {
      return earlier.get();
    }
    try {
      return memory.keep(runOnce(exercise, classes, all));
    } catch (MachineFault mayNotRepeat) {
      return runOnce(exercise, classes, all);
    }
  }

  private TestLog runOnce(Exercise exercise, List<Path> classes, boolean all) throws IOException {
    if (deadline.hasPassed()) {
      return TestLog.unrun(
          exercise, Verdict.TIMEOUT, exercise.id() + ": the time limit passed before its turn");
    }
    List<String> missing =
        PublicApi.missing(course, course.stageOf(exercise), List.of(exercise.id()), classes);
    if (!missing.isEmpty()) {
      String why = exercise.id() + ": its tests need what this code lacks: " + missing.get(0);
      return TestLog.unrun(exercise, Verdict.NOT_STARTED, why);
    }
    if (!child.isAlive()) {
      child.close();
      child = newChild();
    }
    boolean finished = false;
    TestLog log = new TestLog(exercise);
    try {
      List<String> classPath =
          child.readable(
              Stream.concat(Stream.of(course.file("tests.jar")), classes.stream()).toList());
      child.send(
          new Testing.Request(
              classPath, exercise.tests(), settings.seed(), settings.rounds(), all));
      Object message = child.receive(SET_UP_LIMIT, deadline);
      while (!(message instanceof Testing.Done)) {
        log.note(message);
        message = child.receive(settings.cpuLimit(loops), deadline);
      }
      finished = true;
      return log.finished();
    } catch (ChildStopped stopped) {
      stops++;
      loops += stopped.reason() == ChildStopped.Reason.CPU_LIMIT ? 1 : 0;
      return log.stopped(stopped);
    } finally {
      if (!finished) {
        child.close();
      }
    }
  }

  /**
   * Runs one private test. Its class may also hold tests of later stages, so the reference's later
   * stages are added to the class path.
   *
   * @param stages the classes of the stages up to the exercise's
   */
  TestLog runPrivate(Exercise exercise, String selector, List<Path> stages, Path tests)
      throws IOException {
    List<Path> classes = new ArrayList<>(stages);
    course.stages().stream()
        .skip(stages.size())
        .map(course::referenceClasses)
        .forEach(classes::add);
    classes.add(tests);
    return run(exercise.withTests(List.of(selector)), classes, false);
  }

  /** How many tests have had to be stopped. */
  int stops() {
    return stops;
  }

  @Override
  public void close() {
    if (trusted && child.isAlive()) {
      child.send(new Testing.Forget());
      USED.keep(child);
    } else {
      child.close();
    }
  }
}
