package ministream.window;

import java.util.List;
import ministream.source.Marker;

/**
 * An operator whose state is its clocks and its panes, so that a snapshot can hold it. A restore
 * calls the last three methods in this order. None of them then sends anything downstream.
 */
interface RestorableOperator<K, V, R> {
  /** Every pane that is kept. */
  List<Pane<K, V, R>> allPanes();

  /** Does what {@code onMarker} does with a watermark or a tick, but does not pass it on. */
  void advanceClocks(Marker marker);

  /** Makes and keeps an empty pane. */
  Pane<K, V, R> addPane(K key, Window window);

  /** Has the trigger asked about this pane from the next element on. The pane is not due. */
  void awaitTrigger(Pane<K, V, R> pane);
}
