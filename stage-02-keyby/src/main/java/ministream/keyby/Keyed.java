package ministream.keyby;

/** A value together with its key. */
public record Keyed<K, V>(K key, V value) {
  @Override
  public String toString() {
    return key + "=" + value;
  }
}
