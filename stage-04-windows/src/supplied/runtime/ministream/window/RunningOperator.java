package ministream.window;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import ministream.source.Receiver;

/**
 * The operator of one run: where its input goes, and what it can be asked when the input ends. An
 * operator that is written from scratch implements no interface, so its methods are held as values.
 */
record RunningOperator<K, V>(
    Receiver<V> input,
    Supplier<List<PaneId<K>>> pending,
    LongSupplier pendingCount,
    IntSupplier retainedPanes) {

  RunningOperator(Receiver<V> input, Supplier<List<PaneId<K>>> pending, IntSupplier retainedPanes) {
    this(input, pending, () -> pending.get().size(), retainedPanes);
  }

  /** Makes a job's operator, and what its snapshots and its {@link PaneTrigger} put before that. */
  static <K, V, R> RunningOperator<K, V> start(
      WindowResult<K, V, R> job,
      SideOutput<V> sideOutput,
      Consumer<PaneId<K>> mergedAway,
      Receiver<WindowEmission<K, R>> downstream) {
    var trigger = job.paneTrigger().map(RunningPaneTrigger::new);
    var configuration = job.plan().configuration().<V>toBuilder();
    trigger.ifPresent(configuration::trigger);
    WindowPlan<K, V, R> plan = job.plan().with(configuration.build());

    RunningOperator<K, V> operator =
        plan.assigner() instanceof AssignerWithOperator windows
            ? windows.start(plan, sideOutput, mergedAway, downstream)
            : of(new WindowOperator<>(plan, sideOutput, downstream));
    Receiver<V> restored = job.snapshots().before(operator.input, plan);
    Receiver<V> input = trigger.map(own -> own.before(restored)).orElse(restored);
    return new RunningOperator<>(
        input, operator.pending, operator.pendingCount, operator.retainedPanes);
  }

  private static <K, V> RunningOperator<K, V> of(WindowOperator<K, V, ?> operator) {
    return new RunningOperator<>(operator, operator::pending, operator::retainedPanes);
  }
}
