package ministream.window;

import java.util.function.Consumer;
import ministream.source.Receiver;

/**
 * Windows that are run by an operator of their own, which merges accumulators: sessions and slices.
 * Their files are optional in a workspace, so the rest of the stage knows them only by this class.
 * It is public because Java infers it as the type of an expression that mixes such windows.
 */
public abstract class AssignerWithOperator implements NamedAssigner {
  AssignerWithOperator() {}

  /** Refuses a job that the operator cannot run. */
  void check(WindowResult<?, ?, ?> job) {
    if (!(job.plan().aggregator() instanceof MergingAggregator)) {
      throw new IllegalArgumentException(
          this + " need a MergingAggregator; make yours with MergingAggregator.of(...)");
    }
  }

  /**
   * Makes the operator for one run.
   *
   * @param mergedAway is told of each pane that has become part of a larger one
   */
  abstract <K, V, R> RunningOperator<K, V> start(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Consumer<PaneId<K>> mergedAway,
      Receiver<WindowEmission<K, R>> downstream);
}
