package ministream.window;

import java.util.Optional;
import ministream.source.Event;
import ministream.source.Operator;
import ministream.source.Receiver;

/** Stands for a {@link PaneTrigger} in the configuration of one run. */
final class PaneTriggerAdapter<K, V, R> implements Trigger {
  private final PaneTrigger<K, V, R> trigger;
  private Optional<Event<V>> currentEvent = Optional.empty();

  PaneTriggerAdapter(PaneTrigger<K, V, R> trigger) {
    this.trigger = trigger;
  }

  /** A receiver to put before the operator, so that the adapter knows which event is joining. */
  Receiver<V> noteEventsFor(Receiver<V> operator) {
    return new Operator<V, V>(operator) {
      @Override
      public void onEvent(V value, long timestamp) {
        currentEvent = Optional.of(new Event<>(value, timestamp));
        downstream.onEvent(value, timestamp);
        currentEvent = Optional.empty();
      }
    };
  }

  @SuppressWarnings("unchecked") // An adapter is asked only about the panes of its own run.
  boolean shouldFire(Pane<?, ?, ?> pane, PaneStatistics statistics) {
    return trigger.shouldFire(new PaneView<>((Pane<K, V, R>) pane, statistics, currentEvent));
  }

  @Override
  public boolean shouldFire(PaneStatistics pane) {
    throw new UnsupportedOperationException(
        "a PaneTrigger needs the pane itself; ask it with pane.satisfies(trigger, clock)");
  }
}
