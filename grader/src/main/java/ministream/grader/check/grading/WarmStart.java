package ministream.grader.check.grading;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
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
 * Makes the class-data archives from which child JVMs start. Each is recorded from a run on the
 * course's own stage 1, never from a JVM that has seen a learner's code.
 */
public final class WarmStart {
  private static final Duration LIMIT = Duration.ofSeconds(60);
  private static final Duration RETRY_AFTER = Duration.ofMinutes(15);
  private static final long ROOM_BYTES = 100L << 20;
  private static final String JUNIT_SAMPLE = "ministream.grader.jvm.child.WarmUp#loadWhatTestsUse";

  private WarmStart() {}

  /** Runs a JVM that records an archive, and returns the archive. */
  @FunctionalInterface
  public interface Recorder {
    byte[] record() throws IOException, ChildStopped;
  }

  /** Takes a few seconds the first time for each course and JDK, and nothing after that. */
  public static synchronized void prepare(Course course) {
    recordIfMissing(Role.TESTER.archive(course), () -> recordBoth(course));
  }

  /** Whether a folder of the cache is lasting and writable, and has 100 MB free. */
  public static boolean hasRoom(Path folder) {
    return Files.isWritable(folder)
        && folder.toFile().getUsableSpace() > ROOM_BYTES
        && !Cleanup.isTemporary(folder);
  }

  /**
   * Makes an archive if it can. Without one de is only slower, so a failure is not reported. A
   * failure leaves an empty file, which delays the next try by 15 minutes.
   */
  public static void recordIfMissing(Path archive, Recorder recorder) {
    File file = archive.toFile();
    if (file.length() > 0
        || file.lastModified() > Instant.now().minus(RETRY_AFTER).toEpochMilli()
        || !hasRoom(archive.getParent())) {
      return;
    }
    try {
      AtomicFile.write(archive, "");

      AtomicFile.write(archive, recorder.record());
    } catch (IOException | ChildStopped e) {
      // A disk may have filled up, and some JDKs make no archives.
    }
  }

  /** Writes the compiler's archive, and returns that of the JVM for tests. */
  private static byte[] recordBoth(Course course) throws IOException, ChildStopped {
    Stage first = course.stages().get(0);
    Path classes = Cleanup.newFolder("recording");
    try (ChildJvm compiler = ChildJvm.recording(course, Role.COMPILER);
        ChildJvm tester = ChildJvm.recording(course, Role.TESTER)) {
      compiler.send(
          new Compiling.Request(
              course.sources(first),
              List.of(course.file("runner.jar").toString()),
              classes.toString()));
      compiler.receive(LIMIT, Deadline.none());
      compiler.dismiss();
      List<String> tests = new ArrayList<>(List.of(JUNIT_SAMPLE));
      first.exercises().forEach(exercise -> tests.addAll(exercise.tests()));
      List<String> classPath = tester.readable(List.of(course.file("tests.jar"), classes));
      tester.send(new Testing.Request(classPath, tests, 0, 1, false));
      Object message;
      do {
        message = tester.receive(LIMIT, Deadline.none());
      } while (!(message instanceof Testing.Done));
      tester.dismiss();

      AtomicFile.write(Role.COMPILER.archive(course), compiler.recorded());
      return tester.recorded();
    } finally {
      Cleanup.delete(classes);
    }
  }
}
