package ministream.tests.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ministream.tests.kit.Oracle;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule;
import ministream.window.StateMode;

/**
 * A test written as a story: event, event, watermark, and what that gives. The events get the
 * values 1, 2, 3 and so on, and a pane's result is the list of its values.
 */
final class Script {
  private Job job;
  private final List<Step> input = new ArrayList<>();
  private final List<List<String>> outputs = new ArrayList<>();
  private Optional<List<String>> leftOver = Optional.empty();
  private int events;

  Script(Layout layout) {
    this.job = Job.of(layout, 0);
  }

  static Script tumbling(long size) {
    return new Script(Layout.tumbling(size, 0));
  }

  static Script sliding(long size, long slide) {
    return new Script(Layout.sliding(size, slide, 0));
  }

  Script lateness(long allowed) {
    job = new Job(job.layout(), allowed, job.mode(), job.trigger());
    return this;
  }

  Script trigger(TriggerRule rule) {
    job = job.with(rule);
    return this;
  }

  Script mode(StateMode mode) {
    job = job.with(mode);
    return this;
  }

  Script event(String key, long timestamp) {
    return add(new Arrival(Literal.of(key), timestamp, Literal.of(++events)));
  }

  Script event(long key, long timestamp) {
    return add(new Arrival(Literal.of(key), timestamp, Literal.of(++events)));
  }

  Script watermark(long time) {
    return add(new WatermarkAt(time));
  }

  Script endOfTime() {
    return watermark(Long.MAX_VALUE);
  }

  Script tick(long now) {
    return add(new TickAt(now));
  }

  /** What the element before causes. Without this it must cause nothing. */
  Script gives(String... caused) {
    outputs.set(outputs.size() - 1, List.of(caused));
    return this;
  }

  /** What is pending and kept when the input ends. Without this, that is not looked at. */
  Script leaves(String... left) {
    leftOver = Optional.of(List.of(left));
    return this;
  }

  /** Runs the story. The lesson is shown above the table if it goes otherwise. */
  void check(String lesson) {
    Scenario scenario = new Scenario("script", job, input);
    List<List<String>> ruled = BatchOracle.run(scenario).rows(input.size(), ScenarioTrial::brief);
    assertThat(ruled.subList(0, input.size()))
        .as("the oracle's version of this script")
        .isEqualTo(outputs);
    leftOver.ifPresent(left -> assertThat(ruled.get(input.size())).isEqualTo(left));
    Oracle.agreesOn(new ScenarioTrial(scenario, leftOver.isPresent()), lesson);
  }

  private Script add(Step step) {
    input.add(step);
    outputs.add(List.of());
    return this;
  }
}
