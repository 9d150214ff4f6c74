package ministream.grader.learn.practice;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.course.LearnersEdition;

/**
 * Notices that an update or an add-on has installed a newer de, and runs that de in place of this
 * one. A de carries its course, so only the newer de can run the new tests.
 */
final class Successor {
  /** Tells a successor which course it was started for, so that it cannot start itself again. */
  private static final String STARTED_FOR = "MINISTREAM_STARTED_FOR";

  private final String launcher = System.getProperty("ministream.launcher");
  private final String ownCourse = LearnersEdition.nameOf(LearnersEdition.ownJar());

  /** Whether the launcher would now run a de with another course than this one. */
  boolean hasArrived() throws IOException {
    String course = launcher == null ? "" : LearnersEdition.nameOf(launchersJar());
    return !course.isEmpty()
        && !course.equals(ownCourse)
        && !course.equals(System.getenv(STARTED_FOR));
  }

  /** A workspace's launcher follows its pointer, or else runs the workspace's own jar. */
  private Path launchersJar() throws IOException {
    Path home = Path.of(launcher).toAbsolutePath().getParent();
    Path pointer = home.resolve(".ministream/course-jar");
    File pointedAt = new File(Files.exists(pointer) ? Files.readString(pointer).strip() : "");
    Path copy = home.resolve(".ministream/de.jar");
    return pointedAt.isFile()
        ? pointedAt.toPath()
        : Files.exists(copy) ? copy : LearnersEdition.ownJar();
  }

  /** Runs the newer de in the place of this one, and returns its exit status. */
  int run(List<String> arguments) throws IOException, InterruptedException {
    ProcessHandle.current().children().forEach(ProcessHandle::destroy); // The idle JVMs.
    List<String> command = new ArrayList<>(launcher.endsWith(".cmd") ? List.of() : List.of("sh"));
    command.add(launcher);
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    builder.environment().put(STARTED_FOR, LearnersEdition.nameOf(launchersJar()));
    Process de = builder.start();
    // It is asked to end, and not killed, so that it removes its own children and files.
    Runnable end =
        () -> {
          de.destroy();
          de.onExit().join();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(end));
    return de.waitFor();
  }
}
