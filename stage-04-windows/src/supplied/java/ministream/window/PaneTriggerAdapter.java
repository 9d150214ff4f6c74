package ministream.window;

import java.util.Optional;
import ministream.source.Event;
import ministream.source.Operator;
import ministream.source.Receiver;

/** A {@link PaneTrigger} as the {@link Trigger} of one run. */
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

  /** The view has the statistics and the event, but no key and no result. */
  @Override
  public boolean shouldFire(PaneStatistics statistics) {
    return trigger.shouldFire(new PaneView<>(Optional.empty(), statistics, currentEvent));
  }

  /** The view has everything. */
  @SuppressWarnings("unchecked") // An adapter is asked only about the panes of its own run.
  boolean shouldFire(Pane<?, ?, ?> pane, PaneStatistics statistics) {
    return trigger.shouldFire(
        new PaneView<>(Optional.of((Pane<K, V, R>) pane), statistics, currentEvent));
  }
}
