package ministream.tests.window;

import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.tests.scenario.RandomScenarios.inAnyMode;
import static ministream.tests.scenario.RandomScenarios.sessionJob;
import static ministream.tests.window.Readings.at;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.StateMode.DISCARDING;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;
import ministream.window.StateMode;
import ministream.window.Trigger;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;
import org.junit.jupiter.api.Test;

/** First the bounds, then lateness, then triggers and modes. The gap is 5 throughout. */
@Exercise("4.7")
class SessionsTest {
  private static Script sessions() {
    return new Script(Layout.sessions(5));
  }

  private static WindowResult<String, Integer, Long> sums(
      StateMode mode, List<Element<Integer>> input) {
    return Streams.of(input)
        .apply(keyBy((Integer value) -> "a"))
        .window(SessionWindows.withGap(5))
        .aggregate(
            Aggregators.<Integer>sum(value -> value),
            WindowConfiguration.<Integer>builder().stateMode(mode).allowedLateness(20).build());
  }

  @Test
  void aSilenceLongerThanTheGapStartsANewSession() {
    sessions()
        .event("a", 1)
        .event("a", 7)
        .watermark(5)
        .watermark(6)
        .gives("a [1,6) = [1]")
        .leaves("pending: a [7,12)", "panes in memory: 1")
        .check("An event claims the gap from its timestamp on. Claims that are apart stay apart.");
  }

  @Test
  void aSessionThatHasGrownDoesNotFireAtItsOldEnd() {
    sessions()
        .event("a", 1)
        .event("a", 4)
        .watermark(6)
        .watermark(9)
        .gives("a [1,9) = [1, 2]")
        .check("[1,6) has become part of [1,9), so nothing in the store may still know of it.");
  }

  @Test
  void eventsExactlyAGapApartShareASession() {
    sessions()
        .event("a", 10)
        .event("a", 15)
        .event("a", 5)
        .endOfTime()
        .gives("a [5,20) = [1, 2, 3]")
        .check("Windows that only touch merge too, on either side.");
  }

  @Test
  void anEventInsideASessionDoesNotShortenIt() {
    sessions()
        .event("a", 1)
        .event("a", 6)
        .event("a", 3)
        .endOfTime()
        .gives("a [1,11) = [1, 2, 3]")
        .check("The merged window runs from the least start to the greatest end.");
  }

  @Test
  void anEventBetweenTwoSessionsJoinsThemInOrderOfStart() {
    sessions()
        .event("a", 10)
        .event("a", 1)
        .event("a", 30)
        .event("a", 5)
        .endOfTime()
        .gives("a [1,15) = [2, 1, 4]", "a [30,35) = [3]")
        .check("The values are those of the parts in order of start, and then the new event's.");
  }

  @Test
  void eachKeyHasItsOwnSessionsEvenWithTheSameBounds() {
    sessions()
        .event("b", 1)
        .event("a", 1)
        .event("c", 1)
        .event("a", 2)
        .endOfTime()
        .gives("a [1,7) = [2, 4]", "b [1,6) = [1]", "c [1,6) = [3]")
        .check("Many sessions can share an end. Those that fire together go by start, then key.");
  }

  @Test
  void aShortSessionDoesNotWaitBehindALongOne() {
    sessions()
        .event("a", 0)
        .event("a", 5)
        .event("b", 2)
        .watermark(7)
        .gives("b [2,7) = [3]")
        .check("Sessions fall due in the order of their ends, which is not that of their starts.");
  }

  @Test
  void anEventTooOldToStandAloneCanExtendALiveSession() {
    sessions()
        .event("a", 10)
        .watermark(14)
        .event("a", 6)
        .event("b", 6)
        .gives("late: value 3")
        .endOfTime()
        .gives("a [6,15) = [1, 2]")
        .check("Merge first, then judge: an event is late only if the merged window has expired.");
  }

  @Test
  void anExpiredSessionTakesNoPartInAMerge() {
    sessions()
        .event("a", 1)
        .watermark(6)
        .gives("a [1,6) = [1]")
        .event("a", 4)
        .endOfTime()
        .gives("a [4,9) = [2]")
        .leaves("panes in memory: 0")
        .check("An expired session is gone, so a new one may overlap it.");
  }

  @Test
  void aStragglerFiresItsDueSessionAtOnceAndNotOnTimeAgain() {
    sessions()
        .lateness(20)
        .event("a", 3)
        .watermark(10)
        .gives("a [3,8) = [1]")
        .event("a", 1)
        .gives("a [1,8) = [1, 2] LATE")
        .watermark(11)
        .leaves("panes in memory: 1")
        .check("A session that is due from the moment that it is made has no on-time firing.");
  }

  @Test
  void anEventThatChangesNoBoundJoinsTheSamePane() {
    sessions()
        .lateness(20)
        .event("a", 1)
        .event("a", 4)
        .watermark(10)
        .gives("a [1,9) = [1, 2]")
        .event("a", 2)
        .gives("a [1,9) = [1, 2, 3] LATE")
        .check("Its sequence goes on. Only a session whose bounds change is a new pane.");
  }

  @Test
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
  void finalResultsLeaveOutSessionsThatWereMergedAway() {
    var job =
        sums(ACCUMULATING, List.of(at(1), at(9), watermark(15), at(5), at(20), watermark(25)));

    assertThat(runWindows(job).finalResults())
        .as("moveInto tells finalResults() of each part")
        .hasToString("{a [1,14)=15, a [20,25)=20}");
  }

  @Test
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
        .tick(200)
        .check("Else a busy session would never fire early. The parts themselves fire no more.");
  }

  @Test
  void oneTickFiresByStartAndKey() {
    sessions()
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
  void aTickAsksAUsersTriggerAndFiresOnlyIfItHolds() {
    var configuration =
        WindowConfiguration.<Integer>builder().trigger(pane -> pane.elapsed() == 7).build();
    var emissions =
        Streams.of(List.of(tick(0), at(1), tick(3), tick(7), tick(14)))
            .apply(keyBy(value -> "a"))
            .window(SessionWindows.withGap(5))
            .emissions(configuration);

    assertThat(Streams.outputOf(emissions.map(WindowEmission::type)))
        .as("a candidate is a session to ask about, not one that must fire")
        .isEqualTo("tick 0, tick 3, EARLY@5, tick 7, tick 14, end");
  }

  @Test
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
  void theNextEmissionOfAMergedSessionRetractsThoseOfItsParts() {
    sessions()
        .lateness(20)
        .mode(ACCUMULATING_AND_RETRACTING)
        .event("a", 9)
        .event("a", 1)
        .watermark(14)
        .gives("a [1,6) = [2]", "a [9,14) = [1]")
        .event("a", 12)
        .event("a", 5)
        .watermark(17)
        .gives("a [1,6) = [2] RETRACTION", "a [9,14) = [1] RETRACTION", "a [1,17) = [2, 1, 3, 4]")
        .event("a", 2)
        .gives("a [1,17) = [2, 1, 3, 4] RETRACTION", "a [1,17) = [2, 1, 3, 4, 5] LATE")
        .check("Each is withdrawn once, by start, just before the result that replaces it.");
  }

  @Test
  void aRetractionHasTheTimestampOfTheEmissionThatItWithdraws() {
    var job = sums(ACCUMULATING_AND_RETRACTING, List.of(at(1), watermark(6), at(4), watermark(9)));

    assertThat(Streams.outputOf(job.emissions().map(it -> it.type() + " " + it.result())))
        .as("a second window must find both in the same pane")
        .isEqualTo("ON_TIME 1@5, watermark 6, RETRACTION 1@5, ON_TIME 5@8, watermark 9, end");
  }

  @Test
  void sessionsMayLieAtBothLimitsOfLong() {
    long low = Long.MIN_VALUE;
    long high = Long.MAX_VALUE - 5;
    sessions()
        .event("a", high)
        .event("a", low)
        .watermark(0)
        .gives("a [%s,%s) = [2]".formatted(low, low + 5))
        .endOfTime()
        .gives("a [%s,%s) = [1]".formatted(high, high + 5))
        .check("Compare times with < or Long.compare. Their difference may overflow.");
  }

  @Test
  void nothingIsKeptOfAKeyWhoseSessionsHaveExpired() {
    var configuration =
        WindowConfiguration.<Integer>builder()
            .stateMode(ACCUMULATING_AND_RETRACTING)
            .allowedLateness(20)
            .trigger(Trigger.count(3))
            .build();
    Leaks.assertNone(
        stream ->
            stream
                .apply(keyBy((Integer value) -> value))
                .window(SessionWindows.withGap(5))
                .emissions(configuration),
        round -> {
          long start = 100L * round;
          return List.of(
              event(round, start),
              event(round, start + 9),
              event(-round, start),
              watermark(start + 6),
              event(round, start + 5),
              event(round, start + 6),
              tick(round),
              watermark(start + 99));
        },
        "Every session had expired by then. Forget it, its parts, and a key that has no other.");
  }

  @Test
  void nothingIsKeptOfThePartsOfASessionThatGoesOn() {
    Leaks.assertNone(
        stream ->
            stream
                .apply(keyBy((Integer value) -> "a"))
                .window(SessionWindows.withGap(5))
                .aggregate(Aggregators.count())
                .emissions(),
        round -> List.of(at(round), watermark(round)),
        "There was one session with one count. Forget each pane that it has grown out of.");
  }

  @Test
  void twoRunsAtOnceShareNoSessions() {
    Streams.assertRunsShareNothing(
        stream -> stream.apply(keyBy(value -> "a")).window(SessionWindows.withGap(5)).emissions(),
        List.of(at(1), at(12), watermark(10), watermark(20)));
  }

  @Test
  void randomStreamsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> new ScenarioTrial(Scaled.scenario(random, scale, sessionJob(random))));
  }

  @Test
  void soDoThoseWithTriggersInEveryMode() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ScenarioTrial(
                Scaled.scenario(random, scale, inAnyMode(random, sessionJob(random)))));
  }

  @Test
  void soDoThoseWithKeysThatOnlyEqualsTellsApart() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> {
          Job job = sessionJob(random).with(RandomScenarios.trigger(random));
          return UsersTrial.ofKeys(random, Scaled.scenario(random, scale, job));
        },
        4);
  }
}
