package ministream.grader.jvm.parent;

import java.time.Duration;

/** A moment by the wall clock after which nothing is waited for. */
public final class Deadline {
  /** Multiplies every limit. Gradescope's script sets it, because its machines are slow. */
  private static final int SLOWDOWN = Integer.getInteger("ministream.slowdown", 1);

  private final long started = System.nanoTime();
  private volatile Duration allowed;

  public Deadline(Duration allowed) {
    this.allowed = allowed.multipliedBy(SLOWDOWN);
  }

  /** For work that a person is watching, and can interrupt. */
  public static Deadline none() {
    return new Deadline(Duration.ofDays(3650));
  }

  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  /** Leaves only this much time from now. Any thread may call it. */
  public void cutTo(Duration rest) {
    allowed = elapsed().plus(rest);
  }

  public boolean hasPassed() {
    return elapsed().compareTo(allowed) >= 0;
  }
}
