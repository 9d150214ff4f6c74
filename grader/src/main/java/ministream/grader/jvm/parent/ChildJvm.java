package ministream.grader.jvm.parent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import ministream.grader.course.Course;
import ministream.grader.io.Cleanup;
import ministream.grader.io.MachineFault;
import ministream.grader.jvm.parent.ChildStopped.Reason;
import ministream.grader.jvm.protocol.Channel;
import ministream.grader.jvm.protocol.Supervision;
import ministream.grader.jvm.protocol.Supervision.CpuUsed;
import ministream.grader.jvm.protocol.Supervision.Fault;
import ministream.grader.jvm.protocol.Supervision.FileFault;
import ministream.grader.jvm.protocol.Supervision.OutOfMemory;
import ministream.grader.jvm.protocol.Supervision.Stopped;
import ministream.grader.jvm.protocol.Supervision.Stopping;
import ministream.tests.report.FullHeap;

/** A JVM with a capped heap, a bare environment and an empty folder to work in. */
public final class ChildJvm implements AutoCloseable {
  private static final String ARCHIVE = "classes.jsa";

  /** Marks the end of a child's messages. */
  private static final Object CLOSED = new Object();

  private static final Duration POLL = Duration.ofMillis(50);

  /** How long to wait for a message or a signal that is already on its way. */
  private static final Duration GRACE = Duration.ofMillis(400);

  /** How long a child may take to say where it is looping. The loop slows its answer down. */
  private static final Duration PLACE_TIMEOUT = Duration.ofSeconds(3);

  /** How long a child may take to exit once its messages have ended. */
  private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(2);

  private final Path folder;
  private final ChildUser user;
  private final Process process;
  private final Channel channel;
  private final BlockingQueue<Object> messages = new LinkedBlockingQueue<>();
  private volatile Duration cpuUsed = Duration.ZERO;

  private ChildJvm(Course course, Role role, List<String> sharing) throws IOException {
    this.folder = Cleanup.newFolder("child");
    this.user = new ChildUser(role, folder);
    List<String> command = new ArrayList<>(user.prefix());
    command.addAll(role.command(readable(role.classPath(course)), sharing));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.redirectError(log().toFile());
    builder.environment().keySet().retainAll(Set.of("SystemRoot")); // Windows needs it.
    builder.environment().put("LC_ALL", "C.UTF-8");
    this.process = Cleanup.start(builder);
    this.channel = new Channel(process.getInputStream(), process.getOutputStream());
    Thread reader = new Thread(this::read, "child's messages");
    reader.setDaemon(true);
    reader.start();
  }

  private void read() {
    try {
      while (true) {
        Object message = channel.receive();
        if (message instanceof CpuUsed used) {
          cpuUsed = Duration.ofNanos(used.nanos());
        } else {
          messages.add(message);
        }
      }
    } catch (IOException closed) {
      messages.add(CLOSED);
    }
  }

  /** Starts a child, and returns while it is still starting. */
  public static ChildJvm start(Course course, Role role) throws IOException {
    Path archive = role.archive(course);
    List<String> sharing =
        archive.toFile().length() > 0 ? List.of("-XX:SharedArchiveFile=" + archive) : List.of();
    return new ChildJvm(course, role, sharing);
  }

  /** Starts a child that archives the classes it has loaded when it is dismissed. */
  public static ChildJvm recording(Course course, Role role) throws IOException {
    return new ChildJvm(course, role, List.of("-XX:ArchiveClassesAtExit=" + ARCHIVE));
  }

  /** A class path as this child can read it. */
  public List<String> readable(List<Path> classPath) throws IOException {
    List<String> entries = new ArrayList<>();
    for (Path entry : classPath) {
      entries.add(user.readable(entry).toString());
    }
    return entries;
  }

  /** Lets the child end by itself. */
  public void dismiss() throws IOException {
    process.getOutputStream().close();
  }

  /** Waits for a dismissed child, and returns its archive, which is empty if it made none. */
  public byte[] recorded() throws IOException {
    Path archive = folder.resolve(ARCHIVE);
    return process.onExit().join().exitValue() == 0 && Files.exists(archive)
        ? Files.readAllBytes(archive)
        : new byte[0];
  }

  public void send(Serializable request) {
    try {
      channel.send(request);
    } catch (IOException gone) {
      messages.add(CLOSED);
    }
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /**
   * Waits for the next message. The limit is in CPU time, which a busy machine does not use up.
   *
   * @throws ChildStopped if the child passes the limit or the deadline, or fills its heap
   * @throws MachineFault if it ends for any other reason, or cannot use a file
   */
  public Object receive(Duration cpuLimit, Deadline deadline) throws ChildStopped, IOException {
    try {
      Duration cpuAllowed = cpuUsed.plus(cpuLimit);
      while (!deadline.hasPassed()) {
        Object message = messages.poll(POLL.toMillis(), MILLISECONDS);
        if (message != null) {
          return accepted(message);
        }
        if (cpuUsed.compareTo(cpuAllowed) > 0) {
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

  private Object accepted(Object message) throws ChildStopped, IOException, InterruptedException {
    if (message == CLOSED) {
      throw afterExit();
    }
    if (message instanceof OutOfMemory full) {
      close();
      throw new ChildStopped(Reason.OUT_OF_MEMORY, full.stopped());
    }
    if (message instanceof FileFault fault) {
      close();
      throw new MachineFault(fault.message());
    }
    if (message instanceof Fault fault) {
      close();
      throw new IllegalStateException("a child JVM failed: " + fault.trace());
    }
    return message;
  }

  /** Stage code may not exit, so a child that did not fill its heap was ended by the machine. */
  private ChildStopped afterExit() throws IOException, InterruptedException {
    process.waitFor(EXIT_TIMEOUT.toMillis(), MILLISECONDS);
    Cleanup.holdIfEnding();
    String log;
    try (InputStream in = Files.newInputStream(log())) {
      log = new String(in.readNBytes(300), UTF_8).replaceAll("\\s+", " ");
    } finally {
      close();
    }
    if (process.exitValue() == Supervision.OUT_OF_MEMORY_EXIT) {
      return new ChildStopped(Reason.OUT_OF_MEMORY, FullHeap.MESSAGE);
    }
    Thread.sleep(GRACE.toMillis()); // Ctrl-C reaches the children before it reaches de.
    Cleanup.holdIfEnding();
    throw new MachineFault(
        "a JVM that de needs was killed or did not start (exit code %s). %s"
            .formatted(process.exitValue(), log)
            .strip());
  }

  private ChildStopped kill(Reason reason, String why) throws InterruptedException {
    send(new Stopping(why));
    Duration patience = reason == Reason.DEADLINE ? GRACE : PLACE_TIMEOUT;
    Object answer = messages.poll(patience.toMillis(), MILLISECONDS);
    close();
    return answer instanceof Stopped stopped
        ? new ChildStopped(reason, stopped)
        : new ChildStopped(reason, why);
  }

  private Path log() {
    return folder.resolve("jvm.log");
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    Cleanup.delete(folder);
  }
}
