package ministream.grader.explore.run;

import ministream.grader.explore.timeline.Wording;
import ministream.grader.jvm.protocol.Streaming.Diversion;
import ministream.grader.jvm.protocol.Streaming.Firing;
import ministream.grader.jvm.protocol.Streaming.Output;
import ministream.window.EmissionType;

/** The counts that close a run. */
final class Summary {
  private long events;
  private long firings;
  private long retractions;
  private long late;
  private long unassigned;

  void countEvent() {
    events++;
  }

  void count(Output output) {
    if (output instanceof Firing firing) {
      if (firing.type() == EmissionType.RETRACTION) {
        retractions++;
      } else {
        firings++;
      }
    } else if (output instanceof Diversion diversion) {
      if (diversion.late()) {
        late++;
      } else {
        unassigned++;
      }
    }
  }

  String line(long skipped) {
    String fired = Wording.emissions(firings, retractions);
    return "%s, %s, %s late, %s unassigned, %s skipped"
        .formatted(Wording.counted(events, "event"), fired, late, unassigned, skipped);
  }
}
