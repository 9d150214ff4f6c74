package ministream.source;

/** An open {@link Source}. Going a step at a time lets one thread take turns over several. */
@FunctionalInterface
public interface Cursor {
  /**
   * Pushes the next element downstream.
   *
   * @return false if there was none to push, after which this is not called again
   */
  boolean advance();

  /** Pushes everything that is left. */
  default void drain() {
    boolean more = true;
    while (more) {
      more = advance();
    }
  }
}
