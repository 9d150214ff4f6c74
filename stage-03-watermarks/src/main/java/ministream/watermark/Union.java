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
  private final int inputCount;
  private int inputsAtEndOfTime;
  private int idleInputs;
  private int openInputs;
  private boolean reportedIdle;

  Union(List<DataStream<V>> inputs, Receiver<V> downstream) {
    this.downstream = downstream;
    this.merger = new WatermarkMerger(inputs.size());
    this.inputCount = inputs.size();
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

  /** Tells downstream what has changed: the watermark, or that all the inputs are idle. */
  private void report() {
    OptionalLong advanced = merger.advance();
    if (advanced.isPresent()) {
      reportedIdle = false;
      downstream.onMarker(new Watermark(advanced.getAsLong()));
    }
    if (idleInputs == inputCount && !reportedIdle) {
      reportedIdle = true;
      downstream.onMarker(new Idle());
    }
  }

  /** Where one input comes in. */
  private final class Port implements Receiver<V> {
    private final int input;
    private boolean idle;
    private boolean atEndOfTime;

    Port(int input) {
      this.input = input;
    }

    @Override
    public void onEvent(V value, long timestamp) {
      if (!atEndOfTime) {
        setIdle(false);
        merger.wake(input);
      }
      reportedIdle = false;
      downstream.onEvent(value, timestamp);
    }

    @Override
    public void onMarker(Marker marker) {
      if (atEndOfTime && (marker instanceof Watermark || marker instanceof Idle)) {
        return;
      }
      if (marker.equals(Watermark.END)) {
        onEndOfTime();
      } else if (marker instanceof Watermark watermark) {
        setIdle(false);
        merger.onWatermark(input, watermark.time());
        report();
      } else if (marker instanceof Idle) {
        setIdle(true);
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

    /**
     * An input that has reached the end of time counts as idle until all have. As the only one that
     * is not idle it would end time for the whole, though an idle input may still send events.
     */
    private void onEndOfTime() {
      atEndOfTime = true;
      boolean last = ++inputsAtEndOfTime == inputCount;
      setIdle(!last);
      if (last) {
        for (int each = 0; each < inputCount; each++) {
          merger.onWatermark(each, Watermark.END.time());
        }
      } else {
        merger.markIdle(input);
      }
      report();
    }

    /** Keeps the count, since asking the merger would cost a look at every input. */
    private void setIdle(boolean now) {
      if (idle != now) {
        idle = now;
        idleInputs += now ? 1 : -1;
      }
    }
  }
}
