package ministream.window;

/**
 * One result of one pane, as it goes downstream.
 *
 * @param key the pane's key
 * @param window the pane's window
 * @param result the aggregator's result, or the items
 * @param type why it was sent
 * @param sequence counts the pane's results from 1; a retraction repeats the one it withdraws
 * @param isFinal whether the window has expired, so that nothing can follow. Expiry itself emits
 *     nothing, so with allowed lateness a window may never have a final emission.
 */
public record WindowEmission<K, R>(
    K key, Window window, R result, EmissionType type, long sequence, boolean isFinal) {

  /** The key and window together: the row to upsert or delete in a table of results. */
  public PaneId<K> pane() {
    return new PaneId<>(key, window);
  }
}
