package ministream.window;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import ministream.source.DataStream;
import ministream.source.Event;

/**
 * A complete plan for a windowed job. Give it to {@link Windows#runWindows} to get all that
 * happened, or go on from its {@link #emissions()}, which keeps nothing that it has sent.
 */
public final class WindowResult<K, V, R> {
  private final WindowPlan<K, V, R> plan;

  WindowResult(WindowPlan<K, V, R> plan) {
    this.plan = plan;
  }

  /** The results as a stream. Each has the timestamp {@code end - 1}. */
  public DataStream<WindowEmission<K, R>> emissions() {
    return plan.keyed().stream()
        .transform(next -> new WindowOperator<>(plan, plan.configuration().sideOutput(), next));
  }

  Fired<K, V, R> run(Consumer<? super WindowEmission<K, R>> listener) {
    List<WindowEmission<K, R>> emissions = new ArrayList<>();
    List<Event<V>> late = new ArrayList<>();
    List<Event<V>> unassigned = new ArrayList<>();
    SideOutput<V> sideOutput = plan.configuration().<V>sideOutput().keeping(late, unassigned);

    // The operator is made when the run starts, and is still needed afterwards, for its panes.
    AtomicReference<WindowOperator<K, V, R>> operator = new AtomicReference<>();
    plan.keyed().stream()
        .<WindowEmission<K, R>>transform(
            next -> {
              operator.set(new WindowOperator<>(plan, sideOutput, next));
              return operator.get();
            })
        .sink(emissions::add)
        .sink(listener)
        .run();

    return new Fired<>(
        emissions,
        late,
        unassigned,
        operator.get().pending(),
        operator.get().retainedPanes(),
        plan.configuration().stateMode());
  }
}
