package ministream.grader.explore.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.eventfile.FileEvent;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Reads a file on a thread of its own, at most one batch ahead. A fast file comes in full batches,
 * and a live pipe in whatever has arrived after a moment, which may be nothing.
 */
final class ReadAhead implements AutoCloseable {
  private static final int MOST_ROWS = 4096;
  private static final int MOST_CHARACTERS = 1 << 18;
  private static final long PATIENCE_MILLIS = 25;

  private final long opened = System.nanoTime();
  private final Thread reader;
  private List<FileEvent> events = new ArrayList<>();

  /** How far into the file the events reach: all that were read, and those that were taken. */
  private long read;

  private long taken;
  private boolean ended;

  /** What stopped the reading before the end of the file. Null if nothing did. */
  private Throwable failure;

  /**
   * The events since the last batch.
   *
   * @param now the real clock, which no event of a later batch is before
   */
  record Batch(List<FileEvent> events, long now, boolean last) {}

  ReadAhead(EventFile file, boolean realClock) {
    this.reader = new Thread(() -> read(file, realClock), "event file");
    reader.setDaemon(true); // A read of standard input cannot be interrupted.
    reader.start();
  }

  /** The next batch. What stopped the reading is thrown once the events before it are taken. */
  synchronized Batch take() throws InterruptedException {
    long until = now() + PATIENCE_MILLIS;
    while (!ended && !isFull() && now() < until) {
      wait(Math.max(1, until - now()));
    }
    if (failure != null && events.isEmpty()) {
      throw ExceptionUtils.asRuntimeException(failure);
    }
    Batch batch = new Batch(events, now(), ended && failure == null);
    events = new ArrayList<>();
    taken = read;
    notifyAll();
    return batch;
  }

  private void read(EventFile file, boolean realClock) {
    try {
      for (Optional<FileEvent> event = file.next(); event.isPresent(); event = file.next()) {
        put(event.get(), file.characters(), realClock);
      }
      end(null);
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      end(e);
    }
  }

  private synchronized void end(Throwable thrown) {
    failure = thrown;
    ended = true;
    notifyAll();
  }

  private synchronized void put(FileEvent event, long characters, boolean realClock)
      throws InterruptedException {
    while (isFull()) {
      wait();
    }
    events.add(realClock ? event.arrivingAt(now()) : event);
    read = characters;
    if (isFull()) {
      notifyAll();
    }
  }

  private boolean isFull() {
    return events.size() >= MOST_ROWS || read - taken >= MOST_CHARACTERS;
  }

  /** Milliseconds since the start, by a clock that nobody can set back. */
  private long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - opened);
  }

  @Override
  public void close() {
    reader.interrupt();
  }
}
