package ministream.tests.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Scale;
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

  /** Fails if an assigner changes an answer that it has given, or keeps its answers. */
  static void assertKeepsNothing(WindowAssigner assigner) {
    List<Window> answer = assigner.assign(3);
    String before = text(answer);
    assigner.assign(103);

    assertThat(text(answer)).as("the answer for 3, after a call for 103").isEqualTo(before);
    Leaks.assertNoneIn(
        assigner,
        round -> LongStream.range(0, 4).forEach(step -> assigner.assign(400L * round + 100 * step)),
        "An assigner serves a stream without end.");
  }

  /**
   * Timestamps on either side of the scale's zero, or ones at the limits of {@code long} with any
   * offset.
   */
  static Trial random(SplittableRandom random, Scale scale, Layout small) {
    boolean extreme = random.nextInt(4) == 0;
    Layout scaled = Scaled.layout(scale, small);
    long offset = extreme ? atALimit(random) : scaled.offset();
    Layout layout =
        small.sliding()
            ? Layout.sliding(scaled.size(), scaled.slide(), offset)
            : Layout.tumbling(scaled.size(), offset);
    List<Long> timestamps =
        Stream.generate(
                () -> extreme ? atALimit(random) : scale.time(random.nextLong(-40, 41), random))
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
