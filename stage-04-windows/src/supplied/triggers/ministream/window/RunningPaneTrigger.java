package ministream.window;

import java.util.Optional;
import ministream.source.Event;
import ministream.source.Operator;
import ministream.source.Receiver;

/** A {@link PaneTrigger} during one run. It knows which event is joining, as a pane does not. */
final class RunningPaneTrigger<K, V, R> implements Trigger {
  private final PaneTrigger<K, V, R> trigger;
  private Optional<Event<V>> joining = Optional.empty();

  RunningPaneTrigger(PaneTrigger<K, V, R> trigger) {
    this.trigger = trigger;
  }

  /** A receiver that notes each event, and passes it on to the operator. */
  Receiver<V> before(Receiver<V> operator) {
    return new Operator<V, V>(operator) {
      @Override
      public void onEvent(V value, long timestamp) {
        joining = Optional.of(new Event<>(value, timestamp));
        downstream.onEvent(value, timestamp);
        joining = Optional.empty();
      }
    };
  }

  @Override
  @SuppressWarnings("unchecked") // It is asked only about the panes of its own run.
  public boolean holdsFor(PaneView<?, ?, ?> pane) {
    return trigger.shouldFire(((PaneView<K, V, R>) pane).with(joining));
  }

  @Override
  public boolean shouldFire(PaneStatistics pane) {
    throw new UnsupportedOperationException(
        "a PaneTrigger needs the pane itself; ask it with pane.satisfies(trigger, clock)");
  }
}
