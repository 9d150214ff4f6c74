package ministream.tests.window;

import static ministream.tests.window.Aspect.NUMBER;
import static org.junit.jupiter.api.Assumptions.abort;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Reachable;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Swarm;
import ministream.tests.kit.Trial;
import ministream.tests.report.Comparison;
import ministream.tests.report.Unwritten;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.window.Window;
import org.junit.jupiter.api.Test;

/**
 * What 4.3's code owes to panes that are due but have not expired. Only allowed lateness makes such
 * panes, so these faults cannot show until 4.4 is written. Each test fails only on what no code of
 * 4.4 can cause. Where it cannot tell, it is skipped and says why.
 *
 * <p>An operator of the learner's own has no line between the two exercises, so there these tests
 * are skipped, and those of 4.4 find the same faults.
 */
@Exercise("4.3")
class WhileDueTest {
  private static final long LATENESS = 15;
  private static final WindowChecks STRAGGLERS =
      new WindowChecks(swarm -> Job.of(RandomScenarios.layout(swarm.random()), LATENESS), 1, true);
  private static final String WHY_NOW = "\nOnly allowed lateness shows this, but it is 4.3's code.";

  private static Story inTens() {
    return Story.tumbling(10).lateness(LATENESS).watermark(0);
  }

  @Test
  @Rule("exact-moment")
  void aPaneFiresOnTimeOnlyOnce() {
    check(
        inTens().event("a", 3).watermark(12).gives("a [0,10) = [1]").watermark(13).watermark(27),
        "A pane is newly due at the first watermark that makes it due, and at no later one.");
  }

  @Test
  @Rule("exact-moment")
  void aDuePaneIsKeptUntilItsWindowHasExpired() {
    check(
        inTens().event("a", 3).watermark(12).gives("a [0,10) = [1]").leaves("panes in memory: 1"),
        "[0,10) is due at 10, but expires only at 25. dropExpired must ask hasExpired.");
  }

  @Test
  @Rule("exact-moment")
  void aValueJoinsItsPaneUntilTheWindowHasExpired() {
    check(
        inTens()
            .minding(NUMBER)
            .event("a", 3)
            .watermark(12)
            .gives("a [0,10) = [1] #1")
            .event("b", 4)
            .gives("b [0,10) = [2] LATE #1")
            .event("a", 5)
            .gives("a [0,10) = [1, 3] LATE #2")
            .leaves("panes in memory: 2"),
        "A due window still takes events. The operator may pass over only the windows that have"
            + " expired, and paneFor must find the panes of a due one.");
  }

  @Test
  @Rule("exact-moment")
  void aPaneThatIsMadeAfterItsWindowFellDueNeverFiresOnTime() {
    String lesson = "[0,10) was due before its first event, so no watermark makes it newly due.";
    check(inTens().watermark(12).event("a", 3).gives("a [0,10) = [1] LATE").watermark(13), lesson);
    check(
        inTens()
            .event("a", 13)
            .watermark(22)
            .gives("a [10,20) = [1]")
            .event("a", 3)
            .gives("a [0,10) = [2] LATE")
            .watermark(23),
        lesson);
  }

  @Test
  @Rule("exact-moment")
  void everyDuePaneIsDroppedWhenItsWindowExpires() {
    check(
        inTens()
            .event("a", 13)
            .watermark(22)
            .gives("a [10,20) = [1]")
            .event("a", 4)
            .gives("a [0,10) = [2] LATE")
            .watermark(27)
            .leaves("panes in memory: 1"),
        "[0,10) expires at 25, though a straggler opened it last and that watermark fires nothing.");
  }

  @Test
  @Rule("any-input")
  void dueWindowsThatShareAnEndAreBothKept() {
    check(
        Story.inWindows(new Window(0, 10), new Window(5, 10))
            .lateness(LATENESS)
            .watermark(0)
            .event("a", 7)
            .watermark(12)
            .gives("a [0,10) = [1]", "a [5,10) = [1]")
            .leaves("panes in memory: 2"),
        "The end alone does not tell due windows apart.");
  }

  @Test
  @Rule("any-input")
  void aShortWindowDoesNotWaitToExpireBehindALongOne() {
    check(
        Story.inWindows(new Window(0, 20), new Window(5, 10))
            .lateness(LATENESS)
            .watermark(0)
            .event("a", 7)
            .watermark(22)
            .gives("a [0,20) = [1]", "a [5,10) = [1]")
            .watermark(27)
            .leaves("panes in memory: 1"),
        "Due windows expire in the order of their ends, not of their starts.");
  }

  @Test
  @Rule("clean")
  void theStoreKeepsNothingOfADueWindowThatHasExpired() {
    String lesson =
        "Keep nothing for each straggler, and let go of a window that expires." + WHY_NOW;
    requireAStore();
    var leak = unlessLatenessThrows(() -> STRAGGLERS.leakIn(WhileDueTest::isOfTheStore, lesson));

    if (leak.isPresent()) {
      for (long start : new long[] {-50, 0, 60_000}) {
        requireRightExpiry(new Window(start, start + 10), start + 10 + LATENESS - 1);
        requireRightExpiry(new Window(start, start + 10), start + 10 + LATENESS);
        requireRightExpiry(new Window(start, start + 10), start + 60);
      }
      throw leak.get();
    }
  }

  @Test
  @Rule("any-input")
  void anyNumberOfWindowsMayBeDue() {
    requireAStore();
    Job job = inTens().job();
    requireThat(() -> Crowd.WINDOWS.check(job, 3));
    try {
      Crowd.WINDOWS.check(job);
    } catch (AssertionError e) {
      requireThat(() -> Crowd.REPEATS.check(job));
      requireRightExpiry(new Window(60_000, 60_010), 60_010 + LATENESS - 1);
      throw e;
    }
  }

  @Test
  @Rule("any-input")
  void randomStreamsWithStragglersKeepEachPaneApart() {
    requireAStore();
    Oracle.search(
        random -> {
          Scenario scenario = STRAGGLERS.scenario(new Swarm(random, Scale.SMALL));
          return new OfTheStore(UsersChoice.keysAndWindows(random, Scale.SMALL, scenario));
        },
        STRAGGLERS.rounds());
  }

  /** A trial that fails only on what no code of 4.4 can cause. */
  private record OfTheStore(ScenarioTrial trial) implements Trial {
    @Override
    public String setting() {
      return trial.setting() + WHY_NOW.replace("\n", "\n  ");
    }

    @Override
    public List<?> input() {
      return trial.input();
    }

    @Override
    public Comparison compare() {
      return failsByTheStore(trial) ? trial.compare() : Comparison.agreeing(length());
    }

    @Override
    public Trial without(int from, int to) {
      return new OfTheStore(trial.without(from, to));
    }
  }

  private static void check(Story story, String lesson) {
    requireAStore();
    ScenarioTrial trial = story.trial();
    if (failsByTheStore(trial)) {
      Oracle.agreesOn(trial, lesson + WHY_NOW);
    }
  }

  private static boolean failsByTheStore(ScenarioTrial trial) {
    Outcome expected = trial.expected();
    Outcome actual = unlessLatenessThrows(trial::runAlone);
    if (trial.looksTheSame(expected, actual)) {
      return false;
    }
    if (!firesAtAnotherWatermark(trial.script(), expected, actual)) {
      boolean keepsOthers =
          trial.aspects().contains(Aspect.RETAINED) && actual.retained() != expected.retained();
      if (!actual.stop().isEmpty()
          || !(keepsOthers || startsAPaneTwice(actual) || mixesPanes(trial.script(), actual))) {
        abort("the cause may lie in exercise 4.4, whose tests will show it");
      }
      requireRightExpiry(trial);
    }
    return true;
  }

  /** Whether a result has a value twice, or one of another key or window. */
  private static boolean mixesPanes(Scenario story, Outcome actual) {
    for (Emitted emitted : actual.fired()) {
      List<Literal> foreign = new ArrayList<>(emitted.values());
      for (Step step : story.input()) {
        if (step instanceof Arrival event
            && event.key().equals(emitted.key())
            && event.timestamp() >= emitted.start()
            && event.timestamp() < emitted.end()) {
          foreign.remove(event.value());
        }
      }
      if (!foreign.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private static boolean firesAtAnotherWatermark(Scenario story, Outcome expected, Outcome actual) {
    return actual.fired().stream()
        .filter(
            emitted ->
                emitted.at() < story.input().size()
                    && story.input().get(emitted.at()) instanceof WatermarkAt)
        .anyMatch(emitted -> expected.fired().stream().noneMatch(due -> due.at() == emitted.at()));
  }

  private static boolean startsAPaneTwice(Outcome actual) {
    List<List<Object>> firsts =
        actual.fired().stream()
            .filter(emitted -> emitted.sequence() == 1)
            .map(emitted -> List.<Object>of(emitted.key(), emitted.start(), emitted.end()))
            .toList();
    return firsts.stream().distinct().count() < firsts.size();
  }

  private static boolean isOfTheStore(String field) {
    return field.startsWith("PaneStore");
  }

  /** Skips the test unless this check passes, since 4.4 may be the cause if it fails. */
  private static void requireThat(Runnable check) {
    unlessLatenessThrows(
        () -> {
          check.run();
          return true;
        });
  }

  static boolean hasAStore() {
    Object operator = WatchedRun.start(UsersCode.plain(inTens().job()), Probe.SILENT).root();
    return Reachable.from(operator).keySet().stream().anyMatch(WhileDueTest::isOfTheStore);
  }

  private static void requireAStore() {
    if (!hasAStore()) {
      abort("without a PaneStore, the tests of 4.4 judge due panes");
    }
  }

  private static <T> T unlessLatenessThrows(Supplier<T> run) {
    try {
      return run.get();
    } catch (RuntimeException | VirtualMachineError | AssertionError e) {
      if (Unwritten.in(e).filter(todo -> !todo.exercise().equals("4.4")).isPresent()) {
        throw e;
      }
      return abort("they need 4.4, which is not written or fails");
    }
  }

  private static void requireRightExpiry(ScenarioTrial trial) {
    List<Step> input = trial.script().input();
    for (Step first : input) {
      for (Step second : input) {
        if (first instanceof Arrival event && second instanceof WatermarkAt watermark) {
          trial.variation().assigner(trial.script().job()).assign(event.timestamp()).stream()
              .filter(window -> window.end() <= watermark.time())
              .forEach(window -> requireRightExpiry(window, watermark.time()));
        }
      }
    }
  }

  /** A result's final mark shows whether 4.4 is right about its window's expiry. */
  private static void requireRightExpiry(Window window, long watermark) {
    Job job = Job.of(UsersChoice.only(window), LATENESS);
    List<Step> input =
        List.of(
            new WatermarkAt(window.start()),
            Downstream.event("a", window.start(), 1),
            new WatermarkAt(watermark));
    Outcome probe =
        unlessLatenessThrows(
            () -> EngineRun.run(new Scenario("probe", job, input), job.layout()::windowsHolding));
    List<Boolean> marks = probe.fired().stream().map(Emitted::isFinal).toList();
    if (!marks.equals(List.of(window.end() + LATENESS <= watermark))) {
      abort("exercise 4.4 is wrong about when " + window + " expires, and its tests will show it");
    }
  }
}
