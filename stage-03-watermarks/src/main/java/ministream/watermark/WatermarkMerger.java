package ministream.watermark;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Works out one watermark from those of several inputs, which are numbered from 0. */
final class WatermarkMerger {
  private final List<Input> inputs;
  private final EventTimeClock merged = new EventTimeClock();

  WatermarkMerger(int count) {
    this.inputs = Stream.generate(Input::new).limit(count).toList();
  }

  /** What is known of one input. */
  private static final class Input {
    final EventTimeClock clock = new EventTimeClock();
    boolean idle;
  }

  /** An input has sent a watermark. That also wakes it. */
  void onWatermark(int input, long time) {
    // >>> exercise 3.4
    wake(input);
    inputs.get(input).clock.advanceTo(time);
    // <<< exercise 3.4
  }

  /** An input is idle, and is not to be waited for. */
  void markIdle(int input) {
    inputs.get(input).idle = true;
  }

  /** An input has sent something, and is no longer idle. */
  void wake(int input) {
    inputs.get(input).idle = false;
  }

  boolean allIdle() {
    return inputs.stream().allMatch(input -> input.idle);
  }

  /**
   * Brings the merged watermark up to date with the inputs that are not idle.
   *
   * @return the new watermark, or nothing if it has not moved forward
   */
  OptionalLong advance() {
    // >>> exercise 3.4
    if (allIdle()) {
      return OptionalLong.empty();
    }
    long slowest = Long.MAX_VALUE;
    for (Input input : inputs) {
      if (input.idle) {
        continue;
      }
      OptionalLong watermark = input.clock.current();
      if (watermark.isEmpty()) {
        return OptionalLong.empty(); // It has no watermark, so any event may still come.
      }
      slowest = Math.min(slowest, watermark.getAsLong());
    }
    return merged.advanceTo(slowest) ? OptionalLong.of(slowest) : OptionalLong.empty();
    // <<< exercise 3.4
  }
}
