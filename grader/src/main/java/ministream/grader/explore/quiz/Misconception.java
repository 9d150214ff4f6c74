package ministream.grader.explore.quiz;

import static ministream.grader.explore.quiz.Topic.FIRING;
import static ministream.grader.explore.quiz.Topic.LAST_RESULT;
import static ministream.grader.explore.quiz.Topic.LATE;
import static ministream.grader.explore.quiz.Topic.MODES;
import static ministream.grader.explore.quiz.Topic.SESSIONS;
import static ministream.grader.explore.quiz.Topic.TRIGGERS;
import static ministream.grader.explore.quiz.Topic.WINDOWS;

import java.util.Comparator;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.function.UnaryOperator;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.window.EmissionType;
import ministream.window.StateMode;

/**
 * A wrong belief about windows. Its words are in {@code misconceptions.properties}.
 *
 * @param topics the kinds of question in which it is offered
 * @param holding what it changes in a scenario, or in the oracle's account of it
 */
record Misconception(String id, Set<Topic> topics, UnaryOperator<Belief> holding) {
  private static final ResourceBundle WORDS =
      ResourceBundle.getBundle(Misconception.class.getPackageName() + ".misconceptions");

  static final List<Misconception> ALL =
      List.of(
          of(
              "includes-its-end",
              it -> it.longerWindows(1).watermarks(1).ends(-1),
              WINDOWS,
              FIRING,
              LAST_RESULT),
          of("boundary-goes-to-the-earlier-window", it -> it.times(time -> time - 1), WINDOWS),
          of("remainder-for-negative-times", Belief::remainders, WINDOWS),
          of("starts-at-the-first-event", it -> it.offset(it.firstTime()), WINDOWS),
          of("offset-is-added-to-the-time", it -> it.offset(-it.layout().offset()), WINDOWS),
          of(
              "one-window-an-event",
              it -> it.keeping(one -> one.start() > it.firstTime() - it.layout().slide()),
              WINDOWS),
          of(
              "no-window-starts-below-zero",
              it -> it.keeping(one -> one.start() >= 0),
              WINDOWS,
              FIRING),
          of("fires-at-end-minus-one", it -> it.watermarks(1), FIRING, LATE, LAST_RESULT),
          of("fires-only-past-the-end", it -> it.watermarks(-1), FIRING, LATE, LAST_RESULT),
          of(
              "lateness-delays-the-firing",
              it -> it.watermarks(-it.lateness()).lateness(0),
              FIRING,
              LAST_RESULT),
          of("end-of-input-fires-everything", Belief::ended, FIRING),
          of("fires-key-by-key", it -> it.sorted(Comparator.comparing(Emitted::key)), FIRING),
          of(
              "fires-in-order-of-arrival",
              it -> it.sorted(Comparator.comparing(one -> one.values().get(0))),
              FIRING),
          of(
              "behind-the-watermark-is-late",
              it -> it.lateIf((time, watermark) -> time < watermark),
              LATE,
              LAST_RESULT),
          of(
              "lateness-counts-from-the-event",
              it -> it.lateIf((time, watermark) -> time + it.lateness() < watermark),
              LATE,
              LAST_RESULT),
          of(
              "one-expired-window-makes-it-late",
              it -> it.lateIf((time, watermark) -> it.firstExpiry(time) <= watermark),
              LATE),
          of("a-straggler-is-late", it -> it.lateness(0), LATE, LAST_RESULT, MODES),
          of("an-expired-window-is-reopened", Belief::reopening, LAST_RESULT),
          of("a-fired-window-stays-for-ever", it -> it.lateness(Long.MAX_VALUE), LATE, LAST_RESULT),
          of(
              "each-firing-holds-only-what-is-new",
              it -> it.modes(StateMode.ACCUMULATING, StateMode.DISCARDING),
              LAST_RESULT,
              MODES,
              TRIGGERS),
          of(
              "discarding-keeps-the-values",
              it -> it.modes(StateMode.DISCARDING, StateMode.ACCUMULATING),
              MODES),
          of("only-a-straggler-retracts", Belief::retractingOnlyLate, MODES),
          of(
              "accumulating-retracts",
              it -> it.modes(StateMode.ACCUMULATING, StateMode.ACCUMULATING_AND_RETRACTING),
              MODES),
          of(
              "a-trigger-replaces-the-on-time-firing",
              it -> it.keeping(one -> one.type() != EmissionType.ON_TIME),
              MODES,
              TRIGGERS),
          of(
              "a-trigger-fires-once",
              it -> it.keeping(one -> one.type() != EmissionType.EARLY || one.sequence() == 1),
              MODES,
              TRIGGERS),
          of("a-trigger-waits-for-more", it -> it.thresholds(1), MODES, TRIGGERS),
          of("every-counts-from-zero", Belief::timerFromZero, TRIGGERS),
          of("every-fires-at-each-tick", Belief::firingAtEachTick, TRIGGERS),
          of("touching-sessions-stay-apart", it -> it.longerWindows(-1).ends(1), SESSIONS),
          of("a-session-ends-at-its-last-event", it -> it.ends(-it.layout().size()), SESSIONS),
          of(
              "the-gap-counts-from-the-sessions-end",
              it -> it.longerWindows(it.layout().size()).ends(-it.layout().size()),
              SESSIONS),
          of(
              "sessions-are-never-bridged",
              it ->
                  it.joining(
                      (session, time) ->
                          time + it.layout().size() >= session.start() && time <= session.end()),
              SESSIONS),
          of(
              "sessions-grow-only-forwards",
              it -> it.joining((session, time) -> time >= session.start() && time <= session.end()),
              SESSIONS));

  private static Misconception of(String id, UnaryOperator<Belief> holding, Topic... topics) {
    return new Misconception(id, Set.of(topics), holding);
  }

  Outcome outcomeOf(Scenario scenario) {
    return holding.apply(new Belief(scenario)).outcome();
  }

  /** The belief by name, and the sentence that corrects it. */
  String feedback() {
    return "Your answer would be right if %s. %s"
        .formatted(WORDS.getString(id + ".belief"), WORDS.getString(id + ".correction"));
  }
}
