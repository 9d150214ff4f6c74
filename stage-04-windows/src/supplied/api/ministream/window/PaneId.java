package ministream.window;

/** Names a pane: one key in one window. */
public record PaneId<K>(K key, Window window) {
  @Override
  public String toString() {
    return key + " " + window;
  }
}
