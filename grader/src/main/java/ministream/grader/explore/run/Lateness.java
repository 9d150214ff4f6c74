package ministream.grader.explore.run;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import ministream.grader.explore.eventfile.FileEvent;
import ministream.grader.explore.timeline.Wording;
import ministream.grader.io.Durations;
import ministream.tests.scenario.Job;

/** Works out why rows were late and what would have kept them, in bounded memory. */
final class Lateness {
  /** Delays are rounded up to four digits, so that there are few different ones to count. */
  private static final MathContext BUCKET = new MathContext(4, RoundingMode.CEILING);

  /** A time that is this many windows ahead of its neighbours is probably a mistake. */
  private static final int FAR_IN_WINDOWS = 10;

  /** If later rows reach that time too, the row is blamed only if it made this many rows late. */
  private static final int FEWEST_MADE_LATE = 3;

  private final Job job;
  private final long delay;
  private final NavigableMap<Long, Long> rowsByDelay = new TreeMap<>();
  private long longestDelay;
  private long events;
  private long late;
  private long firstLine;
  private long previousTime;
  private long stepsForward;
  private long stepsBack;

  /** The row with the largest time so far. */
  private Leader leader = new Leader(0, Long.MIN_VALUE);

  /** Of all the rows that have led, the one that made most others late. */
  private Leader worst = leader;

  /** The largest time without the leader. It means something from the second event on. */
  private long runnerUp = Long.MIN_VALUE;

  private static final class Leader {
    final long line;
    final long time;

    /** How far it was ahead of all others when the next row came. */
    long lead = -1;

    /** The late rows that would have been in time without it. */
    long madeLate;

    Leader(long line, long time) {
      this.line = line;
      this.time = time;
    }
  }

  Lateness(Job job, long delay) {
    this.job = job;
    this.delay = delay;
  }

  /** Takes every event, in order. */
  void observe(FileEvent event) {
    if (events++ == 0) {
      firstLine = event.line();
    } else {
      stepsForward += event.time() > previousTime ? 1 : 0;
      stepsBack += event.time() < previousTime ? 1 : 0;
    }
    previousTime = event.time();
    if (event.time() > leader.time) {
      runnerUp = leader.time;
      leader = new Leader(event.line(), event.time());
    } else {
      runnerUp = Math.max(runnerUp, event.time());
      leader.lead = leader.lead < 0 ? leader.time - runnerUp : leader.lead;
    }
  }

  /** Takes the latest event again, if it was late. */
  void wasLate(FileEvent event) {
    long expiry = job.expiryOf(job.layout().lastEnd(event.time()));
    if (leader.time - delay < expiry) {
      return; // Only a faulty engine calls this row late, and no delay would mend that.
    }
    long needed = leader.time - expiry + 1;
    late++;
    longestDelay = Math.max(longestDelay, needed);
    rowsByDelay.merge(BigDecimal.valueOf(needed).round(BUCKET).longValue(), 1L, Long::sum);
    if (runnerUp < expiry + delay) {
      leader.madeLate++;
      worst = leader.madeLate > worst.madeLate ? leader : worst;
    }
  }

  /** Sentences for the summary. There are none if no row was late. */
  List<String> advice(LongFunction<String> time) {
    if (runsBackwards()) {
      return List.of(
          "The file runs backwards, with the newest row first. That is why its rows are late."
              + " To reverse it, pipe it through this command into de run -",
          "  awk 'NR < %1$s {print} {row[NR] = $0} END {for (n = NR; n >= %1$s; n--) print row[n]}'"
              .formatted(firstLine));
    }
    List<String> advice = new ArrayList<>();
    if (late > 0 && longestDelay <= Durations.LONGEST) {
      String most = delayThatLoses(late / 100);
      String all = delayThatLoses(0);
      String rest = most.equals(all) ? "in fact" : "--delay " + all;
      advice.add(
          "--delay %s would have kept 99%% of the late rows, and %s all of them."
              .formatted(most, rest));
      String ofAllEvents = delayThatLoses(events / 100);
      if (late > events / 100 && !ofAllEvents.equals(most)) {
        advice.add("For 99% of all events, --delay " + ofAllEvents + " is enough.");
      }
    }
    if (isFarAhead(worst)) {
      advice.add(
          ("Line %s has the time %s, far ahead of the rows around it. That row alone made %s late:"
                  + " a watermark never moves back. Is its time a mistake?")
              .formatted(
                  worst.line, time.apply(worst.time), Wording.counted(worst.madeLate, "row")));
    }
    return advice;
  }

  /** Whether most steps go back in time. In a file that is only shuffled, half go forward. */
  private boolean runsBackwards() {
    return stepsBack > 2 * stepsForward + 1 && late > 0;
  }

  private boolean isFarAhead(Leader suspect) {
    return suspect.lead / FAR_IN_WINDOWS >= job.layout().size()
        && suspect.madeLate * 2 >= late
        && (suspect.madeLate >= FEWEST_MADE_LATE || leader.equals(suspect));
  }

  /** The least delay that leaves at most so many rows late. */
  private String delayThatLoses(long rows) {
    long needMore = 0;
    for (Map.Entry<Long, Long> bucket : rowsByDelay.descendingMap().entrySet()) {
      needMore += bucket.getValue();
      if (needMore > rows) {
        return Durations.write(Math.min(bucket.getKey(), longestDelay));
      }
    }
    return Durations.write(delay);
  }
}
