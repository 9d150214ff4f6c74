package ministream.grader.explore.run;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.eventfile.FileEvent;

/**
 * Reads a file on a thread of its own, at most one batch ahead. A fast file comes in full batches,
 * and a live pipe in whatever has arrived after a moment, which may be nothing.
 */
final class ReadAhead implements AutoCloseable {
  private static final int MOST_ROWS = 8192;
  private static final int MOST_BYTES = 4 << 20;
  private static final int BYTES_A_CELL = 48;
  private static final long PATIENCE_MILLIS = 25;

  private final boolean realClock;
  private final long opened = System.nanoTime();
  private List<FileEvent> events = new ArrayList<>();
  private long bytes;
  private boolean ended;
  private boolean closed;
  private Optional<Throwable> failure = Optional.empty();

  /**
   * The events since the last batch.
   *
   * @param now the real clock, which no event of a later batch is before
   */
  record Batch(List<FileEvent> events, long now, boolean last) {}

  ReadAhead(EventFile file, boolean realClock) {
    this.realClock = realClock;
    Thread reader = new Thread(() -> read(file), "event file");
    reader.setDaemon(true); // A read of standard input cannot be interrupted.
    reader.start();
  }

  /** The next batch. What stopped the reading is thrown once the events before it are taken. */
  synchronized Batch take() throws IOException {
    try {
      awaitBatch();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for input");
    }
    if (events.isEmpty() && failure.isPresent()) {
      rethrow(failure.get());
    }
    Batch batch = new Batch(events, now(), ended && failure.isEmpty());
    events = new ArrayList<>();
    bytes = 0;
    notifyAll();
    return batch;
  }

  private synchronized void awaitBatch() throws InterruptedException {
    long until = now() + PATIENCE_MILLIS;
    while (!ended && !isFull() && now() < until) {
      wait(Math.max(1, until - now()));
    }
  }

  private static void rethrow(Throwable thrown) throws IOException {
    if (thrown instanceof IOException e) {
      throw e;
    }
    if (thrown instanceof RuntimeException e) {
      throw e;
    }
    throw new IllegalStateException("reading the file failed", thrown);
  }

  private void read(EventFile file) {
    try {
      Optional<FileEvent> event = file.next();
      while (event.isPresent() && put(event.get())) {
        event = file.next();
      }
      end(Optional.empty());
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      end(Optional.of(e));
    }
  }

  /** Returns whether more is wanted. */
  private synchronized boolean put(FileEvent event) throws InterruptedException {
    while (isFull() && !closed) {
      wait();
    }
    events.add(realClock ? event.arrivingAt(now()) : event);
    for (String cell : event.content()) {
      bytes += BYTES_A_CELL + cell.length();
    }
    if (isFull()) {
      notifyAll();
    }
    return !closed;
  }

  private synchronized void end(Optional<Throwable> why) {
    ended = true;
    failure = why;
    notifyAll();
  }

  private boolean isFull() {
    return events.size() >= MOST_ROWS || bytes >= MOST_BYTES;
  }

  /** Milliseconds since the start, by a clock that nobody can set back. */
  private long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - opened);
  }

  @Override
  public synchronized void close() {
    closed = true;
    notifyAll();
  }
}
