package ministream.source;

import java.util.function.Consumer;

/** Shows each value to the outside world. */
final class SinkOperator<V> extends Operator<V, V> {
  private final Consumer<? super V> action;

  SinkOperator(Consumer<? super V> action, Receiver<V> downstream) {
    super(downstream);
    this.action = action;
  }

  /** Hands the value to the action, and then lets the event go on. */
  @Override
  public void onEvent(V value, long timestamp) {
    // >>> exercise 1.3
    action.accept(value);
    downstream.onEvent(value, timestamp);
    // <<< exercise 1.3
  }
}
