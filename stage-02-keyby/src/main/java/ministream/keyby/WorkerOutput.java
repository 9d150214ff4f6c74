package ministream.keyby;

import ministream.source.Marker;
import ministream.source.Receiver;

/** Joins the workers' events. Markers and the end stop here: the {@link Router} sends them once. */
final class WorkerOutput<R> implements Receiver<R> {
  private final Receiver<R> downstream;

  WorkerOutput(Receiver<R> downstream) {
    this.downstream = downstream;
  }

  @Override
  public void onEvent(R value, long timestamp) {
    downstream.onEvent(value, timestamp);
  }

  @Override
  public void onMarker(Marker marker) {}

  @Override
  public void onEnd() {}
}
