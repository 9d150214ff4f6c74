package ministream.grader.explore.quiz;

import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.StateMode.DISCARDING;

import java.util.List;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.window.StateMode;

/**
 * The scenarios of the questions, one for each {@link Topic}. Each has two forks. The numbers are
 * chosen so that a belief about one fork changes nothing about the other.
 */
final class Scenarios {
  private static final String PAST_THE_END = "fires-only-past-the-end";
  private static final String END_MINUS_ONE = "fires-at-end-minus-one";
  private static final String SHARED_PANE = "keys-share-a-pane";
  private static final String STRAGGLER_IS_LATE = "a-straggler-is-late";
  private static final String STAYS_FOR_EVER = "a-fired-window-stays-for-ever";
  private static final String ONLY_WHAT_IS_NEW = "each-firing-holds-only-what-is-new";
  private static final String BOUNDARY = "boundary-goes-to-the-earlier-window";
  private static final String OFFSET = "offset-is-added-to-the-time";
  private static final String BEHIND_IS_LATE = "behind-the-watermark-is-late";
  private static final String OWN_WATERMARK = "each-key-has-its-own-watermark";
  private static final String DELAYS = "lateness-delays-the-firing";
  private static final String EXPIRES_EARLY = "expires-one-early";
  private static final String WAITS_FOR_MORE = "a-trigger-waits-for-more";
  private static final String ONLY_FORWARDS = "sessions-grow-only-forwards";
  private static final String GAP_FROM_THE_END = "the-gap-counts-from-the-sessions-end";

  private Scenarios() {}

  static Scenario windows(Sketch s) {
    long shift = s.between(1, 3);
    long offset = s.fork(shift, OFFSET, -shift, OFFSET);
    long longer = s.size + s.between(2, s.size);
    Layout overlapping = Layout.sliding(longer, s.size, offset);
    Layout withGaps = Layout.sliding(s.size, longer, offset);
    String swapped = "size-and-slide-are-swapped";
    s.event("a", s.between(-20, 60));
    return s.under(Job.of(s.fork(overlapping, swapped, withGaps, swapped), 0));
  }

  static Scenario sharedPane(Sketch s) {
    boolean nearZero = s.coin();
    long end = nearZero ? s.size : s.end;
    long start = end - s.size;
    long first = s.between(start + 2, end - 3);
    String moved = "starts-at-the-first-event";
    long second =
        nearZero
            ? s.fork(0L, BOUNDARY, -s.between(1, s.size - 1), "remainder-for-negative-times")
            : s.fork(first - 1, moved, s.between(end + 1, first + s.size - 1), moved);
    long third = s.between(first + 1, end - 2);
    s.event("a", first).event("a", second).watermark(s.between(third + 1, end - 1));
    s.event(s.fork("a", BEHIND_IS_LATE, "b", SHARED_PANE), third);
    return s.watermark(Long.MAX_VALUE).under(s.tumbling(0));
  }

  static Scenario order(Sketch s) {
    long time = s.inside();
    s.event("b", s.fork(time - s.size, "fires-key-by-key", time, "fires-in-order-of-arrival"));
    s.event("a", s.inside()).event("c", s.inside() + s.size);
    long due = s.end + s.size;
    s.watermark(s.fork(due, PAST_THE_END, due - s.between(2, 4), "end-of-input-fires-everything"));
    return s.under(s.tumbling(0));
  }

  static Scenario firedWindows(Sketch s) {
    s.event("a", s.inside() - s.size);
    s.event("a", s.fork(s.start, BOUNDARY, s.inside() - s.size, "an-empty-window-fires"));
    s.event("a", s.inside() + s.size);
    long due = s.end + s.size;
    return s.watermark(s.fork(due, PAST_THE_END, due - 1, END_MINUS_ONE)).under(s.tumbling(0));
  }

  static Scenario lateEvents(Sketch s) {
    Job job = Job.of(Layout.sliding(s.size + s.between(2, 3), s.size, 0), s.lateness);
    long expiry = job.expiryOf(s.start + job.layout().size());
    s.event("a", s.inside());
    s.watermark(s.fork(expiry, "expires-only-past-its-time", expiry - 1, EXPIRES_EARLY));
    s.event("a", s.end - 1).watermark(s.end + s.size + s.lateness - 2);
    boolean inTime = s.fork(true, "one-expired-window-makes-it-late", false, OWN_WATERMARK);
    return (inTime ? s.event("a", s.end + 1) : s.event("b", s.inside())).under(job);
  }

  static Scenario firstResult(Sketch s) {
    s.event("a", s.inside()).event("a", s.fork(s.start, BOUNDARY, s.end, "includes-its-end"));
    s.watermark(s.fork(s.end + s.between(0, 2), DELAYS, s.end - 1, END_MINUS_ONE));
    return s.event("a", s.inside()).watermark(s.end + s.lateness).under(s.tumbling(s.lateness));
  }

  static Scenario lastResults(Sketch s) {
    long early = s.between(s.start, s.start + 2);
    String sorted = "values-are-sorted-by-time";
    long value = s.fork(1L, sorted, 2L, sorted);
    s.event("b", s.between(early + 1, s.end - 1), value).event("b", early, 3 - value);
    s.event("a", s.fork(s.start + 1, ONLY_WHAT_IS_NEW, s.start - 2, "a-result-carries-over"));
    s.watermark(s.end + s.between(0, 2)).event("a", s.between(s.start + 2, s.end - 1));
    return s.under(s.tumbling(s.lateness));
  }

  static Scenario types(Sketch s) {
    long expiry = s.end + s.lateness;
    s.watermark(s.fork(s.end, "a-first-firing-is-on-time", s.end - 1, END_MINUS_ONE));
    s.event("a", s.inside());
    s.watermark(s.fork(expiry + s.between(0, 2), STAYS_FOR_EVER, expiry - 1, EXPIRES_EARLY));
    return s.event("a", s.inside()).under(s.tumbling(s.lateness));
  }

  /** The event has two windows under either offset. Only the first of them is due. */
  static Scenario joinedWindows(Sketch s) {
    long slide = s.size + 2;
    long shift = (slide - 1) / 2 - s.between(0, 1);
    long base = slide * s.between(0, 4);
    String missed = s.coin() ? STRAGGLER_IS_LATE : "one-window-an-event";
    String missesTheFirst = base == 0 ? "no-window-starts-below-zero" : missed;
    long lateness = s.fork(s.lateness + 3, missesTheFirst, 0L, "an-expired-window-is-reopened");
    long offset = s.fork(shift, OFFSET, -shift, OFFSET);
    s.watermark(base + 2 * slide - shift + s.between(0, 1));
    s.event("a", base + slide + s.between(-shift, shift - 1));
    return s.under(Job.of(Layout.sliding(2 * slide, slide, offset), lateness));
  }

  static Scenario pendingKeys(Sketch s) {
    s.event("a", s.fork(s.inside(), DELAYS, s.end, BOUNDARY));
    s.watermark(s.end + s.between(2, s.lateness - 1));
    s.event("b", s.fork(s.end + 1, BEHIND_IS_LATE, s.inside() - s.size, OWN_WATERMARK));
    return s.under(s.tumbling(s.lateness));
  }

  static Scenario stragglers(Sketch s) {
    long expiry = s.end + s.lateness;
    long old = s.between(s.start, s.end - 3);
    s.event("a", s.inside()).watermark(s.fork(s.end, PAST_THE_END, s.end - 1, END_MINUS_ONE));
    s.event("a", s.end - 1);
    String tooOld = "lateness-counts-from-the-event";
    s.watermark(s.fork(expiry - 2, tooOld, expiry + 1, "a-watermark-can-move-back"));
    return s.watermark(expiry - 1).event("a", old).under(s.tumbling(s.lateness));
  }

  private static StateMode mode(Sketch s) {
    String unseen = "retracting-withdraws-nothing";
    return s.coin()
        ? s.fork(ACCUMULATING, ONLY_WHAT_IS_NEW, DISCARDING, "discarding-keeps-the-values")
        : s.fork(ACCUMULATING, "accumulating-retracts", ACCUMULATING_AND_RETRACTING, unseen);
  }

  static Scenario count(Sketch s) {
    s.event("b", s.inside()).event("a", s.inside()).event("a", s.inside()).event("a", s.inside());
    long count = s.fork(2L, WAITS_FOR_MORE, 3L, "count-takes-in-other-keys");
    return s.watermark(s.end).under(s.tumbling(0).with(mode(s)).with(new AfterCount(count)));
  }

  static Scenario every(Sketch s) {
    long interval = s.between(3, 6);
    long now = s.between(1, interval - 1);
    String tooSoon = s.coin() ? "every-counts-from-zero" : "every-fires-at-each-tick";
    s.tick(now).event("a", s.inside());
    s.tick(s.fork(now + interval, WAITS_FOR_MORE, now + interval - 1, tooSoon));
    s.event("a", s.inside()).watermark(s.end).event("a", s.inside());
    return s.under(s.tumbling(s.lateness).with(mode(s)).with(new AfterTime(interval)));
  }

  static Scenario reset(Sketch s) {
    long interval = s.between(3, 6);
    long now = s.between(0, 9);
    long again = now + 2 * interval;
    s.tick(now).event("a", s.inside()).tick(now + interval).event("a", s.inside());
    s.tick(s.fork(again, "a-trigger-fires-once", again - 1, "a-trigger-is-never-reset"));
    s.watermark(s.fork(s.end, "a-trigger-replaces-the-on-time-firing", s.end - 1, END_MINUS_ONE));
    return s.under(s.tumbling(0).with(new AfterTime(interval)));
  }

  static Scenario combined(Sketch s) {
    long interval = s.between(3, 6);
    long now = s.between(0, 9);
    s.tick(now).event("a", s.inside()).tick(now + interval);
    s.event("a", s.inside()).event("a", s.inside()).watermark(s.end);
    boolean all = s.fork(true, "and-needs-only-one-part", false, "or-needs-both-parts");
    var both = new TriggerRule.Combined(all, List.of(new AfterCount(2), new AfterTime(interval)));
    return s.under(s.tumbling(0).with(mode(s)).with(both));
  }

  static Scenario sessionValues(Sketch s) {
    long gap = s.between(3, 6);
    long first = s.inside();
    long apart = gap + s.between(1, gap - 1);
    s.event("a", first);
    s.event("a", first + s.fork(gap, "touching-sessions-stay-apart", apart, GAP_FROM_THE_END));
    s.event(s.fork("a", ONLY_FORWARDS, "b", SHARED_PANE), first - s.between(1, gap - 1));
    return s.watermark(Long.MAX_VALUE).under(Job.of(Layout.sessions(gap), 0));
  }

  static Scenario firedSessions(Sketch s) {
    long gap = s.between(3, 6);
    long first = s.inside();
    long near = s.between(1, gap - 2);
    long last = first + 3 * gap + s.between(0, 4);
    s.event("a", first).event("a", first + 2 * gap - 1);
    s.event("a", first + s.fork(gap - 1, "sessions-are-never-bridged", near, GAP_FROM_THE_END));
    s.event("b", last);
    s.watermark(last + s.fork(gap, PAST_THE_END, near, "a-session-ends-at-its-last-event"));
    return s.under(Job.of(Layout.sessions(gap), 0));
  }

  static Scenario sessionBounds(Sketch s) {
    long gap = s.between(3, 6);
    long first = s.inside();
    s.event("a", first);
    s.event(s.fork("a", ONLY_FORWARDS, "b", SHARED_PANE), first - s.between(2, gap));
    s.watermark(first + gap).event("a", first + gap - 1).watermark(Long.MAX_VALUE);
    long lateness = s.fork(s.lateness, STRAGGLER_IS_LATE, 0L, STAYS_FOR_EVER);
    return s.under(Job.of(Layout.sessions(gap), lateness));
  }
}
