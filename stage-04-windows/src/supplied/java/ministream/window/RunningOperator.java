package ministream.window;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import ministream.source.Receiver;

/**
 * The operator of one run, of whichever class, and the two questions that it answers at the end.
 */
record RunningOperator<K, V>(
    Receiver<V> input, Supplier<List<PaneId<K>>> pending, IntSupplier retainedPanes) {

  /** Makes the operator that the plan's windows call for. */
  static <K, V, R> RunningOperator<K, V> start(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Consumer<PaneId<K>> mergedAway,
      Receiver<WindowEmission<K, R>> downstream) {
    if (plan.assigner() instanceof AssignerWithOperator windows) {
      return windows.start(plan, sideOutput, mergedAway, downstream);
    }
    WindowOperator<K, V, R> operator = new WindowOperator<>(plan, sideOutput, downstream);
    return new RunningOperator<>(operator, operator::pending, operator::retainedPanes);
  }

  /** The same operator, fed through a receiver that stands in front of it. */
  RunningOperator<K, V> behind(Receiver<V> front) {
    return new RunningOperator<>(front, pending, retainedPanes);
  }
}
