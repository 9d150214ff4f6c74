package ministream.window;

import java.util.List;

/** A {@link RestorableOperator} that only names the methods of its parts which do the work. */
interface RestorableByHooks<K, V, R> extends RestorableOperator<K, V, R> {
  SnapshotHooks<K, V, R> snapshotHooks();

  @Override
  default List<Pane<K, V, R>> allPanes() {
    return List.copyOf(snapshotHooks().allPanes().get());
  }

  @Override
  default Pane<K, V, R> addPane(K key, Window window) {
    return snapshotHooks().addPane().apply(key, window);
  }

  @Override
  default void awaitTrigger(Pane<K, V, R> pane) {
    snapshotHooks().awaitTrigger().ifPresent(hook -> hook.accept(pane));
  }
}
