package ministream.tests.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Swarm;
import ministream.tests.kit.Trial;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.window.EmissionType;
import ministream.window.Window;
import ministream.window.WindowAssigner;

/**
 * A user's own keys, or a user's assigner that gives the windows of several layouts. The oracle
 * works out each layout alone. Panes that tie by start and key may fire in any order, as no rule
 * gives one.
 *
 * @param oddKeys whether the keys are names of {@link OddKeys}
 * @param more the layouts beside the job's own
 */
public record UsersChoice(boolean oddKeys, List<Layout> more) implements Variation {
  static final UsersChoice ODD_KEYS = new UsersChoice(true, List.of());

  /** So long a slide that a story meets only one of a layout's windows. */
  private static final long NEVER_AGAIN = Scale.LIMIT;

  /** The layout that stands for one window. */
  static Layout only(Window window) {
    return Layout.sliding(window.end() - window.start(), NEVER_AGAIN, window.start());
  }

  /** The scenario with other keys, or with further layouts that often share a start or an end. */
  public static ScenarioTrial keysAndWindows(
      SplittableRandom random, Scale scale, Scenario scenario) {
    List<Layout> more = new ArrayList<>();
    for (int left = List.of(0, 1, 1, 2).get(random.nextInt(4)); left > 0; left--) {
      more.add(
          random.nextInt(3) == 0
              ? longer(random, scale, scenario.job().layout())
              : unrelated(random, scale));
    }
    return new UsersChoice(more.isEmpty() || random.nextBoolean(), more).trialOf(random, scenario);
  }

  /** Windows that share their starts with those of the layout, or else their ends. */
  private static Layout longer(SplittableRandom random, Scale scale, Layout layout) {
    long extra = scale.span(random.nextLong(1, 6));
    return Layout.sliding(
        layout.size() + extra,
        layout.slide(),
        layout.offset() - (random.nextInt(3) == 0 ? extra : 0));
  }

  private static Layout unrelated(SplittableRandom random, Scale scale) {
    Layout small = RandomScenarios.layout(random);
    long times = random.nextInt(3) == 0 ? 4 : 1;
    return Scaled.layout(
        scale, small.resized(times * small.size(), times * small.slide(), small.offset()));
  }

  /** The scenario with other keys only, for sessions and slices, which take no user's assigner. */
  static Trial keys(SplittableRandom random, Scenario scenario) {
    return ODD_KEYS.trialOf(random, scenario);
  }

  private ScenarioTrial trialOf(SplittableRandom random, Scenario scenario) {
    List<String> keys = OddKeys.drawn(new Swarm(random, Scale.SMALL));
    List<Step> input = new ArrayList<>();
    for (Step step : scenario.input()) {
      Literal key = Literal.of(keys.get(random.nextInt(keys.size())));
      input.add(
          oddKeys && step instanceof Arrival event
              ? new Arrival(key, event.timestamp(), event.value())
              : step);
    }
    return new ScenarioTrial(
        new Scenario(scenario.name(), scenario.job(), input),
        this,
        more.isEmpty()
            ? EnumSet.allOf(Aspect.class)
            : EnumSet.complementOf(EnumSet.of(Aspect.RETAINED)));
  }

  private List<Layout> layoutsOf(Job job) {
    List<Layout> layouts = new ArrayList<>(more);
    layouts.add(0, job.layout());
    return layouts;
  }

  @Override
  public String describe(Job job) {
    String windows =
        more.isEmpty()
            ? job.layout().toString()
            : layoutsOf(job).stream()
                .map(UsersChoice::describe)
                .collect(Collectors.joining(" and ", "a user's assigner with ", ""));
    return job.toString().replace(job.layout().toString(), windows)
        + (oddKeys ? "; keys are ordered by their text, ignoring case" : "");
  }

  private static String describe(Layout layout) {
    return layout.slide() == NEVER_AGAIN
        ? layout.windowsHolding(layout.offset()).get(0).toString()
        : layout.toString();
  }

  @Override
  public WindowAssigner assigner(Job job) {
    if (more.isEmpty()) {
      return job.layout().assignerForOperatorTests();
    }
    List<Layout> layouts = layoutsOf(job);
    return timestamp -> {
      Set<Window> windows = new LinkedHashSet<>();
      for (Layout layout : layouts) {
        windows.addAll(layout.windowsHolding(timestamp));
      }
      return new ArrayList<>(windows);
    };
  }

  @Override
  public Object keyOf(Literal name) {
    return oddKeys ? OddKeys.named(name.text()) : name;
  }

  @Override
  public Literal nameOf(Object key) {
    return oddKeys ? Literal.of(OddKeys.nameOf(key)) : (Literal) key;
  }

  @Override
  public Comparator<Object> keyOrder() {
    return oddKeys ? OddKeys.ORDER : Variation.super.keyOrder();
  }

  /** A window that two layouts have is one window, but both count it as retained. */
  @Override
  public Outcome expected(Scenario scenario) {
    if (!oddKeys && more.isEmpty()) {
      return BatchOracle.run(scenario);
    }
    Job job = scenario.job();
    List<Outcome> alone =
        layoutsOf(job).stream()
            .map(layout -> new Job(layout, job.allowedLateness(), job.mode(), job.trigger()))
            .map(one -> BatchOracle.run(new Scenario(scenario.name(), one, scenario.input())))
            .toList();
    List<Diverted> missedOne = union(alone, Outcome::late).toList();
    List<Diverted> joinedNone =
        union(alone, UsersChoice::diverted)
            .filter(event -> alone.stream().allMatch(one -> diverted(one).contains(event)))
            .sorted(Comparator.comparingInt(Diverted::at))
            .toList();
    return new Outcome(
        sorted(union(alone, Outcome::fired).toList(), withoutTies()),
        joinedNone.stream().filter(missedOne::contains).toList(),
        joinedNone.stream().filter(event -> !missedOne.contains(event)).toList(),
        byName(union(alone, Outcome::pending)),
        alone.stream().mapToInt(Outcome::retained).sum(),
        List.of());
  }

  @Override
  public Outcome settled(Outcome actual) {
    List<Emitted> fired = actual.fired();
    boolean inOrder = sorted(fired, byTheRules()).equals(fired);
    return new Outcome(
        inOrder ? sorted(fired, withoutTies()) : fired,
        actual.late(),
        actual.unassigned(),
        byName(actual.pending().stream()),
        actual.retained(),
        actual.stop());
  }

  /** Retractions stay just before their result, though a session's parts have other starts. */
  private static List<Emitted> sorted(List<Emitted> fired, Comparator<Emitted> order) {
    List<List<Emitted>> firings = new ArrayList<>();
    for (int from = 0, at = 0; at < fired.size(); at++) {
      if (fired.get(at).type() != EmissionType.RETRACTION || at + 1 == fired.size()) {
        firings.add(fired.subList(from, at + 1));
        from = at + 1;
      }
    }
    firings.sort(Comparator.comparing(firing -> firing.get(firing.size() - 1), order));
    return firings.stream().flatMap(List::stream).toList();
  }

  private Comparator<Emitted> byTheRules() {
    return Comparator.comparingInt(Emitted::at)
        .thenComparingLong(Emitted::start)
        .thenComparing(emitted -> keyOf(emitted.key()), keyOrder());
  }

  private Comparator<Emitted> withoutTies() {
    return byTheRules().thenComparing(Emitted::key).thenComparingLong(Emitted::end);
  }

  private static List<Waiting> byName(Stream<Waiting> panes) {
    return panes
        .sorted(
            Comparator.comparingLong(Waiting::start)
                .thenComparing(Waiting::key)
                .thenComparingLong(Waiting::end))
        .toList();
  }

  private static <T> Stream<T> union(List<Outcome> outcomes, Function<Outcome, List<T>> part) {
    return outcomes.stream().map(part).flatMap(List::stream).distinct();
  }

  private static List<Diverted> diverted(Outcome outcome) {
    return Stream.concat(outcome.late().stream(), outcome.unassigned().stream()).toList();
  }
}
