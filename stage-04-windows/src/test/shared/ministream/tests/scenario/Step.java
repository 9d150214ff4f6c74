package ministream.tests.scenario;

import java.io.Serializable;

/** One element of a scenario's input. */
public sealed interface Step extends Serializable {
  /** An event. */
  record Arrival(Literal key, long timestamp, Literal value) implements Step {
    @Override
    public String toString() {
      return key + "@" + timestamp + " value " + value;
    }
  }

  /** A watermark. {@code Long.MAX_VALUE} is the end of time. */
  record WatermarkAt(long time) implements Step {
    @Override
    public String toString() {
      return time == Long.MAX_VALUE ? "watermark end" : "watermark " + time;
    }
  }

  /** A tick of processing time. */
  record TickAt(long now) implements Step {
    @Override
    public String toString() {
      return "tick " + now;
    }
  }

  /** The job goes on in a new operator, restored from the bytes of a snapshot. */
  record Restart() implements Step {
    @Override
    public String toString() {
      return "restart";
    }
  }
}
