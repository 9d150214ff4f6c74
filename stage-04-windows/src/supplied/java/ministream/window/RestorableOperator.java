package ministream.window;

import java.util.List;

/** An operator whose state is its panes and the markers that it has seen, so it can be saved. */
interface RestorableOperator<K, V, R> {
  /** Every pane that is kept. */
  List<Pane<K, V, R>> allPanes();

  /** Makes and keeps an empty pane. The clocks have been restored already. */
  Pane<K, V, R> addPane(K key, Window window);

  /** Has the trigger asked about this pane from now on. The pane is not due. */
  void awaitTrigger(Pane<K, V, R> pane);
}
