package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Cleanup;
import ministream.grader.jvm.parent.ChildJvm;
import ministream.grader.jvm.parent.ChildStopped;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.jvm.parent.Role;
import ministream.grader.jvm.protocol.Compiling;
import ministream.grader.jvm.protocol.Testing;

/**
 * Makes the class-data archives from which child JVMs start. Each is recorded from a rehearsal on
 * the course's own stage 1, never from a JVM that has seen a learner's code.
 */
public final class WarmStart {
  private static final Duration LIMIT = Duration.ofSeconds(60);

  private WarmStart() {}

  /** Takes a few seconds the first time for each course and JDK, and nothing after that. */
  public static synchronized void prepare(Course course) throws IOException {
    if (Files.exists(Role.TESTER.archive(course))) {
      return;
    }
    Stage first = course.stages().get(0);
    Path classes = Cleanup.newFolder("rehearsal");
    try (ChildJvm compiler = ChildJvm.recording(course, Role.COMPILER);
        ChildJvm tester = ChildJvm.recording(course, Role.TESTER)) {
      compiler.send(
          new Compiling.Request(
              course.sources(first),
              List.of(course.file("runner.jar").toString()),
              classes.toString()));
      compiler.receive(LIMIT, Deadline.none());
      compiler.dismiss();
      List<String> tests =
          first.exercises().stream().flatMap(exercise -> exercise.tests().stream()).toList();
      tester.send(
          new Testing.Request(
              List.of(course.file("tests.jar").toString(), classes.toString()), tests, 0, 1));
      Object message;
      do {
        message = tester.receive(LIMIT, Deadline.none());
      } while (!(message instanceof Testing.Done));
      tester.dismiss();
      keep(compiler.recorded(), Role.COMPILER.archive(course));
      keep(tester.recorded(), Role.TESTER.archive(course));
    } catch (ChildStopped | IllegalStateException cannotRecord) {
      keep(new byte[0], Role.TESTER.archive(course));
    } finally {
      Cleanup.delete(classes);
    }
  }

  /** An empty archive says that this JDK cannot make one, so that it is not tried again. */
  private static void keep(byte[] archive, Path file) throws IOException {
    if (Files.isWritable(file.getParent())) {
      AtomicFile.write(file, out -> out.write(archive));
    }
  }
}
