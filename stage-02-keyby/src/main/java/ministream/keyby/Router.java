package ministream.keyby;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;

/** Decides which worker sees what. */
final class Router<K, V, R> extends Operator<V, R> {
  private final Function<V, K> keyOf;
  private final ToIntFunction<? super K> hash;
  private final List<Receiver<Keyed<K, V>>> workers;

  Router(
      Function<V, K> keyOf,
      ToIntFunction<? super K> hash,
      List<Receiver<Keyed<K, V>>> workers,
      Receiver<R> downstream) {
    super(downstream);
    this.keyOf = keyOf;
    this.hash = hash;
    this.workers = workers;
  }

  /** Sends the event, as a {@link Keyed} value, to the one worker that owns its key. */
  @Override
  public void onEvent(V value, long timestamp) {
    // >>> exercise 2.2
    K key = keyOf.apply(value);
    // Not Math.abs(hash) % n: the absolute value of Integer.MIN_VALUE is still negative.
    int owner = Math.floorMod(hash.applyAsInt(key), workers.size());
    workers.get(owner).onEvent(new Keyed<>(key, value), timestamp);
    // <<< exercise 2.2
  }

  /** Shows the marker to every worker, in order, and only then passes it downstream. */
  @Override
  public void onMarker(Marker marker) {
    // >>> exercise 2.2
    workers.forEach(worker -> worker.onMarker(marker));
    downstream.onMarker(marker);
    // <<< exercise 2.2
  }

  /** As for a marker: every worker first, then downstream. */
  @Override
  public void onEnd() {
    // >>> exercise 2.2
    workers.forEach(Receiver::onEnd);
    downstream.onEnd();
    // <<< exercise 2.2
  }
}
