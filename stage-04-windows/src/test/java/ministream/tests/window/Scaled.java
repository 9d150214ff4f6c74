package ministream.tests.window;

import java.util.List;
import java.util.SplittableRandom;
import ministream.tests.kit.Scale;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.scenario.TriggerRule.Combined;

/** Stretches the small numbers of {@link RandomScenarios} to a {@link Scale}. */
public final class Scaled {
  private Scaled() {}

  /** A random scenario for a job that has small numbers. */
  public static Scenario scenario(SplittableRandom random, Scale scale, Job small) {
    return scenario(random, scale, small, RandomScenarios.scenario(random, small).input());
  }

  static Scenario scenario(SplittableRandom random, Scale scale, Job small, List<Step> input) {
    long lateness = small.allowedLateness();
    Job job =
        Job.of(
                layout(scale, small.layout()),
                lateness == Long.MAX_VALUE ? lateness : scale.span(lateness))
            .with(small.mode())
            .with(trigger(scale, small.trigger()));
    return new Scenario(
        "random", job, input.stream().map(step -> step(random, scale, step)).toList());
  }

  static Layout layout(Scale scale, Layout small) {
    return small.resized(
        scale.span(small.size()), scale.span(small.slide()), scale.span(small.offset()));
  }

  private static TriggerRule trigger(Scale scale, TriggerRule small) {
    if (small instanceof Combined combined) {
      return new Combined(
          combined.all(), combined.parts().stream().map(part -> trigger(scale, part)).toList());
    }
    return small instanceof AfterTime after ? new AfterTime(scale.span(after.interval())) : small;
  }

  private static Step step(SplittableRandom random, Scale scale, Step small) {
    if (small instanceof Arrival event) {
      return new Arrival(event.key(), scale.time(event.timestamp(), random), event.value());
    } else if (small instanceof TickAt tick) {
      return new TickAt(scale.time(tick.now(), random));
    } else if (small instanceof WatermarkAt watermark && watermark.time() < Long.MAX_VALUE) {
      return new WatermarkAt(scale.time(watermark.time(), random));
    }
    return small;
  }
}
