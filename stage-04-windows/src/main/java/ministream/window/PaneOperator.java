package ministream.window;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.StreamException;
import ministream.source.Tick;
import ministream.source.Watermark;

/** What every kind of window does alike. A subclass decides where an event's value is kept. */
abstract class PaneOperator<K, V, R> extends Operator<V, WindowEmission<K, R>> {
  final WindowPlan<K, V, R> plan;
  final Comparator<Pane<K, V, R>> firingOrder;
  final WindowClock clock;
  final Emitter<K, V, R> emitter;
  final SideOutput<V> sideOutput;

  PaneOperator(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Receiver<WindowEmission<K, R>> downstream) {
    super(downstream);
    WindowConfiguration<? super V> configuration = plan.configuration();
    this.plan = plan;
    this.firingOrder = plan.firingOrder();
    this.clock = new WindowClock(configuration.allowedLateness());
    this.emitter = new Emitter<>(configuration.stateMode(), plan.onTimeType(), clock, downstream);
    this.sideOutput = sideOutput;
  }

  /** What a marker causes goes out first, so that it is still in time for a window downstream. */
  @Override
  public final void onMarker(Marker marker) {
    advanceClocks(marker);
    downstream.onMarker(marker);
  }

  /** Lets a watermark move event time, or a tick processing time. */
  public final void advanceClocks(Marker marker) {
    if (marker instanceof Watermark watermark && clock.advanceTo(watermark.time())) {
      onWatermarkAdvanced();
    } else if (marker instanceof Tick tick) {
      onTick(tick.now());
    }
  }

  abstract void onWatermarkAdvanced();

  void onTick(long now) {}

  /** Names every pane that is kept, due or not. */
  abstract Stream<PaneId<K>> keptPanes();

  final Stream<PaneId<K>> openPanes() {
    return keptPanes().filter(pane -> !clock.isDue(pane.window()));
  }

  /** The panes that are not yet due, in firing order. */
  final List<PaneId<K>> pending() {
    return plan.inFiringOrder(openPanes());
  }

  final int retainedPanes() {
    return Math.toIntExact(keptPanes().count());
  }

  /** Runs a call of the side output, and puts the event's place on an exception from it. */
  final void reportEvent(K key, Supplier<String> place, Runnable call) {
    try {
      call.run();
    } catch (RuntimeException e) {
      throw new StreamException("key " + key + ", " + place.get(), e);
    }
  }
}
