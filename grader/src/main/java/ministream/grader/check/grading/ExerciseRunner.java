package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.jvm.parent.ChildJvm;
import ministream.grader.jvm.parent.ChildStopped;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.jvm.protocol.Testing;

/** Runs one submission's exercises in a child JVM, and starts another when one has to be killed. */
final class ExerciseRunner implements AutoCloseable {
  /** For starting and finding the tests, when no stage code runs. */
  private static final Duration SET_UP_LIMIT = Duration.ofSeconds(30);

  private final Course course;
  private final TestJvmPool testers;
  private final Settings settings;
  private final Deadline deadline;
  private Optional<ChildJvm> child = Optional.empty();
  private int loops;

  ExerciseRunner(Course course, TestJvmPool testers, Settings settings, Deadline deadline) {
    this.course = course;
    this.testers = testers;
    this.settings = settings;
    this.deadline = deadline;
  }

  ExerciseResult run(Exercise exercise, List<Path> stageClasses) throws IOException {
    return run(exercise, stageClasses, true);
  }

  private ExerciseResult run(Exercise exercise, List<Path> stageClasses, boolean mayRetry)
      throws IOException {
    if (deadline.hasPassed()) {
      return ExerciseResult.without(
          exercise, Verdict.TIMEOUT, exercise.id() + ": the time limit passed before its turn");
    }
    if (child.isEmpty()) {
      child = Optional.of(testers.take());
    }
    List<String> classPath =
        Stream.concat(Stream.of(course.file("tests.jar")), stageClasses.stream())
            .map(Path::toString)
            .toList();
    child
        .get()
        .send(new Testing.Request(classPath, exercise.tests(), settings.seed(), settings.rounds()));
    TestLog log = new TestLog(exercise);
    try {
      Object message = child.get().receive(SET_UP_LIMIT, deadline);
      while (!(message instanceof Testing.Done)) {
        log.note(message);
        message = child.get().receive(settings.cpuLimit(loops), deadline);
      }
      return log.result();
    } catch (ChildStopped stopped) {
      child = Optional.empty();
      if (mayRetry && stopped.reason() == ChildStopped.Reason.DEATH) {
        return run(exercise, stageClasses, false); // The machine may have killed it.
      }
      loops += stopped.reason() == ChildStopped.Reason.CPU_LIMIT ? 1 : 0;
      return log.resultAfter(stopped);
    }
  }

  @Override
  public void close() throws IOException {
    if (child.isPresent()) {
      testers.giveBack(child.get());
    }
  }
}
