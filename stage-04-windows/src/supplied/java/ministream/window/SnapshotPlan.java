package ministream.window;

import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/**
 * Whether a job takes snapshots, and whether it starts from one.
 *
 * @param store gets each snapshot and its barrier's id
 * @param origin reads the snapshot anew for each run, since a run changes its accumulators
 */
record SnapshotPlan<K, R>(
    Optional<ObjLongConsumer<WindowSnapshot<K, R>>> store,
    Optional<Supplier<WindowSnapshot<K, R>>> origin) {

  static <K, R> SnapshotPlan<K, R> none() {
    return new SnapshotPlan<>(Optional.empty(), Optional.empty());
  }

  SnapshotPlan<K, R> savingTo(SnapshotFormat format, ObjLongConsumer<byte[]> bytesStore) {
    Objects.requireNonNull(format, "format");
    Objects.requireNonNull(bytesStore, "store");
    return new SnapshotPlan<>(
        Optional.of((snapshot, id) -> bytesStore.accept(snapshot.toBytes(format), id)), origin);
  }

  SnapshotPlan<K, R> startingFrom(SnapshotFormat format, byte[] snapshot, WindowPlan<K, ?, R> job) {
    Objects.requireNonNull(format, "format");
    byte[] bytes = Objects.requireNonNull(snapshot, "snapshot").clone();
    Supplier<WindowSnapshot<K, R>> reader = () -> WindowSnapshot.fromBytes(bytes, format);
    WindowSnapshot<K, R> trial = reader.get();
    trial.settings().requireSameAs(job);
    trial
        .panes()
        .get()
        .forEach(pane -> {}); // So that a class which the format lacks is refused now.
    return new SnapshotPlan<>(store, Optional.of(reader));
  }

  boolean isUsed() {
    return store.isPresent() || origin.isPresent();
  }

  /** The new operator, restored and with a {@link SnapshotOperator} before it, if need be. */
  <V> RunningOperator<K, V> around(WindowPlan<K, V, R> job, RunningOperator<K, V> operator) {
    if (!isUsed()) {
      return operator;
    }
    var front = new SnapshotOperator<>(job, operator.input(), store.orElse((snapshot, id) -> {}));
    origin.ifPresent(snapshot -> front.restore(snapshot.get()));
    return operator.behind(front);
  }
}
