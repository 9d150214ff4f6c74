package ministream.window;

import java.time.Duration;
import java.util.Objects;
import ministream.source.Millis;

/**
 * Asks for early results. A pane fires on time and late whatever its trigger says, so no trigger
 * can lose the last events of a window.
 *
 * <p>It is asked after an event joins a pane and at each tick, but only about panes that have new
 * events and are not yet due. One trigger serves all panes, so it should keep no state. To see the
 * key, the event or the result, write a {@link PaneTrigger}.
 */
@FunctionalInterface
public interface Trigger {
  /** Whether the pane should fire now. */
  boolean shouldFire(PaneStatistics pane);

  /** Asks this trigger about a pane, as from inside a {@link PaneTrigger}. */
  default boolean holdsFor(PaneView<?, ?, ?> pane) {
    return shouldFire(pane.statistics());
  }

  /**
   * How much processing time must have elapsed before this trigger can hold for a pane with so many
   * new events. Until then a tick need not ask it. {@code Long.MAX_VALUE} means that only another
   * event can make it hold.
   */
  default long leastWait(long newEvents) {
    return 0;
  }

  /** No early results: the default. */
  static Trigger eventTime() {
    return Triggers.EventTime.INSTANCE;
  }

  /** Fires once a pane has at least this many new events. */
  static Trigger count(long events) {
    return new Triggers.Count(Require.positive(events, "count"));
  }

  /** Fires once this much processing time has passed since the pane last fired, or opened. */
  static Trigger every(long interval) {
    return new Triggers.Every(Require.notNegative(interval, "interval"));
  }

  /** As {@link #every(long)}, for ticks in milliseconds. */
  static Trigger every(Duration interval) {
    return every(Millis.of(interval, "interval"));
  }

  /** Fires when either holds. */
  default Trigger or(Trigger other) {
    return new Triggers.Or(this, Objects.requireNonNull(other, "other"));
  }

  /** Fires when both hold. */
  default Trigger and(Trigger other) {
    return new Triggers.And(this, Objects.requireNonNull(other, "other"));
  }
}
