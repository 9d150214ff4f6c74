package ministream.window;

import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.Watermark;

/**
 * One run of {@link WindowResult#emissions()}. It stands behind the window operator, and reports on
 * standard error the events that are in no result.
 */
final class StreamedRun<K, V, R> extends Operator<WindowEmission<K, R>, WindowEmission<K, R>> {
  private final RunningOperator<K, V> operator;
  private final boolean takesSnapshots;
  private boolean watermarkCame;
  private boolean fired;
  private long late;
  private long unassigned;

  StreamedRun(WindowResult<K, V, R> job, Receiver<WindowEmission<K, R>> downstream) {
    super(downstream);
    SideOutput<V> sideOutput =
        job.plan().configuration().sideOutputOr(this::dropLate, (value, time) -> unassigned++);
    this.takesSnapshots = job.snapshots().store().isPresent();
    this.watermarkCame = job.snapshots().restoresAWatermark();
    this.operator = RunningOperator.start(job, sideOutput, pane -> {}, this);
  }

  /** Where the job's input goes. */
  Receiver<V> input() {
    return operator.input();
  }

  @Override
  public void onEvent(WindowEmission<K, R> emission, long timestamp) {
    fired = true;
    downstream.onEvent(emission, timestamp);
  }

  @Override
  public void onMarker(Marker marker) {
    if (marker instanceof Watermark) {
      watermarkCame = true;
    }
    downstream.onMarker(marker);
  }

  @Override
  public void onEnd() {
    report(late, "late event", "dropped. To get late events, add onLateEvent(...) to the job.");
    report(
        unassigned, "event", "in no window. To get them, add onUnassignedEvent(...) to the job.");
    // If the job takes snapshots, a later job can restore the open panes and fire them.
    long open = takesSnapshots ? 0 : operator.pendingCount().getAsLong();
    if (open > 0 && !watermarkCame && !fired) {
      throw new IllegalStateException(
          "the input ended without a watermark, so no window fired. Before keyBy, apply"
              + " watermarks(delay), and finalWatermark() to close the last windows");
    }
    report(
        open,
        "pane",
        "still open when the input ended. To fire open panes, apply finalWatermark() before keyBy.");
    downstream.onEnd();
  }

  /** A stream may have no end, so the first late event is reported at once. */
  private void dropLate(V value, long timestamp) {
    if (late++ == 0) {
      System.err.println(
          "ministream: the event %s with timestamp %s is late, and was dropped. Further late events"
                  .formatted(value, timestamp)
              + " are counted. To get late events, add onLateEvent(...) to the job.");
    }
  }

  static void report(long count, String noun, String fate) {
    if (count > 0) {
      System.err.println(
          "ministream: " + count + " " + noun + (count == 1 ? " was " : "s were ") + fate);
    }
  }
}
