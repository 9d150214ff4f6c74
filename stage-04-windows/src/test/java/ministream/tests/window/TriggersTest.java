package ministream.tests.window;

import static ministream.tests.kit.Scale.WEEK;
import static ministream.tests.window.Aspect.FIRING_ORDER;
import static ministream.tests.window.Aspect.NUMBER;
import static ministream.tests.window.Aspect.TYPE;
import static ministream.tests.window.Downstream.tick;

import java.util.List;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import ministream.tests.report.Playback;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.scenario.TriggerRule.Combined;
import ministream.window.StateMode;
import ministream.window.Trigger;
import ministream.window.WindowConfiguration;
import ministream.window.Windows;
import org.junit.jupiter.api.Test;

/** Every job here accumulates, so none of it needs exercise 4.6. */
@Exercise("4.5")
class TriggersTest {
  @Test
  @Rule("count")
  void aCountTriggerCountsEachPane_sEventsSinceItsLastFiring() {
    Story.tumbling(10)
        .trigger(new AfterCount(3))
        .event("a", 1)
        .event("b", 1)
        .event("a", 2)
        .event("a", 3)
        .gives("a [0,10) = [1, 3, 4] EARLY")
        .event("a", 4)
        .event("a", 5)
        .event("a", 6)
        .gives("a [0,10) = [1, 3, 4, 5, 6, 7] EARLY")
        .checkOrAsIf(
            List.of(new AfterCount(2), new AfterCount(4)),
            "The trigger is asked after each event, and looks at the new ones, not at all of them.");
  }

  @Test
  @Rule("interval")
  void aTickFiresAPaneOnceWhenItsIntervalHasPassed() {
    Story.tumbling(10)
        .trigger(new AfterTime(10))
        .tick(0)
        .event("a", 1)
        .event("a", 2)
        .tick(13)
        .gives("a [0,10) = [1, 2] EARLY")
        .check("A tick asks about each pane that has new events: once, however many it has.");
  }

  @Test
  @Rule("interval")
  void anIntervalCountsFromThePanesFirstEvent() {
    Story.tumbling(10)
        .trigger(new AfterTime(10))
        .tick(80)
        .tick(100)
        .event("a", 1)
        .tick(106)
        .event("a", 2)
        .tick(113)
        .gives("a [0,10) = [1, 2] EARLY")
        .check("The first event starts the pane's timer, and later ones leave it alone.");
  }

  @Test
  @Rule("interval")
  void afterAFiringTheIntervalCountsFromThatFiring() {
    Story.tumbling(10)
        .trigger(new AfterTime(10))
        .tick(100)
        .event("a", 1)
        .tick(114)
        .gives("a [0,10) = [1] EARLY")
        .event("a", 2)
        .tick(118)
        .tick(127)
        .gives("a [0,10) = [1, 2] EARLY")
        .check("Each early firing restarts the timer.");
  }

  @Test
  @Rule("exact-moment")
  void aCountHoldsAtExactlyItsNumber() {
    Story.tumbling(10)
        .trigger(new AfterCount(2))
        .event("a", 1)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY")
        .check("count(n) holds at n new events or more.");
  }

  @Test
  @Rule("exact-moment")
  void anIntervalHoldsAtExactlyItsLength() {
    Story.tumbling(10)
        .trigger(new AfterTime(5))
        .event("a", 1)
        .tick(100)
        .tick(104)
        .event("a", 2)
        .tick(105)
        .gives("a [0,10) = [1, 2] EARLY")
        .check("every(d) holds once d has passed. Before the first tick, no time passes.");
  }

  @Test
  @Rule("exact-moment")
  void aTriggerAddsEarlyFiringsAndTakesNoneAway() {
    Story.tumbling(10)
        .minding(TYPE, NUMBER)
        .lateness(8)
        .trigger(new AfterCount(2))
        .event("a", 1)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY #1")
        .watermark(12)
        .gives("a [0,10) = [1, 2] #2")
        .event("a", 3)
        .gives("a [0,10) = [1, 2, 3] LATE #3")
        .check("A trigger's firing is EARLY. The pane still fires on time and late.");
  }

  @Test
  @Rule("exact-moment")
  void aQuietPaneWaitsAndThenFiresAtItsNextEvent() {
    Story.tumbling(10)
        .trigger(new AfterTime(5))
        .tick(0)
        .event("a", 1)
        .tick(7)
        .gives("a [0,10) = [1] EARLY")
        .tick(50)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY")
        .check(
            "A pane with nothing new is not asked. Its next event does not restart the interval, and"
                + " so finds it long past.");
  }

  @Test
  @Rule("exact-moment")
  void aDuePaneIsNoLongerTheTrigger_sBusiness() {
    Story.tumbling(10)
        .trigger(new AfterTime(5))
        .tick(0)
        .event("a", 1)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .tick(50)
        .check("Once a pane has fired on time, forget it.");
  }

  @Test
  @Rule("exact-moment")
  void oneTickFiresByStartAndKey() {
    Story.tumbling(10)
        .minding(FIRING_ORDER)
        .trigger(new AfterTime(5))
        .tick(0)
        .event("a", 11)
        .event("q", 1)
        .event("b", 1)
        .event("c", 21)
        .event("d", 1)
        .event("b", 11)
        .tick(7)
        .gives(
            "b [0,10) = [3] EARLY",
            "d [0,10) = [5] EARLY",
            "q [0,10) = [2] EARLY",
            "a [10,20) = [1] EARLY",
            "b [10,20) = [6] EARLY",
            "c [20,30) = [4] EARLY")
        .check("A tick fires every pane whose trigger holds. Sort them with firingOrder.");
  }

  @Test
  @Rule("combined")
  void orNeedsEitherAndAFiringResetsBoth() {
    Story.tumbling(10)
        .trigger(new Combined(false, List.of(new AfterCount(2), new AfterTime(10))))
        .tick(0)
        .event("a", 1)
        .tick(6)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY")
        .event("a", 3)
        .tick(13)
        .tick(18)
        .gives("a [0,10) = [1, 2, 3] EARLY")
        .event("a", 4)
        .check("Either part fires the pane, and any firing restarts the count and the timer.");
  }

  @Test
  @Rule("combined")
  void andNeedsBoth() {
    Story.tumbling(10)
        .trigger(new Combined(true, List.of(new AfterCount(2), new AfterTime(5))))
        .tick(0)
        .event("a", 1)
        .event("b", 1)
        .event("a", 2)
        .tick(7)
        .gives("a [0,10) = [1, 3] EARLY")
        .check("The count alone fires nothing, and nor does the interval.");
  }

  @Test
  @Rule("combined")
  void aCountStillHoldsAboveItsNumber() {
    Story.tumbling(10)
        .trigger(new Combined(true, List.of(new AfterCount(2), new AfterTime(5))))
        .tick(0)
        .event("a", 1)
        .event("a", 2)
        .event("a", 3)
        .tick(7)
        .gives("a [0,10) = [1, 2, 3] EARLY")
        .check("By the time that the interval has passed there may be more events than the count.");
  }

  @Test
  @Rule("combined")
  void theEventTimeTriggerAddsNothingToAnother() {
    Story.tumbling(10)
        .trigger(new Combined(false, List.of(TriggerRule.NONE, new AfterTime(5))))
        .tick(0)
        .event("a", 1)
        .tick(7)
        .gives("a [0,10) = [1] EARLY")
        .check("The first part, the event-time trigger, never holds.");
  }

  @Test
  @Rule("combined")
  void aUser_sTriggerSeesThePane_sStatistics() {
    new Script<Step>(
            "tumbling size 10, a user's trigger that holds at a pane's first event; what it is asked",
            TriggersTest::noteQuestions)
        .on(tick(-20))
        .on(Downstream.event("a", 1, 1), "[0,10): 1 new of 1, 0 elapsed")
        .on(tick(-10))
        .on(Downstream.event("a", 2, 2), "[0,10): 1 new of 2, 10 elapsed")
        .on(tick(30), "[0,10): 1 new of 2, 50 elapsed")
        .check("It is asked once after an event, and at a tick if the pane has new events.");
  }

  private static void noteQuestions(List<Step> input, Transcript actual) {
    Playback<Arrival> playback = new Playback<>(input.stream().map(EngineRun::elementOf).toList());
    Trigger own =
        pane -> {
          actual.add(
              playback.position(),
              "%s: %s new of %s, %s elapsed"
                  .formatted(pane.window(), pane.newEvents(), pane.totalEvents(), pane.elapsed()));
          return pane.totalEvents() == 1;
        };
    Downstream.unended(playback.stream())
        .apply(Windows.keyBy(Arrival::key))
        .window(Layout.tumbling(10, 0)::windowsHolding)
        .emissions(
            WindowConfiguration.builder().stateMode(StateMode.ACCUMULATING).trigger(own).build())
        .open(Streams.ignoring())
        .drain();
  }

  @Test
  @Rule("exact-moment")
  void anIntervalOfZeroHoldsAtOnce() {
    Story.tumbling(10)
        .trigger(new AfterTime(0))
        .event("a", 1)
        .gives("a [0,10) = [1] EARLY")
        .tick(0)
        .check("The trigger is asked after a pane's first event too, and before any tick.");
  }

  @Test
  @Rule("oracle")
  void aLargeCountAndAnIntervalOfWeeksAreExact() {
    Story.tumbling(10)
        .trigger(
            new Combined(false, List.of(new AfterCount((1L << 32) + 1), new AfterTime(5 * WEEK))))
        .tick(0)
        .event("a", 1)
        .tick(5 * WEEK - 1)
        .tick(5 * WEEK)
        .gives("a [0,10) = [1] EARLY")
        .check("An interval and a count are longs, and neither of these fits an int.");
  }
}
