package ministream.window;

import java.util.List;

/** Windows that depend on an event's value: those of {@code SessionWindows.withDynamicGap}. */
public abstract class ValueAssigner<V> extends AssignerWithOperator {
  ValueAssigner() {}

  abstract Window assign(V value, long timestamp);

  /** Always throws, because a timestamp alone does not give the window. */
  @Override
  public List<Window> assign(long timestamp) {
    throw new UnsupportedOperationException(
        this + " need the event's value. A SessionOperator gets an event's window from Claims");
  }
}
