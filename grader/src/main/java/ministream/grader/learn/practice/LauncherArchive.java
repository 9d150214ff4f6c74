package ministream.grader.learn.practice;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import ministream.grader.check.grading.WarmStart;
import ministream.grader.course.Course;
import ministream.grader.course.Launcher;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Stage;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Cleanup;
import ministream.grader.io.Fingerprint;
import ministream.grader.io.MachineFault;
import ministream.grader.learn.workspace.Workspace;

/** The class-data archive from which de's own JVM starts. A file tells the launcher where it is. */
public final class LauncherArchive {
  private static final String POINTER = ".ministream/archive";

  private LauncherArchive() {}

  /**
   * Makes this archive and the archive for the child JVMs, unless they exist. Without them de still
   * works, but starts more slowly.
   */
  public static void prepare(Workspace workspace) throws IOException {
    Course course = workspace.course();
    WarmStart.prepare(course);
    Path jar = LearnersEdition.ownJar();
    Path pointer = workspace.root().resolve(POINTER);
    if (File.separatorChar == '\\' // de.cmd uses no archive.
        || !Files.isRegularFile(jar)
        || !Files.isWritable(pointer.getParent())) {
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
    WarmStart.recordIfMissing(archive, () -> record(course, jar));
    try {
      AtomicFile.write(pointer, archive.toFile().length() > 0 ? archive + "\n" : "");
    } catch (MachineFault e) {
      // Tests need not write in the workspace, so they can run when its disk is full.
    }
  }

  /** Has another de test the course's own first exercise. Empty if this JDK makes no archives. */
  private static byte[] record(Course course, Path jar) throws IOException {
    Path folder = Cleanup.newFolder("recording");
    Path archive = folder.resolve("de.jsa");
    Stage first = course.stages().get(0);
    SortedMap<String, String> sources = course.sources(first);
    sources.merge(sources.firstKey(), "\n", String::concat); // So that there is something to build.
    for (String path : sources.keySet()) {
      AtomicFile.write(folder.resolve(first.placeOf(path)), sources.get(path));
    }
    ProcessBuilder de =
        new ProcessBuilder(
            Launcher.JAVA,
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
            folder.toString());
    de.environment().keySet().removeIf(name -> name.matches("JAVA_TOOL_OPTIONS|.*_JAVA_OPTIONS"));
    Cleanup.start(de.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD))
        .onExit()
        .join();
    return Files.exists(archive) ? Files.readAllBytes(archive) : new byte[0];
  }
}
