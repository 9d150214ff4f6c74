package ministream.window;

/** The result that a pane fired. */
public record Firing<K, R>(K key, Window window, R result) {
  @Override
  public String toString() {
    return key + " " + window + " = " + result;
  }
}
