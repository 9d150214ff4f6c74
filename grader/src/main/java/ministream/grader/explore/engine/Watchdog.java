package ministream.grader.explore.engine;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Runs stage code on a thread of its own, and gives up on it if it loops. Java cannot stop a
 * thread, so a loop goes on until de ends.
 */
final class Watchdog {
  private static final Duration LOOK_EVERY = Duration.ofMillis(250);

  /** A JVM uses less CPU time than this between two looks while it waits for a full pipe. */
  private static final Duration IDLE = Duration.ofMillis(15);

  /** Without this limit, a loop that keeps what it makes would take a quarter of all memory. */
  private static final long MOST_GROWTH_BYTES = 512L << 20;

  private final Duration cpuLimit;
  private final AtomicLong steps = new AtomicLong();

  /** The limit is in CPU time, which a busy machine does not use up. */
  Watchdog(Duration cpuLimit) {
    this.cpuLimit = cpuLimit;
  }

  /** The work calls this to show that it is getting on. */
  void progressed() {
    steps.setOpaque(steps.getPlain() + 1);
  }

  /**
   * Waits for the work's result.
   *
   * @throws ExecutionException with what the work threw, or with a {@link TimeoutException} that
   *     has the stack of its loop
   */
  <T> T run(Callable<T> work) throws InterruptedException, ExecutionException {
    FutureTask<T> task = new FutureTask<>(work);
    Thread worker = new Thread(task, "engine");
    worker.setDaemon(true);
    worker.start();
    long seen = -1;
    long heapAtProgress = 0;
    Duration before = Duration.ZERO;
    Duration stuck = Duration.ZERO;
    while (true) {
      try {
        return task.get(LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillRunning) {
        if (!worker.isAlive() && !task.isDone()) {
          throw new OutOfMemoryError("the worker had no memory left to report its end");
        }
        Duration now = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
        long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        if (steps.get() != seen) {
          stuck = Duration.ZERO;
          heapAtProgress = heap;
        } else if (now.minus(before).compareTo(IDLE) > 0) {
          stuck = stuck.plus(now.minus(before));
        }
        seen = steps.get();
        before = now;
        if (stuck.compareTo(cpuLimit) > 0 || heap - heapAtProgress > MOST_GROWTH_BYTES) {
          String used =
              stuck.compareTo(cpuLimit) > 0
                  ? cpuLimit.toSeconds() + " s of CPU time"
                  : "it took over 512 MB in one step";
          Exception loop =
              new TimeoutException("stopped after " + used + ": is there an endless loop?");
          loop.setStackTrace(worker.getStackTrace());
          throw new ExecutionException(loop);
        }
      }
    }
  }
}
