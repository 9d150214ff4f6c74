package ministream.grader.jvm.parent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import ministream.grader.course.Course;
import ministream.grader.io.Cleanup;
import ministream.grader.jvm.parent.ChildStopped.Reason;
import ministream.grader.jvm.protocol.Supervision.Fault;
import ministream.grader.jvm.protocol.Supervision.WhereAreYou;
import ministream.grader.jvm.protocol.Supervision.Whereabouts;
import ministream.tests.report.StageFrames;

/** A JVM with a capped heap, a bare environment and an empty folder to work in. */
public final class ChildJvm implements AutoCloseable {
  private static final String ARCHIVE = "classes.jsa";
  private static final Duration POLL = Duration.ofMillis(50);
  private static final Duration LAST_WORDS = Duration.ofMillis(400);

  /** The exit codes of a JVM that a person stopped: by hanging up, by Ctrl-C, or by kill. */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

  private final Path folder;
  private final ChildConnection link;
  private final Process process;

  private ChildJvm(List<String> command) throws IOException {
    this.folder = Cleanup.newFolder("child");
    this.link = new ChildConnection();
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.redirectErrorStream(true).redirectOutput(log().toFile());
    builder
        .environment()
        .keySet()
        .retainAll(Set.of("SystemRoot")); // Windows has no sockets without it.
    builder.environment().put("LC_ALL", "C.UTF-8");
    this.process = Cleanup.start(builder);
    link.invite(process);
  }

  /** Starts a child, and returns while it is still starting. */
  public static ChildJvm start(Course course, Role role, List<Path> stageClasses)
      throws IOException {
    Path archive = role.archive(course);
    List<String> sharing =
        archive.toFile().length() > 0 ? List.of("-XX:SharedArchiveFile=" + archive) : List.of();
    return new ChildJvm(role.command(course, stageClasses, sharing));
  }

  /** Starts a child that archives the classes it has loaded when it is dismissed. */
  public static ChildJvm recording(Course course, Role role) throws IOException {
    return new ChildJvm(
        role.command(course, List.of(), List.of("-XX:ArchiveClassesAtExit=" + ARCHIVE)));
  }

  /** Lets the child end by itself. */
  public void dismiss() throws IOException {
    link.close();
  }

  /** Waits for a dismissed child, and returns its archive, which is empty if it made none. */
  public byte[] recorded() throws IOException {
    Path archive = folder.resolve(ARCHIVE);
    return process.onExit().join().exitValue() == 0 && Files.exists(archive)
        ? Files.readAllBytes(archive)
        : new byte[0];
  }

  public void send(Serializable request) {
    link.send(request);
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /**
   * Waits for the next message. The limit is in CPU time, which a busy machine does not use up.
   *
   * @throws ChildStopped if the child dies, or is killed for passing the limit or the deadline
   */
  public Object receive(Duration cpuLimit, Deadline deadline) throws ChildStopped, IOException {
    try {
      Optional<Duration> cpuAtStart = Optional.empty();
      while (!deadline.hasPassed()) {
        Optional<Object> message = link.poll(POLL);
        if (message.isPresent() || !process.isAlive()) {
          return accepted(message.isPresent() ? message : link.poll(LAST_WORDS));
        }
        Duration cpu = process.info().totalCpuDuration().orElseGet(deadline::elapsed);
        cpuAtStart = cpuAtStart.or(() -> Optional.of(cpu));
        if (cpu.minus(cpuAtStart.get()).compareTo(cpuLimit) > 0) {
          throw kill(
              Reason.CPU_LIMIT,
              "stopped after "
                  + cpuLimit.toSeconds()
                  + " s of CPU time: is there an endless loop?");
        }
      }
      throw kill(Reason.DEADLINE, "stopped at the time limit for the whole submission.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for a child JVM");
    }
  }

  private Object accepted(Optional<Object> message)
      throws ChildStopped, IOException, InterruptedException {
    if (message.orElse(ChildConnection.CLOSED) == ChildConnection.CLOSED) {
      throw death();
    }
    if (message.get() instanceof Fault fault) {
      close();
      throw new IllegalStateException("a child JVM failed: " + fault.trace());
    }
    return message.get();
  }

  private ChildStopped death() throws IOException, InterruptedException {
    process.waitFor(2, TimeUnit.SECONDS);
    Cleanup.holdIfEnding();
    String log;
    try (InputStream in = Files.newInputStream(log())) {
      log = new String(in.readNBytes(2000), UTF_8).strip();
    }
    close();
    if (!link.wasReached() || INTERRUPTED.contains(process.exitValue())) {
      Thread.sleep(LAST_WORDS.toMillis()); // Ctrl-C reaches the children first, and then us.
      Cleanup.holdIfEnding();
      throw new IllegalStateException("a child JVM did not start, or was interrupted: " + log);
    }
    return log.contains("OutOfMemoryError")
        ? new ChildStopped(
            Reason.OUT_OF_MEMORY, "ran out of memory: does something grow without end?", "")
        : new ChildStopped(
            Reason.DEATH,
            ("the JVM died with exit code " + process.exitValue() + ". " + log).strip(),
            "");
  }

  private ChildStopped kill(Reason reason, String why) throws IOException, InterruptedException {
    link.send(new WhereAreYou());
    Optional<Object> answer = link.poll(LAST_WORDS);
    close();
    if (answer.isPresent() && answer.get() instanceof Whereabouts found) {
      String frames = StageFrames.asLines(found.stack().toArray(StackTraceElement[]::new));
      return new ChildStopped(
          reason, frames.isEmpty() ? why : why + " It was" + frames, found.printed());
    }
    return new ChildStopped(reason, why, "");
  }

  private Path log() {
    return folder.resolve("jvm.log");
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    link.close();
    Cleanup.delete(folder);
  }
}
