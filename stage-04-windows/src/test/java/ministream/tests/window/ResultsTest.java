package ministream.tests.window;

import static ministream.tests.window.Aspect.FIRING_ORDER;
import static ministream.tests.window.Aspect.NUMBER;
import static ministream.tests.window.Aspect.TYPE;
import static ministream.tests.window.Downstream.event;

import ministream.source.Barrier;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.window.WatchedRun.Part;
import org.junit.jupiter.api.Test;

/** What a user gets from the panes of exercise 4.3, whatever the values and functions. */
@Exercise("4.3")
class ResultsTest {
  private static Story twoKeys() {
    return Story.tumbling(10)
        .event("a", 3)
        .event("b", 4)
        .event("a", 5)
        .event("a", 13)
        .watermark(12)
        .gives("a [0,10) = [1, 3]", "b [0,10) = [2]")
        .event("a", 14)
        .watermark(42)
        .gives("a [10,20) = [4, 5]");
  }

  @Test
  @Rule("order")
  void anOnTimeResultIsItsPane_sFirstAndLast() {
    Story.tumbling(10)
        .minding(TYPE, NUMBER)
        .event("a", 3)
        .watermark(12)
        .gives("a [0,10) = [1] #1 final")
        .check("It is ON_TIME and number 1, and with no allowed lateness it is final.");
  }

  @Test
  @Rule("order")
  void anEmissionGoesOutBeforeItsWatermarkAndInsideItsWindow() {
    Downstream.ofPlainEmissions(Job.of(Layout.tumbling(10, 0), 0))
        .on(event("a", 4, 1))
        .on(new WatermarkAt(12), "a [0,10) NORMAL at 9", "watermark 12")
        .on(new TickAt(1), "tick 1")
        .on(new Barrier(1), "barrier 1")
        .check("A result has the timestamp end - 1. Each marker is passed on once, after it.");
  }

  @Test
  @Rule("any-input")
  void aValueOrAResultMayBeNull() {
    twoKeys().checkWithNulls();
  }

  @Test
  @Rule("clean")
  void twoJobsAtOnceShareNothing() {
    twoKeys()
        .minding(FIRING_ORDER)
        .checkBeside(Job.of(Layout.tumbling(10, 0), 0), Job.of(Layout.sliding(20, 10, 0), 0));
  }

  @Test
  @Rule("clean")
  void anExceptionStopsTheRun() {
    PanesTest.CHECKS.exceptions();
  }

  @Test
  @Rule("clean")
  void suchAnExceptionNamesItsPane() {
    Story.tumbling(10)
        .event("a", 3)
        .watermark(12)
        .gives("a [0,10) = [1]")
        .checkFailuresName("key a, window [0,10)", Part.ADD, Part.RESULT, Part.EMISSION);
  }
}
