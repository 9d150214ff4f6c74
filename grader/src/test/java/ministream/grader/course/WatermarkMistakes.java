package ministream.grader.course;

/** Wrong solutions of stage 3. */
final class WatermarkMistakes extends Mistakes {
  WatermarkMistakes() {
    wrong("3.1", "times are compared by subtracting", "far apart are compared without overflow")
        .replace("EventTimeClock", "mark.getAsLong() >= time", "mark.getAsLong() - time >= 0");
    wrong("3.1", "times are compared as doubles", "every long is a watermark like any other")
        .replace("EventTimeClock", "mark.getAsLong() >= time", "(double) mark.getAsLong() >= time");
    wrong("3.1", "boxed times are compared with ==", "every long is a watermark like any other")
        .replace(
            "EventTimeClock",
            "mark.getAsLong() >= time",
            "(mark.getAsLong() > time || (Long) mark.getAsLong() == (Long) time)");
    wrong("3.1", "every watermark is kept", "only the highest watermark is kept")
        .replace(
            "EventTimeClock",
            "mark = OptionalLong.of(time);",
            "seen.add(time); mark = OptionalLong.of(seen.last());")
        .member("EventTimeClock", "private final TreeSet<Long> seen = new TreeSet<>();");
    wrong("3.1", "the lowest long stands for no watermark", "no watermark is not the same")
        .replace(
            "EventTimeClock",
            "mark = OptionalLong.empty()",
            "mark = OptionalLong.of(Long.MIN_VALUE)");
    wrong("3.1", "-1 stands for no watermark", "every long is a watermark like any other")
        .replace("EventTimeClock", "mark.isPresent() &&", "mark.orElse(-1) != -1 &&");

    wrong("3.2", "the delay is an int", "a delay of weeks is exact")
        .replace("BoundedOutOfOrderness", "timestamp - delay", "timestamp - (int) delay");
    wrong("3.2", "the largest timestamp starts at 0", "the subtraction stops at the lowest long")
        .replace(
            "BoundedOutOfOrderness",
            "long offer =",
            "timestamp = largest = Math.max(largest, timestamp); long offer =")
        .member("BoundedOutOfOrderness", "private long largest;");
    wrong("3.2", "an idle marker is dropped", "every other marker goes on")
        .replace(
            "BoundedOutOfOrderness",
            "if (!(marker",
            "if (marker instanceof Idle) return; if (!(marker");
    wrong("3.2", "the subtraction wraps", "stops at the lowest long")
        .replace("BoundedOutOfOrderness", "timestamp - delay > timestamp", "false");
    wrong(
            "3.2",
            "no watermark is sent where the subtraction would wrap",
            "the subtraction stops at the lowest long")
        .replace(
            "BoundedOutOfOrderness",
            "if (clock.advanceTo(offer))",
            "if (offer != Long.MIN_VALUE && clock.advanceTo(offer))");
    wrong(
            "3.2",
            "the guard against overflow overflows",
            "follows its event and trails it by the delay")
        .replace(
            "BoundedOutOfOrderness",
            "timestamp - delay > timestamp",
            "timestamp - Long.MIN_VALUE < delay");

    wrong("3.3", "the watermark follows the end", "just before the end")
        .write("3.3", "FinalWatermark", "downstream.onEnd(); downstream.onMarker(Watermark.END);");

    wrong("3.4", "the lowest is found by subtracting", "watermarks far apart")
        .replace(
            "WatermarkMerger", "min(times)", "min(times, (one, other) -> (int) (one - other))");
    wrong(
            "3.4",
            "the largest long stands for no input",
            "time ends when it has ended on every input")
        .replace(
            "WatermarkMerger",
            "return merged.advanceTo",
            "return lowest != Long.MAX_VALUE && merged.advanceTo");
    wrong(
            "3.4",
            "the smallest long stands for no watermark",
            "lowest long is a watermark like any other")
        .replace(
            "WatermarkMerger",
            "each.clock.current().isEmpty()",
            "each.clock.current().orElse(Long.MIN_VALUE) == Long.MIN_VALUE");
    wrong(
            "3.4",
            "only a watermark that advances wakes its input",
            "random inputs agree with the oracle")
        .write(
            "3.4", "WatermarkMerger", "if (inputs.get(input).clock.advanceTo(time)) wake(input);");
    wrong("3.4", "the maximum of the inputs", "minimum of the inputs not the maximum")
        .replace("WatermarkMerger", "Collections.min", "Collections.max");
    wrong("3.4", "inputs are bits of a long", "every one of many inputs is waited for")
        .replace(
            "WatermarkMerger", "wake(input); inputs", "heard |= 1L << input; wake(input); inputs")
        .replace(
            "WatermarkMerger",
            "if (each.clock.current().isEmpty())",
            "if ((heard & 1L << inputs.indexOf(each)) == 0)")
        .replace(
            "WatermarkMerger",
            "times.add(each.clock.current().getAsLong());",
            "each.clock.current().ifPresent(times::add);")
        .member("WatermarkMerger", "private long heard;");
  }
}
