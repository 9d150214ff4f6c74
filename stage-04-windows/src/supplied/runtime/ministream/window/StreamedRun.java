package ministream.window;

import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.Watermark;

/**
 * One run of {@link WindowResult#emissions()}. Only results go downstream, so it reports on
 * standard error each kind of event that is in no result.
 */
final class StreamedRun<K, V, R> implements Receiver<V> {
  private final RunningOperator<K, V> operator;
  private final Receiver<V> input;
  private final boolean takesSnapshots;
  private boolean eventCame;
  private boolean watermarkCame;
  private boolean fired;
  private long late;
  private long unassigned;

  StreamedRun(WindowResult<K, V, R> job, Receiver<WindowEmission<K, R>> downstream) {
    SideOutput<V> sideOutput =
        job.plan().configuration().sideOutputOr(this::dropLate, (value, time) -> unassigned++);
    var output = job.firesEarly() ? notingFirings(downstream) : downstream;
    this.operator = RunningOperator.start(job, sideOutput, pane -> {}, output);
    this.input = operator.input();
    this.takesSnapshots = job.snapshots().store().isPresent();
    this.watermarkCame = job.snapshots().restoresAWatermark();
  }

  @Override
  public void onEvent(V value, long timestamp) {
    eventCame = true;
    input.onEvent(value, timestamp);
  }

  @Override
  public void onMarker(Marker marker) {
    if (!watermarkCame) {
      watermarkCame = marker instanceof Watermark;
    }
    input.onMarker(marker);
  }

  @Override
  public void onEnd() {
    report(late, "late event", "dropped. To get late events, add onLateEvent(...) to the job.");
    report(
        unassigned, "event", "in no window. To get them, add onUnassignedEvent(...) to the job.");
    if (!takesSnapshots) { // Otherwise a later job may restore the open panes, and fire them.
      if (eventCame && !watermarkCame && !fired) {
        throw new IllegalStateException(
            "the input ended without a watermark, so no window fired. Before keyBy, apply"
                + " watermarks(delay), and finalWatermark() to close the last windows");
      }
      report(
          operator.pendingCount().getAsLong(),
          "pane",
          "still open when the input ended. To fire open panes, apply finalWatermark() before keyBy.");
    }
    input.onEnd();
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

  /** A trigger can fire a pane though no watermark has come. */
  private <T> Receiver<T> notingFirings(Receiver<T> next) {
    return new Operator<T, T>(next) {
      @Override
      public void onEvent(T emission, long timestamp) {
        fired = true;
        downstream.onEvent(emission, timestamp);
      }
    };
  }
}
