package ministream.grader.learn.practice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ministream.grader.check.grading.WarmStart;
import ministream.grader.course.Course;
import ministream.grader.course.LearnersEdition;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Cleanup;
import ministream.grader.io.Fingerprint;
import ministream.grader.learn.workspace.Workspace;

/** The class-data archive from which de's own JVM starts. A file tells the launcher where it is. */
public final class LauncherArchive {
  private static final String POINTER = ".ministream/archive";

  private LauncherArchive() {}

  /**
   * Makes this archive and the children's, unless they are there. Without them de is only slower.
   */
  public static void prepare(Workspace workspace) throws IOException {
    Course course = workspace.course();
    WarmStart.prepare(course);
    Path jar = LearnersEdition.ownJar();
    Path pointer = workspace.root().resolve(POINTER);
    if (!Files.isRegularFile(jar)
        || !Files.isWritable(pointer.getParent())
        || !Files.isWritable(course.file(""))) {
      return;
    }
    // A JVM takes an archive only from the same JDK, and for the very same jar.
    String name =
        Fingerprint.of(
            System.getProperty("java.home"),
            Runtime.version(),
            jar.toString(),
            Files.getLastModifiedTime(jar));
    Path archive = course.file("de-" + name + ".jsa");
    if (!Files.exists(archive)) {
      byte[] recorded = rehearse(course, jar);
      AtomicFile.write(archive, out -> out.write(recorded));
    }
    AtomicFile.write(pointer, Files.size(archive) > 0 ? archive + "\n" : "");
  }

  /** Has another de test the course's own first exercise. Empty if this JDK makes no archives. */
  private static byte[] rehearse(Course course, Path jar) throws IOException {
    Path folder = Cleanup.newFolder("rehearsal");
    Path archive = folder.resolve("de.jsa");
    ProcessBuilder de =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-XX:ArchiveClassesAtExit=" + archive,
            "-Djava.io.tmpdir=" + folder,
            "-jar",
            jar.toString(),
            "test",
            "1.1",
            "--dir",
            course.file("").toString());
    Cleanup.start(de.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD))
        .onExit()
        .join();
    return Files.exists(archive) ? Files.readAllBytes(archive) : new byte[0];
  }
}
