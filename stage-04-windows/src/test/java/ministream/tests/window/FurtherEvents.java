package ministream.tests.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Swarm;
import ministream.tests.kit.Trial;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.window.WatchedRun.Part;

/**
 * Counts the merges that further events in a slice cause, up to the end of time. A few are fine, as
 * a tree of slices needs them. A merge for each window is not, be it open or expired.
 */
final class FurtherEvents {
  private static final int WINDOWS = 120;
  private static final int MOST_MERGES = 24;
  private static final int FURTHER = 10;
  private static final String FEW = "at most " + MOST_MERGES + " merges each";

  private FurtherEvents() {}

  static Trial drawn(Swarm swarm) {
    SplittableRandom random = swarm.random();
    long slide = random.nextLong(2, 9);
    long size = WINDOWS * slide + (swarm.has() ? random.nextLong(slide) : 0);
    Job job =
        Job.of(
            Layout.sliding(size, slide, 0).inSlices(), swarm.oneOf(List.of(0L, 0L, 1L, size / 3)));
    // The event at 0 lies in the windows that end from 1 to the size. None, some or all have
    // expired.
    long watermark = swarm.oneOf(List.of(-size, 0L, size / 3, size / 2, 2 * size / 3, 2 * size));
    List<Step> input = new ArrayList<>(List.of(new WatermarkAt(watermark)));
    for (int value = 1; value < 9; value++) {
      String key = swarm.oneOf(List.of("a", "a", "b"));
      input.add(
          random.nextInt(value + 1), Downstream.event(key, random.nextLong(-size, size), value));
    }
    Step event = Downstream.event("a", 0, 0);
    return new ListTrial<>(
        job
            + "\n  After the input comes "
            + event
            + ", and then "
            + FURTHER
            + " further events like it."
            + "\n  They fire nothing, though each lies in "
            + WINDOWS
            + " windows.",
        input,
        (steps, expected) -> expected.add(steps.size(), FEW),
        (steps, actual) -> {
          int each =
              firesLate(job, steps, event)
                  ? 0
                  : (merges(job, steps, event, 1 + FURTHER) - merges(job, steps, event, 1))
                      / FURTHER;
          actual.add(steps.size(), each <= MOST_MERGES ? FEW : each + " merges each");
        });
  }

  private static boolean firesLate(Job job, List<Step> steps, Step event) {
    List<Step> input = new ArrayList<>(steps);
    input.removeIf(step -> !(step instanceof WatermarkAt));
    input.add(event);
    return !BatchOracle.run(new Scenario("cost", job, input)).fired().isEmpty();
  }

  private static int merges(Job job, List<Step> steps, Step event, int times) {
    List<Step> input = new ArrayList<>(steps);
    input.addAll(Collections.nCopies(times, event));
    input.add(new WatermarkAt(Long.MAX_VALUE));
    int[] merges = {0};
    WatchedRun.run(
        new Scenario("cost", job, input),
        (part, element) -> merges[0] += part == Part.MERGE ? 1 : 0);
    return merges[0];
  }
}
