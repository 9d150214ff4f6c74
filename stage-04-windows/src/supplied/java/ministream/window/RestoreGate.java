package ministream.window;

import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;

/**
 * Keeps the steps of a restore from the user's code. Until it is opened, the job's trigger is not
 * asked and no marker goes downstream.
 */
final class RestoreGate {
  private boolean open;

  /** A trigger that is asked only once the gate is open. */
  record GatedTrigger(RestoreGate gate, Trigger trigger) implements Trigger {
    @Override
    public boolean shouldFire(PaneStatistics pane) {
      return gate.open && trigger.shouldFire(pane);
    }
  }

  /** A run that restores nothing has a gate that is open from the start, and wraps nothing. */
  RestoreGate(boolean open) {
    this.open = open;
  }

  void open() {
    open = true;
  }

  /** The event-time trigger stays as it is: operators recognise it, and never ask it. */
  Trigger beforeTrigger(Trigger trigger) {
    return open || trigger.equals(Trigger.eventTime()) ? trigger : new GatedTrigger(this, trigger);
  }

  <K, V, R> PaneTrigger<K, V, R> beforePaneTrigger(PaneTrigger<K, V, R> trigger) {
    return open ? trigger : pane -> open && trigger.shouldFire(pane);
  }

  <T> Receiver<T> beforeReceiver(Receiver<T> receiver) {
    if (open) {
      return receiver;
    }
    return new Operator<T, T>(receiver) {
      @Override
      public void onEvent(T value, long timestamp) {
        downstream.onEvent(value, timestamp);
      }

      @Override
      public void onMarker(Marker marker) {
        if (open) {
          downstream.onMarker(marker);
        }
      }
    };
  }
}
