package ministream.commit;

import ministream.source.Barrier;

/**
 * A store whose writes stay hidden until they are committed.
 *
 * @param <T> a transaction
 */
public interface TransactionalSink<V, T> {
  T begin();

  void write(T transaction, V value);

  /** Phase one, at a barrier: makes the writes durable, so that a commit cannot fail for good. */
  void prepare(T transaction, Barrier barrier);

  /** Phase two, once the checkpoint is complete. It may be repeated after a recovery. */
  void commit(T transaction);

  void abort(T transaction);
}
