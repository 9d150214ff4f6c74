package ministream.grader.explore.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.eventfile.FileEvent;

/** Reads a file on a thread of its own, a limited number of rows ahead of the engine. */
final class ReadAhead implements AutoCloseable {
  private static final int MOST_ROWS = 4096;
  private static final long PATIENCE_NANOS = 25_000_000;

  private final BlockingQueue<FileEvent> events = new ArrayBlockingQueue<>(MOST_ROWS);
  private final Thread reader;
  private volatile Thread taker;
  private volatile boolean done;

  /** What stopped the reading, or null. Setting a field works even when the heap is full. */
  private Throwable failure;

  ReadAhead(EventFile file) {
    this.reader = new Thread(() -> read(file), "event file");
    reader.setDaemon(true); // A read of standard input cannot be interrupted.
    reader.start();
  }

  private void read(EventFile file) {
    try {
      long count = 0;
      for (Optional<FileEvent> event = file.next(); event.isPresent(); event = file.next()) {
        events.put(event.get());
        if (++count % (MOST_ROWS / 2) == 0) { // Waking the engine for every row would be slow.
          LockSupport.unpark(taker);
        }
      }
    } catch (InterruptedException | RuntimeException | Error e) {
      failure = e;
    }
    done = true;
    LockSupport.unpark(taker);
  }

  /** The rows that have come after a short wait. On a quiet pipe there are none. */
  List<FileEvent> take() {
    taker = Thread.currentThread();
    if (events.size() < MOST_ROWS / 2 && !done) {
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
  boolean hasEnded() throws ExecutionException {
    boolean ended = done && events.isEmpty();
    if (ended && failure != null) {
      throw new ExecutionException(failure);
    }
    return ended;
  }

  @Override
  public void close() {
    reader.interrupt();
  }
}
