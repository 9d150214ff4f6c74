package ministream.window;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import ministream.source.Millis;

/**
 * The trigger, state mode and allowed lateness of a window. It is immutable. The defaults are the
 * event-time trigger, {@link StateMode#DISCARDING} and no allowed lateness.
 *
 * @param <V> the values that its callbacks take
 */
public final class WindowConfiguration<V> {
  private final Trigger trigger;
  private final StateMode stateMode;
  private final long allowedLateness;
  private final ObjLongConsumer<? super V> onLateEvent;
  private final ObjLongConsumer<? super V> onUnassignedEvent;

  private WindowConfiguration(Builder<V> builder) {
    this.trigger = builder.trigger.orElse(Trigger.eventTime());
    this.stateMode = builder.stateMode;
    this.allowedLateness = builder.allowedLateness;
    this.onLateEvent = builder.onLateEvent;
    this.onUnassignedEvent = builder.onUnassignedEvent;
  }

  /** Starts from the defaults. */
  public static <V> Builder<V> builder() {
    return new Builder<>();
  }

  public Trigger trigger() {
    return trigger;
  }

  public StateMode stateMode() {
    return stateMode;
  }

  public long allowedLateness() {
    return allowedLateness;
  }

  <T extends V> SideOutput<T> sideOutput() {
    return new SideOutput<>(onLateEvent, onUnassignedEvent);
  }

  WindowConfiguration<V> with(Trigger other) {
    return WindowConfiguration.<V>builder()
        .trigger(other)
        .stateMode(stateMode)
        .allowedLateness(allowedLateness)
        .onLateEvent(onLateEvent)
        .onUnassignedEvent(onUnassignedEvent)
        .build();
  }

  /** Collects the settings, and refuses at once any that makes no sense. */
  public static final class Builder<V> {
    private Optional<Trigger> trigger = Optional.empty();
    private StateMode stateMode = StateMode.DISCARDING;
    private long allowedLateness;
    private ObjLongConsumer<? super V> onLateEvent = (value, timestamp) -> {};
    private ObjLongConsumer<? super V> onUnassignedEvent = (value, timestamp) -> {};

    private Builder() {}

    /** Sets the trigger. A second one is refused, as it could mean "instead", "or" or "and". */
    public Builder<V> trigger(Trigger trigger) {
      Objects.requireNonNull(trigger, "trigger");
      if (this.trigger.isPresent()) {
        throw new IllegalStateException(
            "the trigger is already set; combine triggers with or(...) or and(...)");
      }
      this.trigger = Optional.of(trigger);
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

    /**
     * Another name for {@link #processingTimeTrigger(long)}: early results, then the on-time one.
     */
    public Builder<V> earlyTrigger(long interval) {
      return processingTimeTrigger(interval);
    }

    /** Another name for {@link #processingTimeTrigger(Duration)}. */
    public Builder<V> earlyTrigger(Duration interval) {
      return processingTimeTrigger(interval);
    }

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

    public WindowConfiguration<V> build() {
      return new WindowConfiguration<>(this);
    }
  }
}
