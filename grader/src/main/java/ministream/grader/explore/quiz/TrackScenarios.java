package ministream.grader.explore.quiz;

import static ministream.grader.explore.quiz.CoreScenarios.END_MINUS_ONE;
import static ministream.grader.explore.quiz.CoreScenarios.ONLY_WHAT_IS_NEW;
import static ministream.grader.explore.quiz.CoreScenarios.PAST_THE_END;
import static ministream.grader.explore.quiz.CoreScenarios.SHARED_PANE;
import static ministream.grader.explore.quiz.CoreScenarios.STAYS_FOR_EVER;
import static ministream.grader.explore.quiz.CoreScenarios.STRAGGLER_IS_LATE;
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

/** The scenarios of the questions on triggers and sessions. See {@link CoreScenarios}. */
final class TrackScenarios {
  private static final String WAITS_FOR_MORE = "a-trigger-waits-for-more";
  private static final String ONLY_FORWARDS = "sessions-grow-only-forwards";
  private static final String GAP_FROM_THE_END = "the-gap-counts-from-the-sessions-end";

  private TrackScenarios() {}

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
