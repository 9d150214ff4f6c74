package ministream.tests.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import ministream.tests.kit.Trial;
import ministream.tests.report.Comparison;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.ScenarioJson;
import ministream.tests.scenario.TriggerRule;
import ministream.window.EmissionType;

/**
 * A scenario through the learner's operator and through the oracle. The windows come from the
 * oracle on both sides, so that a mistake in an assigner is not charged again here.
 *
 * @param toTheEnd whether the panes that are left at the end of the input count too
 */
record ScenarioTrial(Scenario script, boolean toTheEnd) implements Trial {
  ScenarioTrial(Scenario script) {
    this(script, true);
  }

  private Outcome inView(Outcome all) {
    return toTheEnd
        ? all
        : new Outcome(
            all.fired(), all.late(), all.unassigned(), List.of(), Outcome.UNCOUNTED, all.stop());
  }

  @Override
  public String setting() {
    return script.job().toString();
  }

  @Override
  public List<?> input() {
    return script.input();
  }

  @Override
  public Comparison compare() {
    Outcome expected = inView(BatchOracle.run(script));
    Outcome actual =
        inView(EngineRun.run(script, script.job().layout().assignerForOperatorTests()));
    List<String> input = script.input().stream().map(String::valueOf).toList();
    if (expected.equals(actual)) {
      List<List<String>> same = Collections.nCopies(length() + 1, List.of());
      return new Comparison(input, same, same, "");
    }
    String note =
        actual.stop().stream().map(stop -> "your code threw " + stop.cause()).findAny().orElse("");
    Comparison brief =
        new Comparison(
            input,
            expected.rows(length(), ScenarioTrial::brief),
            actual.rows(length(), ScenarioTrial::brief),
            note);
    return brief.firstDifference().isPresent()
        ? brief
        : new Comparison(
            input,
            expected.rows(length(), Emitted::toString),
            actual.rows(length(), Emitted::toString),
            note);
  }

  /**
   * Leaves out the sequence number and the final mark, which are shown only if they alone differ.
   */
  static String brief(Emitted emitted) {
    return "%s [%s,%s) = %s%s"
        .formatted(
            emitted.key(),
            emitted.start(),
            emitted.end(),
            emitted.values(),
            emitted.type() == EmissionType.ON_TIME ? "" : " " + emitted.type());
  }

  @Override
  public Trial without(int from, int to) {
    return new ScenarioTrial(
        new Scenario(script.name(), script.job(), Trial.cut(script.input(), from, to)));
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
        .<Trial>map(plain -> new ScenarioTrial(new Scenario(script.name(), plain, script.input())))
        .toList();
  }

  @Override
  public Optional<String> scenario() {
    return Optional.of(ScenarioJson.scenario(script, BatchOracle.run(script)));
  }
}
