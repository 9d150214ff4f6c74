package ministream.tests.scenario;

import java.io.Serializable;
import java.util.List;
import ministream.window.StateMode;
import ministream.window.WindowConfiguration;

/** What a scenario runs: the windows and their configuration. */
public record Job(Layout layout, long allowedLateness, StateMode mode, TriggerRule trigger)
    implements Serializable {

  /** The core of stage 4: accumulating, and by event time alone. */
  public static Job of(Layout layout, long allowedLateness) {
    return new Job(layout, allowedLateness, StateMode.ACCUMULATING, TriggerRule.NONE);
  }

  public Job with(StateMode other) {
    return new Job(layout, allowedLateness, other, trigger);
  }

  public Job with(TriggerRule other) {
    return new Job(layout, allowedLateness, mode, other);
  }

  /** The watermark at which a window with this end expires. */
  public long expiryOf(long end) {
    return Math.min(end, Long.MAX_VALUE - allowedLateness) + allowedLateness;
  }

  /** A firing's values as a scenario lists them. Slices lose the arrival order, so they sort. */
  public List<Literal> asListed(List<Literal> values) {
    return layout.sliced() ? values.stream().sorted().toList() : List.copyOf(values);
  }

  /** Slices are for accumulating tumbling or sliding windows without a trigger. */
  public boolean canBeSliced() {
    return (layout.sliding() || layout.kind() == Layout.Kind.TUMBLING)
        && mode == StateMode.ACCUMULATING
        && trigger.equals(TriggerRule.NONE);
  }

  /** A builder with these settings, to which callbacks can be added. */
  public <V> WindowConfiguration.Builder<V> configuration() {
    return WindowConfiguration.<V>builder()
        .allowedLateness(allowedLateness)
        .stateMode(mode)
        .trigger(trigger.build());
  }

  /** The mode's name in a scenario file. */
  public static String nameOf(StateMode mode) {
    return switch (mode) {
      case DISCARDING -> "discarding";
      case ACCUMULATING -> "accumulating";
      case ACCUMULATING_AND_RETRACTING -> "retracting";
    };
  }

  @Override
  public String toString() {
    return layout
        + ", allowed lateness "
        + allowedLateness
        + (mode == StateMode.ACCUMULATING ? "" : ", " + nameOf(mode))
        + (trigger.equals(TriggerRule.NONE) ? "" : ", trigger " + trigger);
  }
}
