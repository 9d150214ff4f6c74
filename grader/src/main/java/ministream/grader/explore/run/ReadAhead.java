package ministream.grader.explore.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.eventfile.FileEvent;

/** Reads a file on a thread of its own, a limited number of rows ahead of the engine. */
final class ReadAhead implements AutoCloseable {
  private static final int MOST_ROWS = 4096;
  private static final long PATIENCE_NANOS = 25_000_000;

  private final BlockingQueue<FileEvent> events = new ArrayBlockingQueue<>(MOST_ROWS);
  private final FutureTask<Void> reading;
  private volatile Thread taker;

  ReadAhead(EventFile file) {
    this.reading =
        new FutureTask<>(() -> read(file)) {
          @Override
          protected void done() {
            LockSupport.unpark(taker);
          }
        };
    Thread reader = new Thread(reading, "event file");
    reader.setDaemon(true); // A read of standard input cannot be interrupted.
    reader.start();
  }

  private Void read(EventFile file) throws InterruptedException {
    long count = 0;
    for (Optional<FileEvent> event = file.next(); event.isPresent(); event = file.next()) {
      events.put(event.get());
      if (++count % (MOST_ROWS / 2) == 0) { // Waking the engine for every row would be slow.
        LockSupport.unpark(taker);
      }
    }
    return null;
  }

  /** The rows that have come after a short wait. On a quiet pipe there are none. */
  List<FileEvent> take() {
    taker = Thread.currentThread();
    if (events.size() < MOST_ROWS / 2 && !reading.isDone()) {
      LockSupport.parkNanos(PATIENCE_NANOS);
    }
    List<FileEvent> batch = new ArrayList<>();
    events.drainTo(batch);
    return batch;
  }

  /**
   * Whether every row has been taken.
   *
   * @throws ExecutionException with what stopped the reading, once the rows before it are taken
   */
  boolean hasEnded() throws InterruptedException, ExecutionException {
    boolean ended = reading.isDone() && events.isEmpty();
    if (ended) {
      reading.get();
    }
    return ended;
  }

  @Override
  public void close() {
    reading.cancel(true);
  }
}
