package ministream.grader.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;

/** Owns the child processes and temporary files, and removes them when the JVM ends. */
public final class Cleanup {
  private static final Set<Process> processes = new HashSet<>();
  private static Path scratch;
  private static boolean ending;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Cleanup::removeAll, "cleanup"));
  }

  private Cleanup() {}

  /** Does work that Ctrl-C lets finish. Once the JVM is ending, no such work begins. */
  public static synchronized void whole(IORunnable work) throws IOException {
    holdIfEnding();
    work.run();
  }

  /** A new temporary folder. */
  public static synchronized Path newFolder(String purpose) throws IOException {
    holdIfEnding();
    try {
      if (scratch == null) {
        scratch = Files.createTempDirectory("ministream-");
      }
      return Files.createTempDirectory(scratch, purpose + "-");
    } catch (IOException e) {
      throw new MachineFault(FileUtils.getTempDirectory().toPath(), e);
    }
  }

  /** Whether a file will be removed when the JVM ends. */
  public static synchronized boolean isTemporary(Path file) {
    return scratch != null && file.startsWith(scratch);
  }

  /** Starts a process that will not outlive this one. */
  public static synchronized Process start(ProcessBuilder builder) throws IOException {
    holdIfEnding();
    processes.removeIf(process -> !process.isAlive());
    Process process = builder.start();
    processes.add(process);
    return process;
  }

  public static void delete(Path folder) {
    FileUtils.deleteQuietly(folder.toFile());
  }

  /** Never returns once the JVM is ending, so that a killed child is not reported as a crash. */
  public static synchronized void holdIfEnding() {
    while (ending) {
      try {
        Cleanup.class.wait();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException("de is ending", e);
      }
    }
  }

  private static synchronized void removeAll() {
    ending = true;
    processes.forEach(Process::destroyForcibly);
    processes.forEach(process -> process.onExit().join());
    if (scratch != null) {
      delete(scratch);
    }
  }
}
