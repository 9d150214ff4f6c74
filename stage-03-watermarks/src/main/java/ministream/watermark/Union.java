package ministream.watermark;

import java.util.ArrayDeque;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;
import ministream.source.Cursor;
import ministream.source.DataStream;
import ministream.source.Idle;
import ministream.source.Marker;
import ministream.source.Receiver;
import ministream.source.Watermark;

/** A running union. Its inputs take turns, and a {@link WatermarkMerger} keeps its event time. */
final class Union<V> implements Cursor {
  private final Receiver<V> downstream;
  private final WatermarkMerger merger;
  private final Queue<Cursor> turns = new ArrayDeque<>();
  private int openInputs;
  private boolean reportedIdle;

  Union(List<DataStream<V>> inputs, Receiver<V> downstream) {
    this.downstream = downstream;
    this.merger = new WatermarkMerger(inputs.size());
    this.openInputs = inputs.size();
    for (int input = 0; input < inputs.size(); input++) {
      turns.add(inputs.get(input).open(new Port(input)));
    }
  }

  @Override
  public boolean advance() {
    while (!turns.isEmpty()) {
      Cursor cursor = turns.remove();
      if (cursor.advance()) {
        turns.add(cursor);
        return true;
      }
    }
    return false;
  }

  /** Tells downstream what has changed: the watermark, or that all the inputs have gone quiet. */
  private void report() {
    OptionalLong advanced = merger.advance();
    if (advanced.isPresent()) {
      reportedIdle = false;
      downstream.onMarker(new Watermark(advanced.getAsLong()));
    }
    if (merger.allIdle() && !reportedIdle) {
      reportedIdle = true;
      downstream.onMarker(new Idle());
    }
  }

  /** Where one input comes in. */
  private final class Port implements Receiver<V> {
    private final int input;

    Port(int input) {
      this.input = input;
    }

    @Override
    public void onEvent(V value, long timestamp) {
      merger.wake(input);
      reportedIdle = false;
      downstream.onEvent(value, timestamp);
    }

    @Override
    public void onMarker(Marker marker) {
      if (marker instanceof Watermark watermark) {
        merger.onWatermark(input, watermark.time());
        report();
      } else if (marker instanceof Idle) {
        merger.markIdle(input);
        report();
      } else {
        downstream.onMarker(marker);
      }
    }

    @Override
    public void onEnd() {
      openInputs--;
      if (openInputs == 0) {
        downstream.onEnd();
      }
    }
  }
}
