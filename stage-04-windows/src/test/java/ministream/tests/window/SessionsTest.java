package ministream.tests.window;

import static ministream.tests.kit.Scale.LIMIT;
import static ministream.tests.window.Aspect.FIRING_ORDER;
import static ministream.tests.window.Aspect.NUMBER;
import static ministream.tests.window.Aspect.TYPE;
import static ministream.tests.window.Aspect.VALUE_ORDER;
import static ministream.tests.window.Downstream.tick;
import static ministream.tests.window.Downstream.watermark;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.StateMode.DISCARDING;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Swarm;
import ministream.tests.kit.Trial;
import ministream.tests.report.Playback;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.PaneLife;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.window.SessionWindows;
import ministream.window.StateMode;
import ministream.window.Window;
import ministream.window.WindowConfiguration;
import ministream.window.Windows;
import org.junit.jupiter.api.Test;

/** First the bounds, then lateness, then triggers and modes. The gap is 5 throughout. */
@Exercise("4.7")
class SessionsTest {
  private static final WindowChecks CHECKS = new WindowChecks(SwarmJobs::sessions, 6);
  private static final WindowChecks ACCUMULATING_JOBS =
      new WindowChecks(
          swarm -> SwarmJobs.sessions(swarm).with(StateMode.ACCUMULATING).with(TriggerRule.NONE),
          1);
  private static final Layout GAP = Layout.sessions(5);

  private static Story sessions() {
    return new Story(GAP);
  }

  /** Firings at a tick, at an event, on time and late, a merge of two, and a late event. */
  private static Story ofEveryKind() {
    return sessions()
        .lateness(20)
        .mode(ACCUMULATING_AND_RETRACTING)
        .trigger(new AfterTime(10))
        .tick(100)
        .event("a", 1)
        .event("a", 9)
        .tick(113)
        .gives("a [1,6) = [1] EARLY", "a [9,14) = [2] EARLY")
        .tick(126)
        .event("a", 5)
        .gives(
            "a [1,6) = [1] RETRACTION", "a [9,14) = [2] RETRACTION", "a [1,14) = [1, 2, 3] EARLY")
        .watermark(16)
        .gives("a [1,14) = [1, 2, 3] RETRACTION", "a [1,14) = [1, 2, 3]")
        .event("a", 3)
        .gives("a [1,14) = [1, 2, 3] RETRACTION", "a [1,14) = [1, 2, 3, 4] LATE")
        .watermark(60)
        .event("a", 3)
        .gives("late: value 5");
  }

  @Test
  @Rule("sessions")
  void aSilenceLongerThanTheGapStartsANewSession() {
    sessions()
        .event("a", 1)
        .event("a", 9)
        .watermark(4)
        .watermark(8)
        .gives("a [1,6) = [1]")
        .watermark(16)
        .gives("a [9,14) = [2]")
        .check("An event claims the gap from its timestamp on. Claims that are apart stay apart.");
  }

  @Test
  @Rule("sessions")
  void eventsWithinTheGapBecomeOneSessionAndOnlyThatFires() {
    sessions()
        .event("a", 1)
        .event("a", 5)
        .watermark(8)
        .watermark(12)
        .gives("a [1,10) = [1, 2]")
        .check("[1,6) and [5,10) merge into [1,10). Nothing in the store may still know of [1,6).");
  }

  @Test
  @Rule("sessions")
  void eachKeyHasItsOwnSessions() {
    sessions()
        .event("a", 4)
        .event("b", 2)
        .event("a", 1)
        .watermark(12)
        .gives("a [1,9) = [1, 3]", "b [2,7) = [2]")
        .check("An event extends a session of its own key, backwards too, and of no other.");
  }

  @Test
  @Rule("sessions")
  void sessionsThatHaveExpiredAreDropped() {
    sessions()
        .event("a", 1)
        .watermark(8)
        .gives("a [1,6) = [1]")
        .watermark(20)
        .leaves("panes in memory: 0")
        .check("A stream never ends, so a session that is kept after it has expired is a leak.");
  }

  @Test
  @Rule("bridging")
  void anEventBetweenTwoSessionsJoinsThem() {
    sessions()
        .event("a", 9)
        .event("a", 1)
        .event("a", 30)
        .event("a", 5)
        .watermark(40)
        .gives("a [1,14) = [2, 1, 4]", "a [30,35) = [3]")
        .check("One claim can touch a session on each side, and then all three are one.");
  }

  @Test
  @Rule("edges")
  void eventsExactlyAGapApartShareASession() {
    sessions()
        .event("a", 10)
        .event("a", 15)
        .event("a", 5)
        .event("a", 21)
        .endOfTime()
        .gives("a [5,20) = [1, 2, 3]", "a [21,26) = [4]")
        .check("Windows that only touch merge too, on either side. One step more parts them.");
  }

  @Test
  @Rule("edges")
  void anEventInsideASessionDoesNotShortenIt() {
    sessions()
        .event("a", 1)
        .event("a", 5)
        .event("a", 3)
        .endOfTime()
        .gives("a [1,10) = [1, 2, 3]")
        .check("The merged window runs from the least start to the greatest end.");
  }

  @Test
  @Rule("edges")
  void aSession_sValuesAreThoseOfItsPartsByStartAndThenTheNewOne() {
    sessions()
        .minding(VALUE_ORDER)
        .event("a", 9)
        .event("a", 1)
        .event("a", 5)
        .endOfTime()
        .gives("a [1,14) = [2, 1, 3]")
        .check("Move the parts in by start, and add the new event's value last.");
  }

  @Test
  @Rule("edges")
  void sessionsWithTheSameBoundsAllFireByStartAndKey() {
    sessions()
        .minding(FIRING_ORDER)
        .event("b", 1)
        .event("a", 1)
        .event("c", 1)
        .event("a", 2)
        .endOfTime()
        .gives("a [1,7) = [2, 4]", "b [1,6) = [1]", "c [1,6) = [3]")
        .check("Many sessions can share an end. Those that fire together go by start, then key.");
  }

  @Test
  @Rule("edges")
  void aShortSessionDoesNotWaitBehindALongOne() {
    sessions()
        .event("a", 0)
        .event("a", 4)
        .event("b", 2)
        .watermark(7)
        .gives("b [2,7) = [3]")
        .leaves("pending: a [0,9)", "panes in memory: 1")
        .check("A session falls due and expires at its own end, whichever started first.");
  }

  @Test
  @Rule("merged-life")
  void anEventTooOldToStandAloneCanExtendALiveSession() {
    sessions()
        .event("a", 10)
        .watermark(13)
        .event("a", 6)
        .event("b", 6)
        .gives("late: value 3")
        .endOfTime()
        .gives("a [6,15) = [1, 2]")
        .check("Merge first, then judge: an event is late only if the merged window has expired.");
  }

  @Test
  @Rule("merged-life")
  void anExpiredSessionTakesNoPartInAMerge() {
    sessions()
        .event("a", 1)
        .watermark(7)
        .gives("a [1,6) = [1]")
        .event("a", 4)
        .endOfTime()
        .gives("a [4,9) = [2]")
        .check("An expired session is gone, so a new one may overlap it.");
  }

  @Test
  @Rule("merged-life")
  void aStragglerFiresItsDueSessionAtOnceAndNotOnTimeAgain() {
    sessions()
        .minding(TYPE)
        .lateness(20)
        .event("a", 3)
        .watermark(10)
        .gives("a [3,8) = [1]")
        .event("a", 1)
        .gives("a [1,8) = [1, 2] LATE")
        .watermark(11)
        .leaves("panes in memory: 1")
        .check("The merged session is due from the start: it fires LATE, and its part is gone.");
  }

  @Test
  @Rule("merged-life")
  void anEventThatChangesNoBoundJoinsTheSamePane() {
    sessions()
        .minding(NUMBER)
        .lateness(20)
        .event("a", 1)
        .event("a", 4)
        .watermark(10)
        .gives("a [1,9) = [1, 2] #1")
        .event("a", 2)
        .gives("a [1,9) = [1, 2, 3] LATE #2")
        .check("Its sequence goes on. Only a session whose bounds change is a new pane.");
  }

  @Test
  @Rule("merged-life")
  void aDueSessionThatGrowsPastTheWatermarkIsOpenAgain() {
    sessions()
        .lateness(2)
        .event("a", 1)
        .watermark(7)
        .gives("a [1,6) = [1]")
        .event("a", 5)
        .watermark(8)
        .watermark(10)
        .gives("a [1,10) = [1, 2]")
        .check("Judge the merged window. It is not due, and does not expire when its part would.");
  }

  @Test
  @Rule("merged-life")
  void finalResultsLeaveOutSessionsThatWereMergedAway() {
    new Script<Step>(
            Job.of(GAP, 20) + "; it counts events, and finalResults() is asked at the end",
            (input, actual) ->
                Windows.runWindows(
                        Streams.of(input.stream().map(EngineRun::elementOf).toList())
                            .apply(Windows.keyBy(Arrival::key))
                            .window(SessionWindows.withGap(5))
                            .aggregate(List::size, 20))
                    .finalResults()
                    .forEach((pane, count) -> actual.add(input.size(), pane + " = " + count)))
        .on(Downstream.event("a", 1, 1))
        .on(Downstream.event("a", 9, 2))
        .on(watermark(15))
        .on(Downstream.event("a", 5, 3))
        .atTheEnd("a [1,14) = 3")
        .check("moveInto tells finalResults() of each part. Pane's own methods do not.");
  }

  @Test
  @Rule("merged-life")
  void aMergedSessionCountsTheNewEventsOfAllItsParts() {
    sessions()
        .mode(DISCARDING)
        .trigger(new AfterCount(3))
        .event("a", 1)
        .event("a", 9)
        .event("a", 5)
        .gives("a [1,14) = [1, 2, 3] EARLY")
        .event("a", 12)
        .endOfTime()
        .gives("a [1,17) = [4]")
        .check("The trigger is asked after the event has joined the merged session.");
  }

  @Test
  @Rule("merged-life")
  void aMergedSessionWaitsForTheTriggerInPlaceOfItsParts() {
    sessions()
        .trigger(new AfterTime(10))
        .tick(100)
        .event("a", 1)
        .event("a", 4)
        .tick(113)
        .gives("a [1,9) = [1, 2] EARLY")
        .tick(200)
        .check("A part leaves the waiting set when it is merged, and a session when it fires.");
  }

  @Test
  @Rule("merged-life")
  void aMergedSessionKeepsTheEarliestTimerOfItsParts() {
    sessions()
        .trigger(new AfterTime(10))
        .tick(100)
        .event("a", 9)
        .tick(104)
        .event("a", 1)
        .event("a", 5)
        .tick(109)
        .tick(110)
        .gives("a [1,14) = [2, 1, 3] EARLY")
        .check("Else a busy session would never fire early.");
  }

  @Test
  @Rule("edges")
  void oneTickFiresByStartAndKey() {
    sessions()
        .minding(FIRING_ORDER)
        .trigger(new AfterTime(5))
        .tick(0)
        .event("a", 2)
        .event("c", 1)
        .event("b", 1)
        .tick(5)
        .gives("b [1,6) = [3] EARLY", "c [1,6) = [2] EARLY", "a [2,7) = [1] EARLY")
        .check("Sort what a tick fires with firingOrder.");
  }

  @Test
  @Rule("merged-life")
  void aTickAsksAUser_sTriggerAndFiresOnlyIfItHolds() {
    var configuration = WindowConfiguration.builder().trigger(pane -> pane.elapsed() == 7).build();

    new Script<Step>(
            GAP + ", a user's trigger that holds when exactly 7 have elapsed",
            (input, actual) -> {
              var playback = new Playback<>(input.stream().map(EngineRun::elementOf).toList());
              Downstream.unended(playback.stream())
                  .apply(Windows.keyBy(Arrival::key))
                  .window(SessionWindows.withGap(5))
                  .emissions(configuration)
                  .sink(sent -> actual.add(playback.position(), sent.pane() + " " + sent.type()))
                  .open(Streams.ignoring())
                  .drain();
            })
        .on(tick(0))
        .on(Downstream.event("a", 1, 1))
        .on(tick(3))
        .on(tick(7), "a [1,6) EARLY")
        .on(tick(14))
        .check("A candidate is a session to ask about, not one that must fire.");
  }

  @Test
  @Rule("merged-life")
  void anOnTimeFiringRestartsTheTimerToo() {
    sessions()
        .lateness(20)
        .trigger(new AfterTime(10))
        .tick(100)
        .event("a", 1)
        .tick(108)
        .watermark(6)
        .gives("a [1,6) = [1]")
        .event("a", 5)
        .tick(117)
        .tick(118)
        .gives("a [1,10) = [1, 2] EARLY")
        .check("Any firing resets the trigger, which shows once a due session is open again.");
  }

  @Test
  @Rule("merged-life")
  void aDiscardingSessionWithNothingNewDoesNotFireSoItsTimerRunsOn() {
    sessions()
        .lateness(20)
        .mode(DISCARDING)
        .trigger(new AfterTime(10))
        .tick(90)
        .event("a", 1)
        .tick(100)
        .gives("a [1,6) = [1] EARLY")
        .tick(108)
        .watermark(6)
        .event("a", 5)
        .tick(110)
        .gives("a [1,10) = [2] EARLY")
        .check("The timer counts from the last emission, and there was none on time.");
  }

  @Test
  @Rule("bridging")
  void theNextEmissionOfAMergedSessionRetractsThoseOfItsParts() {
    sessions()
        .lateness(20)
        .mode(ACCUMULATING_AND_RETRACTING)
        .event("a", 9)
        .event("a", 1)
        .watermark(16)
        .gives("a [1,6) = [2]", "a [9,14) = [1]")
        .event("a", 13)
        .event("a", 5)
        .watermark(20)
        .gives("a [1,6) = [2] RETRACTION", "a [9,14) = [1] RETRACTION", "a [1,18) = [2, 1, 3, 4]")
        .check("What the parts have said no longer stands. Withdraw it when the session fires.");
  }

  @Test
  @Rule("edges")
  void retractionsGoFirstByStartEachAtItsOwnTimestamp() {
    Downstream.of(Job.of(GAP, 20).with(ACCUMULATING_AND_RETRACTING))
        .on(Downstream.event("a", 9, 1))
        .on(Downstream.event("a", 1, 2))
        .on(watermark(16), "a [1,6) ON_TIME at 5", "a [9,14) ON_TIME at 13", "watermark 16")
        .on(
            Downstream.event("a", 5, 3),
            "a [1,6) RETRACTION at 5",
            "a [9,14) RETRACTION at 13",
            "a [1,14) LATE at 13")
        .on(Downstream.event("a", 3, 4), "a [1,14) RETRACTION at 13", "a [1,14) LATE at 13")
        .check("Each is withdrawn once, by start, just before the result that replaces it.");
  }

  @Test
  @Rule("oracle")
  void sessionsMayLieFarApartOnBothSidesOfZero() {
    long high = LIMIT - 20;
    sessions()
        .event("a", high)
        .event("a", high + 9)
        .event("a", -LIMIT)
        .watermark(0)
        .gives("a [%s,%s) = [3]".formatted(-LIMIT, -LIMIT + 5))
        .endOfTime()
        .gives(
            "a [%s,%s) = [1]".formatted(high, high + 5),
            "a [%s,%s) = [2]".formatted(high + 9, high + 14))
        .check("Compare times as longs: neither they nor their difference fit an int or a double.");
  }

  @Test
  @Rule("oracle")
  void aStreamWithFiringsOfEveryKindGivesTheRightResults() {
    ofEveryKind().check("The next tests build on this stream.");
  }

  @Test
  @Rule("oracle")
  void aValueOrAResultMayBeNull() {
    ofEveryKind().checkWithNulls();
  }

  @Test
  @Rule("clean")
  void twoJobsAtOnceShareNothing() {
    ofEveryKind()
        .checkBeside(
            Job.of(GAP, 0).with(DISCARDING).with(new AfterCount(2)),
            Job.of(Layout.sessions(3), 20).with(ACCUMULATING_AND_RETRACTING));
  }

  @Test
  @Rule("clean")
  void anExceptionStopsTheRun() {
    CHECKS.exceptions();
  }

  @Test
  @Rule("clean")
  void memoryDoesNotGrowWithTheInput() {
    CHECKS.memory(
        "Forget a session as soon as it has expired or been merged, and a key that has no session.");
  }

  @Test
  @Rule("oracle")
  void randomStreamsAgreeWithTheOracle() {
    CHECKS.results();
  }

  @Test
  @Rule("oracle")
  void theFinalResultsOfRandomStreamsAgreeWithTheOracle() {
    Oracle.search(
        random -> finalResultsOf(ACCUMULATING_JOBS.scenario(new Swarm(random, Scale.SMALL))),
        Checks.rounds() / 4 + 1);
  }

  /** The sessions that fired and were not merged away, beside those of finalResults(). */
  private static Trial finalResultsOf(Scenario scenario) {
    Job job = scenario.job();
    return new ListTrial<>(
        job + "; the sessions in finalResults()",
        scenario.input(),
        (input, expected) -> {
          Scenario cut = new Scenario(scenario.name(), job, input);
          Set<String> left = new TreeSet<>();
          for (Emitted sent : BatchOracle.run(cut).fired()) {
            left.add(sent.key() + " " + new Window(sent.start(), sent.end()));
          }
          for (PaneLife session : BatchOracle.panes(cut)) {
            session.parts().forEach(part -> left.remove(session.key() + " " + part));
          }
          left.forEach(session -> expected.add(input.size(), session));
        },
        (input, actual) ->
            Windows.runWindows(
                    Streams.of(input.stream().map(EngineRun::elementOf).toList())
                        .apply(Windows.keyBy(Arrival::key))
                        .window(job.layout().assigner())
                        .aggregate(List::size, job.<Arrival>configuration().build()))
                .finalResults()
                .keySet()
                .stream()
                .map(pane -> pane.key() + " " + pane.window())
                .sorted()
                .forEach(session -> actual.add(input.size(), session)));
  }

  @Test
  @Rule("oracle")
  void randomStreamsWithKeysThatOnlyEqualsTellsApartAgreeWithTheOracle() {
    CHECKS.resultsWithAUsersKeysAndWindows();
  }

  @Test
  @Rule("oracle")
  void randomStreamsWithAUser_sCodeAndEveryMarkerAgreeWithTheOracle() {
    CHECKS.allThatLeavesTheOperator();
  }

  @Test
  @Rule("oracle")
  void oneWatermarkMayFireAnyNumberOfSessions() {
    new ManyPanes(GAP, 1100, 10).check();
    for (Crowd crowd : List.of(Crowd.KEYS, Crowd.WINDOWS, Crowd.REPEATS, Crowd.BRIDGES)) {
      crowd.check(Job.of(GAP, 1).with(ACCUMULATING_AND_RETRACTING).with(new AfterTime(5)));
    }
  }
}
