package ministream.watermark;

import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Works out one watermark from those of several inputs, which are numbered from 0. */
final class WatermarkMerger {
  private final List<Input> inputs;
  private final EventTimeClock merged = new EventTimeClock();

  /**
   * The inputs that are not idle: first those without a watermark, then the slowest. It spares a
   * union of many inputs from looking at them all. To use it, {@link #reorder} each that moves.
   */
  private final NavigableSet<Input> awake = new TreeSet<>(WatermarkMerger::slowestFirst);

  WatermarkMerger(int count) {
    this.inputs = IntStream.range(0, count).mapToObj(Input::new).toList();
    awake.addAll(inputs);
  }

  /** What is known of one input. */
  private static final class Input {
    final int number;
    final EventTimeClock clock = new EventTimeClock();
    boolean idle;
    OptionalLong sortedAt = OptionalLong.empty();

    Input(int number) {
      this.number = number;
    }
  }

  /** An input has sent a watermark. That also wakes it. */
  void onWatermark(int input, long time) {
    // >>> exercise 3.4
    wake(input);
    if (inputs.get(input).clock.advanceTo(time)) {
      reorder(inputs.get(input));
    }
    // <<< exercise 3.4
  }

  /** An input is idle, and is not to be waited for. */
  void markIdle(int input) {
    inputs.get(input).idle = true;
    awake.remove(inputs.get(input));
  }

  /** An input has sent something, and is no longer idle. */
  void wake(int input) {
    if (inputs.get(input).idle) {
      inputs.get(input).idle = false;
      reorder(inputs.get(input));
    }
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
    if (awake.isEmpty()) {
      return OptionalLong.empty();
    }
    OptionalLong slowest = awake.first().clock.current();
    if (slowest.isEmpty()) {
      return OptionalLong.empty(); // It has no watermark, so any event may still come.
    }
    return merged.advanceTo(slowest.getAsLong()) ? slowest : OptionalLong.empty();
    // <<< exercise 3.4
  }

  /** Gives an input that is not idle its place in {@link #awake}, by what its clock now reads. */
  private void reorder(Input input) {
    awake.remove(input);
    input.sortedAt = input.clock.current();
    awake.add(input);
  }

  private static int slowestFirst(Input one, Input other) {
    int order = Boolean.compare(one.sortedAt.isPresent(), other.sortedAt.isPresent());
    if (order == 0) {
      order = Long.compare(one.sortedAt.orElse(0), other.sortedAt.orElse(0));
    }
    return order != 0 ? order : Integer.compare(one.number, other.number);
  }
}
