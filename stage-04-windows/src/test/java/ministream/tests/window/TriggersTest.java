package ministream.tests.window;

import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.tests.kit.Scale.WEEK;
import static ministream.tests.window.Readings.TENS;
import static ministream.tests.window.Readings.at;
import static ministream.tests.window.Readings.inTens;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import ministream.source.PushSource;
import ministream.tests.kit.Exercise;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.scenario.TriggerRule.Combined;
import ministream.window.Fired;
import ministream.window.PaneStatistics;
import ministream.window.Trigger;
import ministream.window.Window;
import ministream.window.WindowConfiguration;
import ministream.window.Windows;
import org.junit.jupiter.api.Test;

/** Every job here accumulates, so none of it needs exercise 4.6. */
@Exercise(value = "4.5", advanced = true)
class TriggersTest {
  private static WindowConfiguration.Builder<Integer> accumulating() {
    return WindowConfiguration.<Integer>builder().stateMode(ACCUMULATING);
  }

  @Test
  void aCountTriggerCountsTheEventsSinceTheLastFiring() {
    Script.tumbling(10)
        .trigger(new AfterCount(2))
        .event("a", 1)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY")
        .event("a", 3)
        .event("a", 4)
        .gives("a [0,10) = [1, 2, 3, 4] EARLY")
        .check("A firing resets the trigger: it looks at the new events, not at all of them.");
  }

  @Test
  void aTriggerAddsFiringsAndTakesNoneAway() {
    Script.tumbling(10)
        .lateness(5)
        .trigger(new AfterCount(9))
        .event("a", 1)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .event("a", 2)
        .gives("a [0,10) = [1, 2] LATE")
        .check("A pane fires on time and late whatever its trigger says.");
  }

  @Test
  void anIntervalCountsFromThePanesFirstEvent() {
    Script.tumbling(10)
        .trigger(new AfterTime(5))
        .tick(90)
        .tick(100)
        .event("a", 1)
        .tick(104)
        .event("a", 2)
        .tick(105)
        .gives("a [0,10) = [1, 2] EARLY")
        .check("The first event starts the pane's timer, and later ones leave it alone.");
  }

  @Test
  void afterAFiringTheIntervalCountsFromThatFiring() {
    Script.tumbling(10)
        .trigger(new AfterTime(5))
        .event("a", 1)
        .tick(100)
        .tick(107)
        .gives("a [0,10) = [1] EARLY")
        .tick(110)
        .event("a", 2)
        .tick(112)
        .gives("a [0,10) = [1, 2] EARLY")
        .check("Each early firing restarts the timer.");
  }

  @Test
  void aPaneWithNothingNewIsNotAsked() {
    Script.tumbling(10)
        .trigger(new AfterTime(5))
        .tick(0)
        .event("a", 1)
        .tick(5)
        .gives("a [0,10) = [1] EARLY")
        .tick(50)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY")
        .check("A quiet pane does not repeat itself. Its next event finds the interval long past.");
  }

  @Test
  void aDuePaneIsNoLongerTheTriggersBusiness() {
    Script.tumbling(10)
        .trigger(new AfterTime(5))
        .tick(0)
        .event("a", 1)
        .watermark(10)
        .gives("a [0,10) = [1]")
        .tick(50)
        .check("Once a pane has fired on time, forget it.");
  }

  @Test
  void oneTickFiresByStartAndKey() {
    Script.tumbling(10)
        .trigger(new AfterTime(5))
        .tick(0)
        .event("a", 11)
        .event("q", 1)
        .event("b", 1)
        .tick(5)
        .gives("b [0,10) = [3] EARLY", "q [0,10) = [2] EARLY", "a [10,20) = [1] EARLY")
        .check("Sort what a tick fires with firingOrder.");
  }

  @Test
  void orNeedsEitherAndAFiringResetsBoth() {
    Script.tumbling(10)
        .trigger(new Combined(false, List.of(new AfterCount(2), new AfterTime(5))))
        .tick(0)
        .event("a", 1)
        .tick(4)
        .event("a", 2)
        .gives("a [0,10) = [1, 2] EARLY")
        .event("a", 3)
        .tick(8)
        .tick(9)
        .gives("a [0,10) = [1, 2, 3] EARLY")
        .check("A firing by count restarts the timer too.");
  }

  @Test
  void andNeedsBoth() {
    Script.tumbling(10)
        .trigger(new Combined(true, List.of(new AfterCount(2), new AfterTime(5))))
        .tick(0)
        .event("a", 1)
        .event("a", 2)
        .event("a", 3)
        .tick(5)
        .gives("a [0,10) = [1, 2, 3] EARLY")
        .check("By the time that the interval has passed there may be more events than the count.");
  }

  @Test
  void anIntervalOfWeeksIsExact() {
    Script.tumbling(10)
        .trigger(
            new Combined(false, List.of(new AfterCount((1L << 32) + 1), new AfterTime(5 * WEEK))))
        .tick(0)
        .event("a", 1)
        .tick(5 * WEEK - 1)
        .tick(5 * WEEK)
        .gives("a [0,10) = [1] EARLY")
        .check("An interval and a count are longs, and neither of these fits an int.");
  }

  @Test
  void theLongestIntervalDoesNotOverflow() {
    Script.tumbling(10)
        .trigger(new AfterTime(Long.MAX_VALUE))
        .tick(5)
        .event("a", 1)
        .tick(6)
        .check("A time plus an interval may not fit a long.");
  }

  @Test
  void anIntervalOfZeroHoldsAtOnce() {
    Script.tumbling(10)
        .trigger(new AfterTime(0))
        .event("a", 1)
        .gives("a [0,10) = [1] EARLY")
        .tick(0)
        .check("The trigger is asked after a pane's first event too, and before any tick.");
  }

  @Test
  void theEventTimeTriggerAddsNothingToAnother() {
    Trigger either = Trigger.eventTime().or(Trigger.count(2));

    assertThat(
            runWindows(
                inTens(List.of(at(1), at(2), at(3)))
                    .aggregate(List::size, accumulating().trigger(either).build())))
        .hasToString("[a [0,10) = 2]");
  }

  @Test
  void aUsersTriggerSeesThePanesStatistics() {
    List<PaneStatistics> asked = new ArrayList<>();
    Trigger own = pane -> asked.add(pane) && pane.totalEvents() == 1;

    inTens(List.of(tick(Long.MIN_VALUE), at(1), at(2), tick(Long.MAX_VALUE)))
        .emissions(accumulating().trigger(own).build())
        .run();

    Window window = new Window(0, 10);
    assertThat(asked)
        .containsExactly(
            new PaneStatistics(window, 1, 1, 0),
            new PaneStatistics(window, 1, 2, 0),
            new PaneStatistics(window, 1, 2, Long.MAX_VALUE));
  }

  @Test
  void aFailingTriggerOrCallbackNamesWhatItWasWorkingOn() {
    Trigger broken = pane -> 1 / pane.elapsed() > 0;

    assertThatThrownBy(
            inTens(List.of(at(1))).emissions(accumulating().trigger(broken).build())::run)
        .hasMessageStartingWith("key a, window [0,10): ");
    WindowConfiguration<Integer> closed =
        accumulating().onLateEvent((value, time) -> List.of().add(value)).build();
    assertThatThrownBy(inTens(List.of(watermark(10), at(1))).emissions(closed)::run)
        .hasMessageStartingWith("key a, windows [[0,10)]: ");
  }

  @Test
  void aPaneThatHasOnlyFiredEarlyHasNoFinalResult() {
    Fired<String, Integer, Integer> fired =
        runWindows(
            inTens(List.of(at(1))).aggregate(List::size, accumulating().countTrigger(1).build()));

    assertThat(fired).hasSize(1);
    assertThat(fired.finalResults()).isEmpty();
  }

  @Test
  void aLiveProgramGetsEarlyResultsWhileItsInputIsQuiet() {
    AtomicLong now = new AtomicLong();
    List<List<Integer>> results = new ArrayList<>();
    PushSource<Integer> source = PushSource.create(value -> value, now::get);
    source.start(
        source.stream()
            .apply(Windows.keyBy(value -> "a"))
            .window(TENS)
            .emissions(accumulating().earlyTrigger(Duration.ofSeconds(1)).build())
            .sink(emission -> results.add(emission.result())));

    source.emit(3);
    now.set(1000);
    source.tick();

    assertThat(results).containsExactly(List.of(3));
  }

  @Test
  void theShorthandsAreTheTriggersAndNonsenseIsRefusedByName() {
    assertThat(accumulating().countTrigger(3).build().trigger()).isEqualTo(Trigger.count(3));
    assertThat(accumulating().earlyTrigger(3).build().trigger()).isEqualTo(Trigger.every(3));
    assertThatThrownBy(() -> accumulating().countTrigger(0))
        .hasMessage("count must be positive, but is 0");
    assertThatThrownBy(() -> accumulating().processingTimeTrigger(-1))
        .hasMessage("interval must not be negative, but is -1");
    assertThatThrownBy(() -> accumulating().allowedLateness(Duration.ofNanos(5)))
        .hasMessageStartingWith("allowed lateness is finer");
    assertThatThrownBy(() -> accumulating().countTrigger(1).earlyTrigger(1))
        .hasMessageContaining("already set");
  }
}
