package ministream.grader.explore.timeline;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;
import ministream.tests.scenario.Job;
import ministream.window.Window;

/**
 * The rules of windows at one watermark, as verdicts and as sentences.
 *
 * @param watermark absent before the first
 */
record Rules(Job job, OptionalLong watermark, Wording words) {
  boolean isDue(long end) {
    return watermark.isPresent() && end <= watermark.getAsLong();
  }

  boolean hasExpired(long end) {
    return isDue(expiryOf(end));
  }

  long expiryOf(long end) {
    return BigInteger.valueOf(end)
        .add(BigInteger.valueOf(job.allowedLateness()))
        .min(BigInteger.valueOf(Long.MAX_VALUE))
        .longValue();
  }

  /** What an event with these windows is: the best that any of them says. */
  Mark verdictOn(List<Window> windows) {
    if (windows.isEmpty()) {
      return Mark.UNASSIGNED;
    }
    long lastEnd = windows.get(windows.size() - 1).end();
    if (hasExpired(lastEnd)) {
      return Mark.LATE;
    }
    return isDue(lastEnd) ? Mark.WITHIN_LATENESS : Mark.IN_TIME;
  }

  String whyLate(Window last) {
    return "late: %s. The window %s has expired, so the event goes to the side output."
        .formatted(expiry(last.end()), nameOf(last));
  }

  /** Why an event that is not late joins this one of its windows, or does not. */
  String whyJoins(Window window) {
    if (hasExpired(window.end())) {
      return "not in %s, which has expired: %s.".formatted(nameOf(window), expiry(window.end()));
    }
    if (isDue(window.end())) {
      return "within the allowed lateness: %s <= %s < %s. The event joins %s, which fires at once."
          .formatted(
              words.time(window.end()), now(), endPlusLateness(window.end()), nameOf(window));
    }
    return "in time: %s. The event joins %s."
        .formatted(
            watermark.isEmpty()
                ? "there is no watermark yet"
                : now() + " < " + words.time(window.end()),
            nameOf(window));
  }

  /** What this watermark does to a window with panes, if it makes it due or expire. */
  String whyCloses(Window window, boolean wasDue) {
    if (wasDue) {
      return "expired: %s. The panes of %s are dropped."
          .formatted(expiry(window.end()), nameOf(window));
    }
    return "due: %s <= %s. The window %s closes, and its panes are %s."
        .formatted(
            words.time(window.end()),
            now(),
            nameOf(window),
            hasExpired(window.end())
                ? "dropped"
                : "kept until " + words.watermark(expiryOf(window.end())));
  }

  String stateOf(long end) {
    return isDue(end) ? "due, kept until " + words.watermark(expiryOf(end)) : "not yet due";
  }

  String nameOf(Window window) {
    return words.window(window.start(), window.end());
  }

  String now() {
    return words.watermark(watermark.orElseThrow());
  }

  private String expiry(long end) {
    return endPlusLateness(end) + " <= " + now();
  }

  private String endPlusLateness(long end) {
    return words.time(end) + " + " + words.span(job.allowedLateness());
  }
}
