package ministream.tests.window;

import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.StateMode.DISCARDING;

import java.util.List;
import java.util.SplittableRandom;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Swarm;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.scenario.TriggerRule.Combined;
import ministream.window.StateMode;

/** Draws a job in small numbers for each exercise. It needs no later exercise. */
final class SwarmJobs {
  /** A span that outlasts the longest input. It fits the graded range only at the small scale. */
  static final long AGES = 10_000_000;

  private SwarmJobs() {}

  static Job panes(Swarm swarm) {
    Layout layout = RandomScenarios.layout(swarm.random());
    return Job.of(lasts(swarm) ? layout.resized(AGES, AGES, -AGES / 2) : layout, 0);
  }

  /** Now and then the lateness equals the size or the slide. */
  static Job lateness(Swarm swarm) {
    Layout layout = panes(swarm).layout();
    long alike = swarm.oneOf(List.of(layout.size(), layout.slide()));
    return Job.of(layout, alike < AGES && swarm.rarelyHas() ? alike : allowedLateness(swarm));
  }

  /** Often with longer windows, in which a trigger can hold several times. */
  static Job triggers(Swarm swarm) {
    Job job = lateness(swarm);
    Layout layout = lasts(swarm) ? Layout.tumbling(AGES, -AGES / 2) : job.layout();
    long times = layout.size() < AGES && swarm.random().nextBoolean() ? 4 : 1;
    Layout longer = layout.resized(times * layout.size(), times * layout.slide(), layout.offset());
    return Job.of(longer, job.allowedLateness()).with(trigger(swarm, swarm.rarelyHas() ? 3 : 2));
  }

  static Job modes(Swarm swarm) {
    return (swarm.random().nextInt(3) == 0 ? lateness(swarm) : triggers(swarm))
        .with(swarm.oneOf(List.of(DISCARDING, ACCUMULATING_AND_RETRACTING)));
  }

  static Job sessions(Swarm swarm) {
    long gap = swarm.random().nextLong(1, swarm.rarelyHas() ? 13 : 6);
    Job job = Job.of(Layout.sessions(gap), allowedLateness(swarm));
    return job.with(swarm.oneOf(List.of(StateMode.values())))
        .with(
            swarm.random().nextInt(6) > 0 ? trigger(swarm, swarm.has() ? 0 : 2) : TriggerRule.NONE);
  }

  static Job slices(Swarm swarm) {
    Job plain = lateness(swarm);
    Layout layout = plain.layout();
    if (layout.size() == AGES && layout.sliding()) {
      layout = layout.resized(2 * AGES + 1, AGES, layout.offset());
    } else if (layout.size() < AGES && swarm.random().nextInt(3) == 0) {
      // An event then has expired, due and open windows at once.
      layout = Layout.sliding(layout.size() + 4, swarm.random().nextLong(1, 4), layout.offset());
    }
    return Job.of(layout.inSlices(), plain.allowedLateness());
  }

  private static boolean lasts(Swarm swarm) {
    return swarm.scale() == Scale.SMALL && swarm.random().nextInt(5) == 0;
  }

  private static long allowedLateness(Swarm swarm) {
    SplittableRandom random = swarm.random();
    return switch (random.nextInt(8)) {
      case 0, 1 -> 0;
      case 2 -> Long.MAX_VALUE;
      case 3 -> random.nextLong(15, swarm.scale() == Scale.SMALL && swarm.rarelyHas() ? 400 : 40);
      default -> random.nextLong(1, 15);
    };
  }

  /** A timer has the most ways to go wrong, so half of all triggers are mainly an interval. */
  private static TriggerRule trigger(Swarm swarm, int depth) {
    SplittableRandom random = swarm.random();
    if (random.nextBoolean()) {
      return anyTrigger(swarm, depth);
    }
    // Beside a long interval, a tick that is off by one is off by very little.
    boolean isLong = swarm.scale() == Scale.SMALL && random.nextBoolean();
    TriggerRule every =
        new AfterTime(isLong ? swarm.oneOf(List.of(100L, 60_000L)) : random.nextLong(2, 7));
    return random.nextInt(3) > 0
        ? every
        : new Combined(random.nextBoolean(), List.of(new AfterCount(random.nextLong(2, 4)), every));
  }

  private static TriggerRule anyTrigger(Swarm swarm, int depth) {
    SplittableRandom random = swarm.random();
    if (random.nextInt(10) < 3 * depth) {
      TriggerRule first = random.nextInt(12) == 0 ? TriggerRule.NONE : anyTrigger(swarm, depth - 1);
      TriggerRule second =
          random.nextInt(12) == 0 ? TriggerRule.NONE : anyTrigger(swarm, depth - 1);
      return new Combined(random.nextBoolean(), List.of(first, second));
    }
    if (random.nextBoolean()) {
      return new AfterCount(swarm.oneOf(List.of(1L, 2L, 2L, 3L, 3L, 4L, 6L, (1L << 32) + 1)));
    }
    long ages = swarm.scale() == Scale.SMALL ? AGES : 20;
    return new AfterTime(swarm.oneOf(List.of(0L, 1L, 2L, 3L, 4L, 6L, 8L, 11L, ages)));
  }
}
