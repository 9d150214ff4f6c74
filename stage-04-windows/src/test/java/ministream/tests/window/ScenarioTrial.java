package ministream.tests.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.tests.kit.Trial;
import ministream.tests.report.Comparison;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.Printout;
import ministream.tests.report.Unwritten;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.ScenarioJson;
import ministream.tests.scenario.TriggerRule;
import ministream.window.EmissionType;

/**
 * A scenario through the learner's operator and through the oracle. The windows come from the
 * oracle on both sides, so that a mistake in an assigner is not charged again here.
 */
public record ScenarioTrial(Scenario script, Variation variation, Set<Aspect> aspects)
    implements Trial {
  /** One that looks at everything. */
  public ScenarioTrial(Scenario script) {
    this(script, Variation.NONE, EnumSet.allOf(Aspect.class));
  }

  @Override
  public String setting() {
    return variation.describe(script.job());
  }

  @Override
  public List<?> input() {
    return script.input();
  }

  Outcome expected() {
    return variation.expected(script);
  }

  /** The engine's outcome, for a test that judges it itself. An endless loop shows the input. */
  Outcome runAlone() {
    return CurrentTrial.run(this::setting, input(), this::scenario, this::actual);
  }

  private Outcome actual() {
    try {
      return variation == Variation.NONE
          ? EngineRun.run(script, script.job().layout().assignerForOperatorTests())
          : VariedRun.run(script, variation, false);
    } catch (RuntimeException e) {
      if (!isNeedlessCallOfLateness(e)) {
        throw e;
      }
      Printout.take(); // The second run prints it again.
      return VariedRun.run(script, variation, true);
    }
  }

  /** Whether the run reached a TODO of 4.4 on an input that calls for none of that exercise. */
  private boolean isNeedlessCallOfLateness(RuntimeException thrown) {
    Outcome expected = expected();
    return Unwritten.in(thrown).filter(todo -> todo.exercise().equals("4.4")).isPresent()
        && script.job().allowedLateness() == 0
        && expected.late().isEmpty()
        && expected.unassigned().isEmpty();
  }

  boolean looksTheSame(Outcome one, Outcome other) {
    return counted(one).equals(counted(other)) || inView(one).equals(inView(other));
  }

  private Outcome counted(Outcome all) {
    return new Outcome(
        all.fired(),
        all.late(),
        all.unassigned(),
        aspects.contains(Aspect.PENDING) ? all.pending() : List.of(),
        aspects.contains(Aspect.RETAINED) ? all.retained() : Outcome.UNCOUNTED,
        all.stop());
  }

  @Override
  public Comparison compare() {
    Outcome expected = expected();
    Outcome actual = actual();
    if (looksTheSame(expected, actual)) {
      return Comparison.agreeing(length());
    }
    List<String> input = script.input().stream().map(String::valueOf).toList();
    String note =
        Stream.concat(
                actual.stop().stream().map(stop -> "your code threw " + stop.cause()),
                Suspects.inOperator(script).stream())
            .collect(Collectors.joining("\n  "));
    Comparison inView = new Comparison(input, inView(expected), inView(actual), note);
    // Show the outputs as they came, unless that would mark a row that differs in another aspect.
    return Stream.<Function<Emitted, String>>of(this::brief, this::inFull)
        .map(wording -> new Comparison(input, rows(expected, wording), rows(actual, wording), note))
        .filter(table -> table.firstDifference().equals(inView.firstDifference()))
        .findFirst()
        .orElse(inView);
  }

  /** The rows as a story lists them. */
  List<List<String>> told(Outcome outcome) {
    return rows(outcome, aspects.contains(Aspect.NUMBER) ? this::inFull : this::brief);
  }

  private List<List<String>> inView(Outcome outcome) {
    List<List<String>> rows = rows(outcome, this::inView);
    if (!aspects.contains(Aspect.FIRING_ORDER)) {
      rows.forEach(Collections::sort);
    }
    return rows;
  }

  private String inView(Emitted emitted) {
    List<Literal> values =
        aspects.contains(Aspect.VALUE_ORDER)
            ? emitted.values()
            : emitted.values().stream().sorted().toList();
    boolean typed = aspects.contains(Aspect.TYPE) || emitted.type() == EmissionType.RETRACTION;
    return paneOf(emitted, values)
        + (typed ? " " + emitted.type() : "")
        + (aspects.contains(Aspect.NUMBER) ? numberOf(emitted) : "");
  }

  private List<List<String>> rows(Outcome all, Function<Emitted, String> wording) {
    return counted(all).rows(length(), wording);
  }

  private String brief(Emitted emitted) {
    return paneOf(emitted, emitted.values())
        + (emitted.type() == EmissionType.ON_TIME ? "" : " " + emitted.type());
  }

  private String inFull(Emitted emitted) {
    return brief(emitted) + numberOf(emitted);
  }

  private String paneOf(Emitted emitted, List<Literal> values) {
    return emitted.key()
        + " ["
        + emitted.start()
        + ","
        + emitted.end()
        + ") = "
        + variation.show(values);
  }

  private static String numberOf(Emitted emitted) {
    return " #" + emitted.sequence() + (emitted.isFinal() ? " final" : "");
  }

  @Override
  public ScenarioTrial without(int from, int to) {
    return on(new Scenario(script.name(), script.job(), Trial.cut(script.input(), from, to)));
  }

  private ScenarioTrial on(Scenario other) {
    return new ScenarioTrial(other, variation, aspects);
  }

  @Override
  public List<Trial> plainer() {
    Job job = script.job();
    Layout layout = job.layout();
    List<Job> jobs = new ArrayList<>();
    for (Layout plain :
        List.of(
            layout.sliding() && !layout.sliced()
                ? Layout.tumbling(layout.size(), layout.offset())
                : layout,
            layout.resized(layout.size(), layout.slide(), 0))) {
      jobs.add(new Job(plain, job.allowedLateness(), job.mode(), job.trigger()));
    }
    jobs.add(new Job(layout, 0, job.mode(), job.trigger()));
    jobs.add(job.with(TriggerRule.NONE));
    if (job.trigger() instanceof TriggerRule.Combined combined) {
      combined.parts().forEach(part -> jobs.add(job.with(part)));
    }
    return jobs.stream()
        .filter(plain -> !plain.equals(job))
        .<Trial>map(plain -> on(new Scenario(script.name(), plain, script.input())))
        .toList();
  }

  /** A scenario file cannot hold a variation, and a replay without it would show no fault. */
  @Override
  public Optional<String> scenario() {
    return variation == Variation.NONE
        ? Optional.of(ScenarioJson.scenario(script, BatchOracle.run(script)))
        : Optional.empty();
  }
}
