package ministream.window;

import java.time.Duration;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import ministream.source.Millis;

/**
 * The trigger, state mode and allowed lateness of a window. It is immutable. The defaults are the
 * event-time trigger and no allowed lateness.
 *
 * <p>Emissions of items are {@link StateMode#DISCARDING} by default. An aggregate that can fire
 * twice needs its mode named, because a part of a sum looks like the whole.
 *
 * @param <V> the values that its callbacks take
 */
public final class WindowConfiguration<V> {
  /** A copy that nothing else can reach. */
  private final Builder<V> settings;

  private WindowConfiguration(Builder<V> settings) {
    this.settings = settings;
  }

  /** Starts from the defaults. */
  public static <V> Builder<V> builder() {
    return new Builder<>();
  }

  /** The trigger that was set, or else the event-time trigger. */
  public Trigger trigger() {
    return Objects.requireNonNullElse(settings.trigger, Trigger.eventTime());
  }

  /** The mode that was named, or else discarding. */
  public StateMode stateMode() {
    return Objects.requireNonNullElse(settings.stateMode, StateMode.DISCARDING);
  }

  /** For how much event time a window still takes events after it is due. */
  public long allowedLateness() {
    return settings.allowedLateness;
  }

  boolean hasTrigger() {
    return !trigger().equals(Trigger.eventTime());
  }

  boolean namesMode() {
    return settings.stateMode != null;
  }

  /** The side output that calls the callbacks. Where none was set, it calls the one given here. */
  <T extends V> SideOutput<T> sideOutputOr(
      ObjLongConsumer<T> onLate, ObjLongConsumer<T> onUnassigned) {
    return new SideOutput<>(
        settings.onLateEvent == null ? onLate : settings.onLateEvent,
        settings.onUnassignedEvent == null ? onUnassigned : settings.onUnassignedEvent);
  }

  /** A builder with these settings. It takes a trigger in place of the event-time trigger. */
  <T extends V> Builder<T> toBuilder() {
    Builder<T> copy = settings.copy();
    copy.trigger = hasTrigger() ? trigger() : null;
    return copy;
  }

  /** Collects the settings, and refuses at once any that makes no sense. */
  public static final class Builder<V> {
    // Null means that a setting has not been made.
    private Trigger trigger;
    private StateMode stateMode;
    private long allowedLateness;
    private ObjLongConsumer<? super V> onLateEvent;
    private ObjLongConsumer<? super V> onUnassignedEvent;

    private Builder() {}

    /** Sets the trigger. A second one is refused, as it could mean "instead", "or" or "and". */
    public Builder<V> trigger(Trigger trigger) {
      Objects.requireNonNull(trigger, "trigger");
      if (this.trigger != null) {
        throw new IllegalStateException(
            "the trigger is already set; combine triggers with or(...) or and(...)");
      }
      this.trigger = trigger;
      return this;
    }

    /** Short for {@code trigger(count(events))}. */
    public Builder<V> countTrigger(long events) {
      return trigger(Trigger.count(events));
    }

    /** Short for {@code trigger(every(interval))}. */
    public Builder<V> processingTimeTrigger(long interval) {
      return trigger(Trigger.every(interval));
    }

    /** Short for {@code trigger(every(interval))}. */
    public Builder<V> processingTimeTrigger(Duration interval) {
      return trigger(Trigger.every(interval));
    }

    /** Another name for {@link #processingTimeTrigger(long)}. */
    public Builder<V> earlyTrigger(long interval) {
      return processingTimeTrigger(interval);
    }

    /** Another name for {@link #processingTimeTrigger(Duration)}. */
    public Builder<V> earlyTrigger(Duration interval) {
      return processingTimeTrigger(interval);
    }

    /** Says whether a result covers all values so far, or only the new ones. */
    public Builder<V> stateMode(StateMode stateMode) {
      this.stateMode = Objects.requireNonNull(stateMode, "stateMode");
      return this;
    }

    /** For how much event time a window still takes events after it is due. */
    public Builder<V> allowedLateness(long lateness) {
      this.allowedLateness = Require.notNegative(lateness, "allowed lateness");
      return this;
    }

    /** As {@link #allowedLateness(long)}, for timestamps in milliseconds. */
    public Builder<V> allowedLateness(Duration lateness) {
      return allowedLateness(Millis.of(lateness, "allowed lateness"));
    }

    /** Gets the value and timestamp of each event whose windows have all expired. */
    public Builder<V> onLateEvent(ObjLongConsumer<? super V> callback) {
      this.onLateEvent = Objects.requireNonNull(callback, "onLateEvent");
      return this;
    }

    /** Gets the value and timestamp of each event that lies in a gap between windows. */
    public Builder<V> onUnassignedEvent(ObjLongConsumer<? super V> callback) {
      this.onUnassignedEvent = Objects.requireNonNull(callback, "onUnassignedEvent");
      return this;
    }

    /** The configuration. Later calls on this builder do not change it. */
    public WindowConfiguration<V> build() {
      return new WindowConfiguration<>(copy());
    }

    private <T extends V> Builder<T> copy() {
      Builder<T> copy = new Builder<>();
      copy.trigger = trigger;
      copy.stateMode = stateMode;
      copy.allowedLateness = allowedLateness;
      copy.onLateEvent = onLateEvent;
      copy.onUnassignedEvent = onUnassignedEvent;
      return copy;
    }
  }
}
