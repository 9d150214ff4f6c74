package ministream.grader.explore.quiz;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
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

/** Makes one scenario that can be done on paper. Its first event has the key a. */
final class ShortStream {
  private final Random random;
  private final List<Step> input = new ArrayList<>();
  private final Set<String> events = new HashSet<>();

  ShortStream(Random random) {
    this.random = random;
  }

  static Stream<Arrival> eventsOf(Scenario scenario) {
    return scenario.input().stream().filter(Arrival.class::isInstance).map(Arrival.class::cast);
  }

  Scenario oneEvent() {
    long slide = between(3, 10);
    long offset = either(0L, between(1, slide - 1));
    event(either(between(-25, 25), offset + slide * between(-4, 4)), 1);
    return ended(
        Job.of(
            either(
                Layout.tumbling(slide, offset),
                Layout.sliding(slide + between(1, slide), slide, offset)),
            0));
  }

  Scenario eventsAndAWatermark() {
    Layout layout = roundWindows();
    for (long left = between(3, layout.sliding() ? 3 : 4); left > 0; left--) {
      event(between(0, 2 * layout.size() + 2), 2);
    }
    input.add(new WatermarkAt(layout.slide() * between(2, 3) + between(-1, 1)));
    return of(Job.of(layout, either(0L, between(2, 5))));
  }

  /** Two watermarks near the first window's end and its expiry, with events that follow each. */
  Scenario stragglers() {
    Job job = Job.of(roundWindows(), either(between(0, 2), between(2, 6)));
    long first = between(0, 12);
    long end = job.layout().windowsHolding(first).get(0).end();
    event(first, 1);
    long watermark = end + between(-3, 1);
    for (int round = 0; round < 2; round++) {
      input.add(new WatermarkAt(watermark));
      for (long left = between(1, 2); left > 0; left--) {
        event(either(between(first - 3, end), between(end - 2, watermark + 6)), 1);
      }
      watermark = Math.max(watermark + 1, job.expiryOf(end) + between(-1, 1));
    }
    return of(job);
  }

  Scenario onePaneInAnyMode() {
    for (long left = between(2, 4); left > 0; left--) {
      event(between(0, 9), 1);
    }
    long lateness = either(0L, between(2, 9));
    input.add(new WatermarkAt(10));
    if (lateness > 0) {
      event(between(0, 9), 1);
    }
    return of(
        Job.of(Layout.tumbling(10, 0), lateness)
            .with(List.of(StateMode.values()).get(random.nextInt(3)))
            .with(new TriggerRule.AfterCount(between(2, 3))));
  }

  Scenario onePaneWithTicks() {
    TriggerRule every = new TriggerRule.AfterTime(between(2, 4));
    List<TriggerRule> both = List.of(new TriggerRule.AfterCount(2), every);
    long now = between(0, 6);
    input.add(new TickAt(now));
    for (int left = 3; left > 0; left--) {
      event(between(0, 9), 1);
      if (random.nextInt(4) > 0) {
        now += between(1, 4);
        input.add(new TickAt(now));
      }
    }
    input.add(new WatermarkAt(10));
    return of(
        Job.of(Layout.tumbling(10, 0), 0)
            .with(either(every, new TriggerRule.Combined(random.nextBoolean(), both))));
  }

  Scenario sessions() {
    long gap = between(2, 5);
    int keys = either(1, 2);
    for (long left = between(4, 5); left > 0; left--) {
      event(between(0, 4 * gap), keys);
    }
    return ended(Job.of(Layout.sessions(gap), 0));
  }

  private Layout roundWindows() {
    return either(Layout.tumbling(either(5, 10), 0), Layout.sliding(10, 5, 0));
  }

  /** No two events have the same key and time, since an answer names them by those. */
  private void event(long time, int keys) {
    String key = events.isEmpty() || random.nextInt(keys) == 0 ? "a" : "b";
    if (events.add(key + time)) {
      input.add(new Arrival(Literal.of(key), time, Literal.of(events.size())));
    }
  }

  private Scenario ended(Job job) {
    input.add(new WatermarkAt(Long.MAX_VALUE));
    return of(job);
  }

  private Scenario of(Job job) {
    return new Scenario("the question", job, input);
  }

  private long between(long least, long most) {
    return least + random.nextInt((int) (most - least + 1));
  }

  private <T> T either(T one, T other) {
    return random.nextBoolean() ? one : other;
  }
}
