package ministream.window;

import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import ministream.source.Barrier;
import ministream.source.DataStream;

/**
 * A complete plan for a windowed job. Give it to {@link Windows#runWindows} to get all that
 * happened, or go on from its {@link #emissions()}, which keeps nothing that it has sent.
 */
public final class WindowResult<K, V, R> {
  private final WindowPlan<K, V, R> plan;
  private final Optional<PaneTrigger<K, V, R>> paneTrigger;
  private final SnapshotPlan<K, V, R> snapshots;

  WindowResult(WindowPlan<K, V, R> plan) {
    this(plan, Optional.empty(), new SnapshotPlan<>(Optional.empty(), Optional.empty()));
  }

  private WindowResult(
      WindowPlan<K, V, R> plan,
      Optional<PaneTrigger<K, V, R>> paneTrigger,
      SnapshotPlan<K, V, R> snapshots) {
    this.plan = plan;
    this.paneTrigger = paneTrigger;
    this.snapshots = snapshots;
    if (plan.assigner() instanceof AssignerWithOperator windows) {
      windows.check(this);
    }
    boolean canFireTwice = firesEarly() || plan.configuration().allowedLateness() > 0;
    if (canFireTwice && !plan.configuration().namesMode()) {
      throw new IllegalArgumentException(
          "a pane of this aggregate can fire more than once, and its configuration names no state"
              + " mode. Add stateMode(ACCUMULATING) for results that each cover all values so far,"
              + " or stateMode(DISCARDING) for results that each cover only the new values");
    }
  }

  /**
   * The results as a stream. Each has the timestamp {@code end - 1}. Events that no callback takes,
   * and panes that are open when the input ends, are reported on standard error.
   */
  public DataStream<WindowEmission<K, R>> emissions() {
    return plan.keyed().stream()
        .transform(downstream -> new StreamedRun<>(this, downstream).input());
  }

  /** The same job, with this as its callback for events whose windows have all expired. */
  public WindowResult<K, V, R> onLateEvent(ObjLongConsumer<? super V> callback) {
    return with(plan.configuration().<V>toBuilder().onLateEvent(callback));
  }

  /** The same job, with this as its callback for events that lie in a gap between windows. */
  public WindowResult<K, V, R> onUnassignedEvent(ObjLongConsumer<? super V> callback) {
    return with(plan.configuration().<V>toBuilder().onUnassignedEvent(callback));
  }

  /** The same job with a trigger that sees the key, the event and the result so far. */
  public WindowResult<K, V, R> triggeredBy(PaneTrigger<K, V, R> trigger) {
    Objects.requireNonNull(trigger, "trigger");
    if (firesEarly()) {
      throw new IllegalStateException(
          "the trigger is already set; ask it from yours with holdsFor(pane)");
    }
    return new WindowResult<>(plan, Optional.of(trigger), snapshots);
  }

  /**
   * The same job, which also takes a snapshot of its windows at each {@link Barrier}.
   *
   * @param store gets the snapshot's bytes and the barrier's id
   */
  public WindowResult<K, V, R> withSnapshots(SnapshotFormat format, ObjLongConsumer<byte[]> store) {
    return new WindowResult<>(plan, paneTrigger, snapshots.savingTo(format, store));
  }

  /**
   * The same job, each run of which starts from a snapshot. Feed it what followed the barrier.
   *
   * @throws IllegalArgumentException if the bytes are damaged, or come from a job with other
   *     windows, allowed lateness, state mode or built-in aggregator
   */
  public WindowResult<K, V, R> restoredFrom(SnapshotFormat format, byte[] snapshot) {
    return new WindowResult<>(plan, paneTrigger, snapshots.startingFrom(format, snapshot, plan));
  }

  WindowPlan<K, V, R> plan() {
    return plan;
  }

  Optional<PaneTrigger<K, V, R>> paneTrigger() {
    return paneTrigger;
  }

  SnapshotPlan<K, V, R> snapshots() {
    return snapshots;
  }

  boolean firesEarly() {
    return paneTrigger.isPresent() || plan.configuration().hasTrigger();
  }

  private WindowResult<K, V, R> with(WindowConfiguration.Builder<V> configuration) {
    return new WindowResult<>(plan.with(configuration.build()), paneTrigger, snapshots);
  }
}
