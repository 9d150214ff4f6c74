package ministream.window;

import java.util.List;
import java.util.Optional;

/** Brings a pane from a snapshot of format 1 up to today's format. */
final class FormatOne {
  private FormatOne() {}

  static void upgrade(Pane<?, ?, ?> pane, JobSettings job, List<Long> ticks, Trigger trigger) {
    // Format 1 did not name the aggregator, so the accumulator has to show a change.
    if (!couldHaveMade(job, pane)) {
      JobSettings.requireSame("aggregator", "another one", job.aggregator());
    }
    if (List.of("min", "max").contains(job.aggregator())) {
      pane.accumulator = ((Optional<?>) pane.accumulator).stream().toList();
    }
    if (!job.sessions() && lacksTimer(pane, ticks, trigger)) {
      pane.restartTimer(ticks.isEmpty() ? Long.MIN_VALUE : ticks.get(1));
    }
  }

  private static boolean couldHaveMade(JobSettings job, Pane<?, ?, ?> pane) {
    long values = job.mode().equals("DISCARDING") ? pane.newEvents() : pane.totalEvents();
    return switch (job.aggregator()) {
      case "count" -> pane.accumulator instanceof long[] count && count[0] == values;
      case "sum" -> pane.accumulator instanceof long[];
      case "mean" -> pane.accumulator instanceof double[];
      case "min", "max" -> pane.accumulator instanceof Optional;
      case "items" -> pane.accumulator instanceof List;
      default -> true;
    };
  }

  /**
   * Format 1 could have 0 for a timer that was never started. A timer that did start at 0 needs a
   * tick at 0. Also, its pane has a turn among the waiting panes, or its deadline has not come.
   */
  private static boolean lacksTimer(Pane<?, ?, ?> pane, List<Long> ticks, Trigger trigger) {
    if (pane.timerStart() != 0 || pane.newEvents() == 0) {
      return false;
    }
    if (ticks.isEmpty() || ticks.get(0) > 0 || ticks.get(1) < 0) {
      return true;
    }
    long deadline = trigger.leastWait(pane.newEvents());
    return pane.turn == 0 && deadline > 0 && deadline <= ticks.get(1);
  }
}
