package ministream.window;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import ministream.source.Event;
import ministream.source.Receiver;

/** One run of {@link Windows#runWindows}. It keeps all that happens, for {@link Fired} to show. */
final class RecordedRun<K, V, R> {
  final WindowResult<K, V, R> job;
  final List<WindowEmission<K, R>> emissions = new ArrayList<>();
  final List<Event<V>> late = new ArrayList<>();
  final List<Event<V>> unassigned = new ArrayList<>();
  final Set<PaneId<K>> mergedAway = new HashSet<>();
  private RunningOperator<K, V> operator;

  RecordedRun(WindowResult<K, V, R> job) {
    this.job = job;
  }

  Fired<K, V, R> run(Consumer<? super WindowEmission<K, R>> listener) {
    job.plan().keyed().stream().transform(this::start).sink(emissions::add).sink(listener).run();
    return new Fired<>(this, operator.pending().get(), operator.retainedPanes().getAsInt());
  }

  private Receiver<V> start(Receiver<WindowEmission<K, R>> downstream) {
    SideOutput<V> callbacks =
        job.plan().configuration().sideOutputOr((value, time) -> {}, (value, time) -> {});
    SideOutput<V> sideOutput =
        new SideOutput<>(
            (value, timestamp) -> {
              late.add(new Event<>(value, timestamp));
              callbacks.late(value, timestamp);
            },
            (value, timestamp) -> {
              unassigned.add(new Event<>(value, timestamp));
              callbacks.unassigned(value, timestamp);
            });
    operator = RunningOperator.start(job, sideOutput, mergedAway::add, downstream);
    return operator.input();
  }
}
