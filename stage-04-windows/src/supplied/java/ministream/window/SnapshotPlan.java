package ministream.window;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import ministream.source.Receiver;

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
    reader.get().settings().requireSameAs(job);
    return new SnapshotPlan<>(store, Optional.of(reader));
  }

  boolean isUsed() {
    return store.isPresent() || origin.isPresent();
  }

  /** Starts an operator, with a {@link SnapshotOperator} before it if the job needs one. */
  <V> RunningOperator<K, V> around(
      WindowPlan<K, V, R> job,
      Function<Receiver<WindowEmission<K, R>>, RunningOperator<K, V>> start,
      Receiver<WindowEmission<K, R>> downstream) {
    if (!isUsed()) {
      return start.apply(downstream);
    }
    var output = new SnapshotOperator.Output<>(downstream);
    RunningOperator<K, V> operator = start.apply(output);
    var front = new SnapshotOperator<>(job, operator.input(), store.orElse((snapshot, id) -> {}));
    origin.ifPresent(snapshot -> front.restore(snapshot.get()));
    output.open();
    return operator.behind(front);
  }
}
