package ministream.tests.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Transcript;
import ministream.tests.kit.Trial;
import ministream.tests.report.Playback;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.window.Window;
import ministream.window.WindowConfiguration;
import ministream.window.Windows;

/**
 * A scenario with {@link OddKeys}, and with a user's assigner that gives the windows of two
 * layouts, which often share a start or an end. The oracle works out each layout alone. Panes that
 * tie by start and key may fire in any order, as no rule gives one.
 */
final class UsersTrial {
  private static final Comparator<Emitted> BY_THE_RULES =
      Comparator.comparingInt(Emitted::at)
          .thenComparingLong(Emitted::start)
          .thenComparing(emitted -> OddKeys.named(emitted.key().text()), OddKeys.ORDER);
  private static final Comparator<Emitted> WITHOUT_TIES =
      BY_THE_RULES.thenComparing(Emitted::key).thenComparingLong(Emitted::end);

  private final Job job;
  private final List<Layout> layouts;

  private UsersTrial(Job job, List<Layout> layouts) {
    this.job = job;
    this.layouts = layouts;
  }

  /** The scenario with other keys, and with a second layout beside its own. */
  static Trial of(SplittableRandom random, Scale scale, Scenario scenario) {
    Layout second = Scaled.layout(scale, RandomScenarios.layout(random));
    return new UsersTrial(scenario.job(), List.of(scenario.job().layout(), second))
        .withOddKeys(random, scenario, scenario.job() + "; and also the windows of " + second);
  }

  /** The scenario with other keys only, for sessions and slices, which take no user's assigner. */
  static Trial ofKeys(SplittableRandom random, Scenario scenario) {
    return new UsersTrial(scenario.job(), List.of(scenario.job().layout()))
        .withOddKeys(random, scenario, scenario.job().toString());
  }

  private Trial withOddKeys(SplittableRandom random, Scenario scenario, String setting) {
    int first = random.nextInt(OddKeys.NAMES.size() - 2);
    List<String> keys = OddKeys.NAMES.subList(first, first + 3);
    List<Step> input = new ArrayList<>();
    for (Step step : scenario.input()) {
      Literal key = Literal.of(keys.get(random.nextInt(keys.size())));
      input.add(
          step instanceof Arrival event
              ? new Arrival(key, event.timestamp(), event.value())
              : step);
    }
    return new ListTrial<>(
        setting + "\n  Keys are ordered by their text, ignoring case",
        input,
        this::expect,
        this::run);
  }

  private void expect(List<Step> input, Transcript expected) {
    List<Outcome> outcomes =
        layouts.stream()
            .map(
                layout ->
                    Job.of(layout, job.allowedLateness()).with(job.mode()).with(job.trigger()))
            .map(alone -> BatchOracle.run(new Scenario("one layout", alone, input)))
            .toList();
    // A window that both layouts have is one window.
    outcomes.stream()
        .flatMap(outcome -> outcome.fired().stream())
        .distinct()
        .sorted(WITHOUT_TIES)
        .forEach(emitted -> expected.add(emitted.at(), emitted));
    Set<Diverted> late =
        outcomes.stream().flatMap(outcome -> outcome.late().stream()).collect(Collectors.toSet());
    diverted(outcomes.get(0)).stream()
        .filter(diverted(outcomes.get(layouts.size() - 1))::contains)
        .forEach(event -> expected.add(event.at(), late.contains(event) ? "late" : "unassigned"));
    outcomes.stream()
        .flatMap(outcome -> outcome.pending().stream())
        .map(pane -> "pending: " + pane)
        .distinct()
        .sorted()
        .forEach(pane -> expected.add(input.size(), pane));
  }

  private static List<Diverted> diverted(Outcome outcome) {
    return Stream.concat(outcome.late().stream(), outcome.unassigned().stream()).toList();
  }

  private void run(List<Step> input, Transcript actual) {
    Playback<Arrival> playback = new Playback<>(input.stream().map(EngineRun::elementOf).toList());
    WindowConfiguration<Arrival> configuration =
        job.<Arrival>configuration()
            .onLateEvent((event, timestamp) -> actual.add(playback.position(), "late"))
            .onUnassignedEvent((event, timestamp) -> actual.add(playback.position(), "unassigned"))
            .build();
    List<Emitted> fired = new ArrayList<>();
    try {
      Windows.runWindows(
              playback.stream()
                  .apply(Windows.keyBy(event -> OddKeys.named(event.key().text()), OddKeys.ORDER))
                  .window(
                      layouts.size() == 1
                          ? job.layout().assignerForOperatorTests()
                          : this::windowsHolding)
                  .aggregate(
                      events -> job.asListed(events.stream().map(Arrival::value).toList()),
                      configuration),
              emission ->
                  fired.add(
                      new Emitted(
                          playback.position(),
                          Literal.of(OddKeys.nameOf(emission.key())),
                          emission.window().start(),
                          emission.window().end(),
                          emission.type(),
                          emission.result(),
                          emission.sequence(),
                          emission.isFinal())))
          .pending()
          .stream()
          .map(pane -> "pending: " + OddKeys.nameOf(pane.key()) + " " + pane.window())
          .sorted()
          .forEach(pane -> actual.add(input.size(), pane));
    } finally {
      if (fired.stream().sorted(BY_THE_RULES).toList().equals(fired)) {
        fired.sort(WITHOUT_TIES);
      }
      fired.forEach(emitted -> actual.add(emitted.at(), emitted));
    }
  }

  private List<Window> windowsHolding(long timestamp) {
    return layouts.stream()
        .flatMap(layout -> layout.windowsHolding(timestamp).stream())
        .distinct()
        .toList();
  }
}
