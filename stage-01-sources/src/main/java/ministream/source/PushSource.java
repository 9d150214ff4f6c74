package ministream.source;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;

/**
 * A source for live input. Build a plan on {@link #stream()}, {@link #start} it, {@link #emit}
 * values as they come, and {@link #stop()}. Results reach the sinks before {@code emit} returns.
 * Call it from one thread at a time.
 */
public final class PushSource<V> {
  private final ToLongFunction<? super V> timestampOf;
  private final Optional<LongSupplier> timeSource;
  private final Inlet<V> inlet = new Inlet<>();
  private boolean delivering;

  private PushSource(ToLongFunction<? super V> timestampOf, Optional<LongSupplier> timeSource) {
    this.timestampOf = Objects.requireNonNull(timestampOf, "timestampOf");
    this.timeSource = timeSource;
  }

  /** A source that knows event time only. */
  public static <V> PushSource<V> create(ToLongFunction<? super V> timestampOf) {
    return new PushSource<>(timestampOf, Optional.empty());
  }

  /** A source that also turns the caller's time, such as the system's, into {@link Tick}s. */
  public static <V> PushSource<V> create(
      ToLongFunction<? super V> timestampOf, LongSupplier timeSource) {
    return new PushSource<>(
        timestampOf, Optional.of(Objects.requireNonNull(timeSource, "timeSource")));
  }

  /** The stream of what will be emitted. */
  public DataStream<V> stream() {
    return DataStream.fromSource(inlet);
  }

  /** Starts a plan that was built on {@link #stream()}, and with it any other source it reads. */
  public void start(DataStream<?> plan) {
    if (inlet.isConnected()) {
      throw new IllegalStateException("the source is already started; stop() it first");
    }
    disconnectOnFailure(plan::feed);
    if (!inlet.isConnected()) {
      throw new IllegalArgumentException("the plan is not built on this source's stream()");
    }
  }

  /** Sends a value as an event. With a time source, a tick goes before it. */
  public void emit(V value) {
    // >>> exercise 1.4
    if (timeSource.isPresent()) {
      tick();
    }
    long timestamp = timestampOf.applyAsLong(value);
    deliver(chain -> chain.onEvent(value, timestamp));
    // <<< exercise 1.4
  }

  /** Sends a marker, such as a watermark of your own. */
  public void mark(Marker marker) {
    Objects.requireNonNull(marker, "marker");
    deliver(chain -> chain.onMarker(marker));
  }

  /** Sends the time as a tick. Call it now and then to get early results from a quiet input. */
  public void tick() {
    if (timeSource.isEmpty()) {
      throw new IllegalStateException("tick() needs a time source; give one to create(...)");
    }
    // >>> exercise 1.4
    mark(new Tick(timeSource.get().getAsLong()));
    // <<< exercise 1.4
  }

  /** Signals the end of the input and disconnects the chain, so that the source can start anew. */
  public void stop() {
    if (!inlet.isConnected()) {
      return; // So a stop() in a finally block never hides the failure that ended the run.
    }
    // >>> exercise 1.4
    deliver(Receiver::onEnd);
    inlet.disconnect();
    // <<< exercise 1.4
  }

  /** Does something to the running chain, or says why that cannot be done now. */
  private void deliver(Consumer<Receiver<V>> delivery) {
    if (!inlet.isConnected()) {
      throw new IllegalStateException(
          "the source is not running: it was never started, was stopped, or its plan failed");
    }
    if (delivering) {
      throw new IllegalStateException("a plan may not push into its own source");
    }
    delivering = true;
    try {
      disconnectOnFailure(() -> inlet.deliver(delivery));
    } finally {
      delivering = false;
    }
  }

  /** An operator that threw may be half-way through an element, so its state cannot be trusted. */
  private void disconnectOnFailure(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | Error e) {
      inlet.disconnect();
      throw e;
    }
  }
}
