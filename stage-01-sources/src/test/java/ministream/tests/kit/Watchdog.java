package ministream.tests.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.Explanation;
import ministream.tests.report.FullHeap;
import ministream.tests.report.Printout;
import ministream.tests.report.StageFrames;
import org.junit.jupiter.api.function.Executable;

/** Runs a test on a thread of its own, so that an endless loop can be named and left behind. */
final class Watchdog {
  private static final Duration LIMIT = Duration.ofSeconds(5);
  private static final Duration NO_LIMIT = Duration.ofDays(365);

  /** Code that waits uses no CPU time, so it gets this many times the limit by the clock. */
  private static final int PATIENCE = 12;

  private Watchdog() {}

  /** The limit in CPU time, which a busy machine does not use up. A debugger lifts it. */
  static Duration limitHere() {
    return limitFor(ManagementFactory.getRuntimeMXBean().getInputArguments());
  }

  static Duration limitFor(List<String> jvmArguments) {
    return jvmArguments.stream().anyMatch(argument -> argument.contains("jdwp")) ? NO_LIMIT : LIMIT;
  }

  static void run(Executable test, Duration limit) throws Throwable {
    AtomicReference<Throwable> thrown = new AtomicReference<>();
    Thread worker =
        new Thread(
            () -> {
              try {
                test.execute();
              } catch (Throwable e) {
                FullHeap.freeReserve();
                thrown.set(e);
              }
            },
            "exercise");
    worker.setDaemon(true);
    PrintStream out = System.out;
    PrintStream err = System.err;
    if (!limit.equals(NO_LIMIT)) { // In a debugger, output is wanted at once.
      Printout.capture();
    }
    CurrentTrial.reset();
    Thread guard = new Thread(() -> failIfExiting(worker));
    Runtime.getRuntime().addShutdownHook(guard);
    worker.start();
    await(worker, limit);
    Runtime.getRuntime().removeShutdownHook(guard);
    // Not in a finally block: a loop that was left behind may still be printing.
    System.setOut(out);
    System.setErr(err);
    if (thrown.get() != null) {
      throw thrown.get();
    }
  }

  /** The tests run in Maven's own JVM, so a System.exit(0) would otherwise look like a pass. */
  private static void failIfExiting(Thread worker) {
    StackTraceElement[] stack = worker.getStackTrace();
    if (Arrays.stream(stack).anyMatch(frame -> frame.toString().contains("Runtime.exit("))) {
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8)
          .println("A stage may not call System.exit. It was called" + StageFrames.asLines(stack));
      Runtime.getRuntime().halt(1);
    }
  }

  @SuppressWarnings("deprecation") // Thread.threadId() came after Java 17.
  private static void await(Thread worker, Duration limit) throws InterruptedException {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long started = System.nanoTime();
    for (worker.join(50); worker.isAlive(); worker.join(50)) {
      if (threads.getThreadCpuTime(worker.getId()) > limit.toNanos()
          || System.nanoTime() - started > PATIENCE * limit.toNanos()) {
        String why = "stopped after " + limit.toSeconds() + " s: is there an endless loop?";
        Explanation stopped = new Explanation(CurrentTrial.hanging(why, worker));
        worker.interrupt(); // If the loop prints, that now ends it.
        worker.join(100);
        throw stopped;
      }
    }
  }
}
