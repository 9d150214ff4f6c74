package ministream.window;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import ministream.source.Barrier;
import ministream.source.DataStream;
import ministream.source.Event;
import ministream.source.Receiver;

/**
 * A complete plan for a windowed job. Give it to {@link Windows#runWindows} to get all that
 * happened, or go on from its {@link #emissions()}, which keeps nothing that it has sent.
 */
public final class WindowResult<K, V, R> {
  private final WindowPlan<K, V, R> plan;
  private final Optional<PaneTrigger<K, V, R>> paneTrigger;
  private final SnapshotPlan<K, R> snapshots;

  WindowResult(WindowPlan<K, V, R> plan) {
    this(plan, Optional.empty(), SnapshotPlan.none());
  }

  private WindowResult(
      WindowPlan<K, V, R> plan,
      Optional<PaneTrigger<K, V, R>> paneTrigger,
      SnapshotPlan<K, R> snapshots) {
    this.plan = plan;
    this.paneTrigger = paneTrigger;
    this.snapshots = snapshots;
    if (plan.assigner() instanceof AssignerWithOperator windows) {
      windows.check(
          paneTrigger.map(PaneTriggerAdapter::new).map(plan::with).orElse(plan),
          snapshots.isUsed());
    }
  }

  /** The results as a stream. Each has the timestamp {@code end - 1}. */
  public DataStream<WindowEmission<K, R>> emissions() {
    return plan.keyed().stream()
        .transform(next -> start(plan.configuration().sideOutput(), pane -> {}, next).input());
  }

  /** The same job with a trigger that sees the key, the event and the result so far. */
  public WindowResult<K, V, R> triggeredBy(PaneTrigger<K, V, R> trigger) {
    Objects.requireNonNull(trigger, "trigger");
    if (paneTrigger.isPresent() || !plan.configuration().trigger().equals(Trigger.eventTime())) {
      throw new IllegalStateException(
          "the trigger is already set; ask it from yours with shouldFire(pane.statistics())");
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
   *     windows, allowed lateness or state mode
   */
  public WindowResult<K, V, R> restoredFrom(SnapshotFormat format, byte[] snapshot) {
    return new WindowResult<>(plan, paneTrigger, snapshots.startingFrom(format, snapshot, plan));
  }

  Fired<K, V, R> run(Consumer<? super WindowEmission<K, R>> listener) {
    List<WindowEmission<K, R>> emissions = new ArrayList<>();
    List<Event<V>> late = new ArrayList<>();
    List<Event<V>> unassigned = new ArrayList<>();
    Set<PaneId<K>> mergedAway = new HashSet<>();
    SideOutput<V> sideOutput = plan.configuration().<V>sideOutput().keeping(late, unassigned);

    // The operator is made when the run starts, and is still needed afterwards, for its panes.
    AtomicReference<RunningOperator<K, V>> operator = new AtomicReference<>();
    plan.keyed().stream()
        .<WindowEmission<K, R>>transform(
            next -> {
              operator.set(start(sideOutput, mergedAway::add, next));
              return operator.get().input();
            })
        .sink(emissions::add)
        .sink(listener)
        .run();

    return new Fired<>(
        emissions,
        late,
        unassigned,
        operator.get().pending().get(),
        mergedAway,
        operator.get().retainedPanes().getAsInt(),
        plan.configuration().stateMode());
  }

  private RunningOperator<K, V> start(
      SideOutput<V> sideOutput,
      Consumer<PaneId<K>> mergedAway,
      Receiver<WindowEmission<K, R>> downstream) {
    RestoreGate gate = new RestoreGate(snapshots.origin().isEmpty());
    var adapter = paneTrigger.map(gate::beforePaneTrigger).map(PaneTriggerAdapter::new);
    WindowPlan<K, V, R> thisRun =
        adapter
            .map(plan::with)
            .orElse(plan.with(gate.beforeTrigger(plan.configuration().trigger())));
    RunningOperator<K, V> operator =
        snapshots.around(
            thisRun,
            RunningOperator.start(
                thisRun, sideOutput, mergedAway, gate.beforeReceiver(downstream)));
    gate.open();
    return adapter.map(it -> operator.behind(it.noteEventsFor(operator.input()))).orElse(operator);
  }
}
