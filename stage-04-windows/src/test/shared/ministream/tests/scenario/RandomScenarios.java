package ministream.tests.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.scenario.TriggerRule.Combined;
import ministream.window.StateMode;

/** Makes up scenarios. Their numbers are small, so that events often fall exactly on a boundary. */
public final class RandomScenarios {
  // Neither list is in the order of its hash codes, or for the numbers in the order of its text.
  private static final List<Literal> WORDS =
      Stream.of("a", "b", "p", "q").map(Literal::of).toList();
  private static final List<Literal> NUMBERS =
      LongStream.of(-1, 2, 10, 33).mapToObj(Literal::of).toList();

  private RandomScenarios() {}

  /** Tumbling or sliding, with slides that divide the size, that do not, and that leave gaps. */
  public static Layout layout(SplittableRandom random) {
    long size = random.nextLong(1, 13);
    long offset = random.nextInt(3) == 0 ? random.nextLong(-15, 16) : 0;
    return random.nextInt(5) < 2
        ? Layout.tumbling(size, offset)
        : Layout.sliding(size, random.nextLong(1, size + 5), offset);
  }

  /** A job of the core, with or without allowed lateness. */
  public static Job job(SplittableRandom random) {
    return Job.of(layout(random), random.nextInt(3) == 0 ? 0 : random.nextLong(1, 15));
  }

  /** A count, an interval, or a combination up to two deep. */
  public static TriggerRule trigger(SplittableRandom random) {
    return trigger(random, 2);
  }

  private static TriggerRule trigger(SplittableRandom random, int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 3)) {
      case 0 -> new AfterCount(random.nextLong(1, 5));
      case 1 -> new AfterTime(random.nextLong(1, 9));
      default ->
          new Combined(
              random.nextBoolean(),
              List.of(trigger(random, depth - 1), trigger(random, depth - 1)));
    };
  }

  /**
   * An input for the job: events out of order and stragglers, often below zero; watermarks that
   * creep, jump, repeat and fall back; ticks if there is a trigger; and mostly a final watermark.
   */
  public static Scenario scenario(SplittableRandom random, Job job) {
    List<Literal> keys =
        (random.nextInt(4) == 0 ? NUMBERS : WORDS).subList(0, random.nextInt(1, 5));
    boolean ticking = !job.trigger().equals(TriggerRule.NONE);
    long time = random.nextLong(-40, 21);
    long now = random.nextLong(-10, 100);
    List<Step> input = new ArrayList<>();
    for (int length = random.nextInt(4, 36); input.size() < length; ) {
      int kind = random.nextInt(ticking ? 13 : 10);
      if (kind < 7) {
        time += random.nextLong(3);
        long behind = random.nextInt(5) == 0 ? random.nextLong(25) : random.nextLong(4);
        input.add(
            new Arrival(
                keys.get(random.nextInt(keys.size())), time - behind, Literal.of(input.size())));
      } else if (kind < 10) {
        time += random.nextInt(8) == 0 ? random.nextLong(30) : 0;
        input.add(new WatermarkAt(time + random.nextLong(-6, 3)));
      } else {
        now += random.nextLong(-2, 7);
        input.add(new TickAt(now));
      }
    }
    if (random.nextInt(4) > 0) {
      input.add(new WatermarkAt(Long.MAX_VALUE));
    }
    return new Scenario("random", job, input);
  }

  /** A job with sessions, with or without allowed lateness. */
  public static Job sessionJob(SplittableRandom random) {
    return Job.of(
        Layout.sessions(random.nextLong(1, 7)),
        random.nextInt(3) == 0 ? 0 : random.nextLong(1, 15));
  }

  /** The job in any mode, and mostly with a trigger. */
  public static Job inAnyMode(SplittableRandom random, Job job) {
    return job.with(List.of(StateMode.values()).get(random.nextInt(3)))
        .with(random.nextInt(4) == 0 ? TriggerRule.NONE : trigger(random));
  }
}
