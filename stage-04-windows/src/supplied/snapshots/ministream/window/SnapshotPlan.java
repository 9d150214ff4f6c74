package ministream.window;

import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import ministream.source.Receiver;

/**
 * Whether a job takes snapshots, and whether it starts from one.
 *
 * @param origin reads the snapshot anew for each run, since a run changes its accumulators
 */
record SnapshotPlan<K, V, R>(
    Optional<Store> store, Optional<Supplier<WindowSnapshot<K, V, R>>> origin) {

  /** Where the bytes of each snapshot go, with its barrier's id. */
  record Store(SnapshotFormat format, ObjLongConsumer<byte[]> target) {}

  SnapshotPlan<K, V, R> savingTo(SnapshotFormat format, ObjLongConsumer<byte[]> target) {
    Objects.requireNonNull(format, "format");
    Objects.requireNonNull(target, "store");
    return new SnapshotPlan<>(Optional.of(new Store(format, target)), origin);
  }

  /** Reads the snapshot through once, so that all that is wrong with it is refused now. */
  SnapshotPlan<K, V, R> startingFrom(
      SnapshotFormat format, byte[] snapshot, WindowPlan<K, V, R> job) {
    Objects.requireNonNull(format, "format");
    byte[] bytes = Objects.requireNonNull(snapshot, "snapshot").clone();
    Supplier<WindowSnapshot<K, V, R>> reader = () -> new WindowSnapshot<>(bytes, format, job);
    reader.get().readPanes((key, window) -> new Pane<>(key, window, job.aggregator()), pane -> {});
    return new SnapshotPlan<>(store, Optional.of(reader));
  }

  boolean isUsed() {
    return store.isPresent() || origin.isPresent();
  }

  boolean restoresAWatermark() {
    return origin.flatMap(snapshot -> snapshot.get().watermark).isPresent();
  }

  /** Restores a new operator and puts a {@link SnapshotOperator} before it, if the job asks. */
  @SuppressWarnings("unchecked") // The operator was made from this job, so it has the job's types.
  Receiver<V> before(Receiver<V> operator, WindowPlan<K, V, R> job) {
    if (!isUsed()) {
      return operator;
    }
    if (!(operator instanceof RestorableOperator)) {
      throw new UnsupportedOperationException(
          "this job cannot take or restore a snapshot: its "
              + operator.getClass().getSimpleName()
              + " does not implement RestorableOperator");
    }
    var front =
        new SnapshotOperator<>(job, store, (RestorableOperator<K, V, R>) operator, operator);
    origin.ifPresent(snapshot -> front.restore(snapshot.get()));
    return front;
  }
}
