package ministream.source;

/** Where a stream comes from. Each run of a plan opens its source anew. */
@FunctionalInterface
public interface Source<V> {
  /** Prepares to feed the receiver. Nothing is sent until the cursor is advanced. */
  Cursor open(Receiver<V> downstream);
}
