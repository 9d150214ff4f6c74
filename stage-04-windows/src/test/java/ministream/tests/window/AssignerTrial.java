package ministream.tests.window;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Transcript;
import ministream.tests.kit.Trial;
import ministream.tests.scenario.Layout;
import ministream.window.Window;
import ministream.window.WindowAssigner;

/** Timestamps through the learner's assigner and through the oracle's. */
final class AssignerTrial {
  private static final String REFUSED = "refused: a bound does not fit a long";

  private AssignerTrial() {}

  /** The assigner's windows for a timestamp, by start, as in {@code [0,10) [5,15)}. */
  static String windows(WindowAssigner assigner, long timestamp) {
    return text(assigner.assign(timestamp));
  }

  /** Small timestamps round zero, or ones at the limits of {@code long} with any offset. */
  static Trial random(SplittableRandom random, Layout small) {
    boolean extreme = random.nextInt(4) == 0;
    Layout layout =
        extreme
            ? new Layout(small.sliding(), small.size(), small.slide(), atALimit(random))
            : small;
    List<Long> timestamps =
        Stream.generate(() -> extreme ? atALimit(random) : random.nextLong(-40, 41))
            .limit(8)
            .toList();
    return new ListTrial<>(
        layout + "; each row is a timestamp",
        timestamps,
        assigning(layout::windowsHolding, ArithmeticException.class),
        assigning(layout.assigner(), IllegalArgumentException.class));
  }

  private static long atALimit(SplittableRandom random) {
    return random.nextBoolean()
        ? Long.MIN_VALUE + random.nextLong(30)
        : Long.MAX_VALUE - random.nextLong(30);
  }

  private static BiConsumer<List<Long>, Transcript> assigning(
      WindowAssigner assigner, Class<? extends RuntimeException> refusal) {
    return (timestamps, transcript) -> {
      for (int at = 0; at < timestamps.size(); at++) {
        try {
          transcript.add(at, windows(assigner, timestamps.get(at)));
        } catch (RuntimeException e) {
          if (!refusal.isInstance(e)) {
            throw e;
          }
          transcript.add(at, REFUSED);
        }
      }
    };
  }

  private static String text(List<Window> windows) {
    return windows.isEmpty()
        ? "no window"
        : windows.stream().sorted().map(String::valueOf).collect(Collectors.joining(" "));
  }
}
