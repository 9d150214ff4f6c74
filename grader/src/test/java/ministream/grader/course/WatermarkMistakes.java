package ministream.grader.course;

import ministream.grader.fixtures.Project;

/** Wrong solutions of stage 3. */
final class WatermarkMistakes extends Mistakes {
  WatermarkMistakes() {
    clock();
    outOfOrderness();
    finalWatermark();
    merger();
  }

  private void clock() {
    essential("3.1", "only the first watermark counts", "a higher watermark moves the clock")
        .replace(
            "EventTimeClock",
            "if (hasReached(time)) return false;",
            "if (mark.isPresent()) return false;");
    essential("3.1", "the clock moves back", "time never moves back")
        .replace(
            "EventTimeClock",
            "if (hasReached(time)) return false;",
            "if (mark.equals(OptionalLong.of(time))) return false;");
    essential("3.1", "hasReached is the wrong way round", "earlier times and not later ones")
        .replace(
            "EventTimeClock",
            "if (hasReached(time)) return false;",
            "if (mark.isPresent() && time <= mark.getAsLong()) return false;")
        .replace("EventTimeClock", "mark.getAsLong() >= time", "mark.getAsLong() <= time");
    slight("3.1", "the watermark is static, and cleared by each clock", "two clocks share nothing")
        .replace(
            "EventTimeClock",
            "private OptionalLong mark = OptionalLong.empty();",
            "private static OptionalLong mark; { mark = OptionalLong.empty(); }");
    slight("3.1", "a watermark has not reached its own time", "has reached its own time")
        .replace("EventTimeClock", "mark.getAsLong() >= time", "mark.getAsLong() > time");
    slight("3.1", "a repeated watermark moves the clock", "standing still is not moving")
        .replace(
            "EventTimeClock",
            "if (hasReached(time)) return false;",
            "if (mark.isPresent() && time < mark.getAsLong()) return false;");
    slight(
            "3.1",
            "a new clock has the lowest long as its watermark",
            "a new clock has reached nothing")
        .replace(
            "EventTimeClock",
            "mark = OptionalLong.empty()",
            "mark = OptionalLong.of(Long.MIN_VALUE)");
    slight("3.1", "a new clock has reached 0", "a new clock has reached nothing")
        .replace("EventTimeClock", "mark.isPresent() && mark.getAsLong()", "mark.orElse(0)");
    slight("3.1", "-1 stands for no watermark", "negative and large times")
        .replace("EventTimeClock", "mark.isPresent() &&", "mark.orElse(-1) != -1 &&");
    slight("3.1", "times are compared as doubles", "negative and large times")
        .replace("EventTimeClock", "mark.getAsLong() >= time", "(double) mark.getAsLong() >= time");
    slight("3.1", "boxed times are compared with ==", "negative and large times")
        .replace(
            "EventTimeClock",
            "mark.getAsLong() >= time",
            "(mark.getAsLong() > time || (Long) mark.getAsLong() == (Long) time)");
    slight("3.1", "times are compared by subtracting", "the end of time is later")
        .replace("EventTimeClock", "mark.getAsLong() >= time", "mark.getAsLong() - time >= 0");
    slight("3.1", "the ignored watermarks are kept", "memory does not grow", Project.reference())
        .replace("EventTimeClock", "return false;", "ignored.add(time); return false;")
        .member(
            "EventTimeClock",
            "private final java.util.List<Long> ignored = new java.util.ArrayList<>();");
    slight("3.1", "every watermark is kept", "memory does not grow")
        .replace(
            "EventTimeClock",
            "mark = OptionalLong.of(time);",
            "seen.add(time); mark = OptionalLong.of(seen.last());")
        .member("EventTimeClock", "private final TreeSet<Long> seen = new TreeSet<>();");
  }

  private void outOfOrderness() {
    essential("3.2", "the delay is ignored", "trails the largest timestamp")
        .replace(
            "BoundedOutOfOrderness",
            "Long.MIN_VALUE : timestamp - delay",
            "Long.MIN_VALUE : timestamp");
    essential("3.2", "every event sends a watermark", "trails the largest timestamp")
        .replace("BoundedOutOfOrderness", "if (clock.advanceTo(offer))", "clock.advanceTo(offer);");
    essential("3.2", "a guard against overflow overflows", "trails the largest timestamp")
        .replace(
            "BoundedOutOfOrderness",
            "timestamp - delay > timestamp",
            "timestamp - Long.MIN_VALUE < delay");
    essential("3.2", "an event behind the watermark is dropped", "every event goes on")
        .replace(
            "BoundedOutOfOrderness",
            "downstream.onEvent(value, timestamp);",
            "if (clock.hasReached(timestamp + 1)) return; downstream.onEvent(value, timestamp);");
    slight(
            "3.2",
            "the largest timestamp is static, and cleared by each run",
            "two jobs with different delays")
        .replace(
            "BoundedOutOfOrderness",
            "long offer =",
            "if (timestamp <= largest) return; largest = timestamp; long offer =")
        .member(
            "BoundedOutOfOrderness", "private static long largest; { largest = Long.MIN_VALUE; }");
    slight("3.2", "the watermark goes before its event", "the watermark follows its event")
        .replace("BoundedOutOfOrderness", "downstream.onEvent(value, timestamp);", "")
        .replace(
            "BoundedOutOfOrderness",
            "if (clock.advanceTo(offer)) downstream.onMarker(new Watermark(offer));",
            "if (clock.advanceTo(offer)) downstream.onMarker(new Watermark(offer)); downstream.onEvent(value, timestamp);");
    slight("3.2", "an equal watermark is sent again", "a watermark is not repeated")
        .replace(
            "BoundedOutOfOrderness",
            "if (clock.advanceTo(offer))",
            "if (clock.advanceTo(offer) || clock.current().getAsLong() == offer)");
    slight("3.2", "the largest timestamp starts at 0", "a watermark may be negative")
        .replace(
            "BoundedOutOfOrderness",
            "long offer =",
            "timestamp = largest = Math.max(largest, timestamp); long offer =")
        .member("BoundedOutOfOrderness", "private long largest;");
    slight("3.2", "the watermark is one less, as in Flink", "exactly the delay behind")
        .replace(
            "BoundedOutOfOrderness",
            "Long.MIN_VALUE : timestamp - delay",
            "Long.MIN_VALUE : timestamp - delay - 1");
    slight("3.2", "the delay is an int", "a delay of weeks is exact")
        .replace("BoundedOutOfOrderness", "timestamp - delay", "timestamp - (int) delay");
    slight("3.2", "a null value is dropped", "a value may be null")
        .replace(
            "BoundedOutOfOrderness",
            "downstream.onEvent(value, timestamp);",
            "if (value != null) downstream.onEvent(value, timestamp);");
    slight("3.2", "every watermark from upstream goes on", "from upstream counts as our own")
        .replace("BoundedOutOfOrderness", "clock.advanceTo(mark.time())", "true");
    slight("3.2", "an idle marker is dropped", "every other marker goes on")
        .replace(
            "BoundedOutOfOrderness",
            "if (!(marker",
            "if (marker instanceof Idle) return; if (!(marker");
    slight("3.2", "what downstream throws at a watermark is ignored", "an exception stops the run")
        .replace(
            "BoundedOutOfOrderness",
            "downstream.onMarker(new Watermark(offer));",
            "try { downstream.onMarker(new Watermark(offer)); } catch (RuntimeException e) {}");
    slight("3.2", "every timestamp is kept", "memory does not grow")
        .replace(
            "BoundedOutOfOrderness",
            "long offer =",
            "seen.add(timestamp); timestamp = seen.last(); long offer =")
        .member("BoundedOutOfOrderness", "private final TreeSet<Long> seen = new TreeSet<>();");
    slight("3.2", "the watermark is worked out as a double", "random streams agree")
        .replace(
            "BoundedOutOfOrderness",
            "Long.MIN_VALUE : timestamp - delay",
            "Long.MIN_VALUE : (long) ((double) timestamp - delay)");
  }

  private void finalWatermark() {
    essential("3.3", "the end is not passed on", "brings the end of time")
        .write("3.3", "FinalWatermark", "downstream.onMarker(Watermark.END);");
    essential("3.3", "the largest int is the end of time", "brings the end of time")
        .replace("FinalWatermark", "Watermark.END", "new Watermark(Integer.MAX_VALUE)");
    essential("3.3", "only the first run ever gets one", "every run gets one")
        .replace(
            "FinalWatermark",
            "downstream.onMarker(Watermark.END);",
            "if (!sent) downstream.onMarker(Watermark.END); sent = true;")
        .member("FinalWatermark", "private static boolean sent;");
    slight("3.3", "the watermark follows the end", "just before the end")
        .write("3.3", "FinalWatermark", "downstream.onEnd(); downstream.onMarker(Watermark.END);");
    slight(
            "3.3",
            "what downstream throws at the watermark is ignored",
            "an exception stops the run")
        .replace(
            "FinalWatermark",
            "downstream.onMarker(Watermark.END);",
            "try { downstream.onMarker(Watermark.END); } catch (RuntimeException e) {}");
    slight("3.3", "every marker is kept", "memory does not grow")
        .member(
            "FinalWatermark",
            "private final List<Marker> seen = new ArrayList<>(); public void onMarker(Marker marker) { seen.add(marker); downstream.onMarker(marker); }");
  }

  private void merger() {
    essential("3.4", "the maximum of the inputs", "is the minimum")
        .replace("WatermarkMerger", "Collections.min", "Collections.max");
    essential(
            "3.4",
            "an input without a watermark is not waited for",
            "once every input has sent one")
        .replace(
            "WatermarkMerger",
            "if (each.clock.current().isEmpty()) return OptionalLong.empty();",
            "if (each.clock.current().isEmpty()) continue;");
    essential("3.4", "idle inputs are waited for", "an idle input is not waited for")
        .replace("WatermarkMerger", "if (each.idle) continue;", "");
    essential(
            "3.4",
            "an idle input counts if it has a watermark",
            "its last watermark hold the others back")
        .replace(
            "WatermarkMerger",
            "if (each.idle) continue;",
            "if (each.idle && each.clock.current().isEmpty()) continue;");
    essential("3.4", "a watermark does not wake its input", "a watermark wakes an idle input")
        .replace("WatermarkMerger", "wake(input); inputs", "inputs");
    essential("3.4", "the merged watermark moves back", "does not turn time back")
        .replace(
            "WatermarkMerger",
            "return merged.advanceTo(lowest) ?",
            "boolean changed = lowest != last; last = lowest; return changed ?")
        .member("WatermarkMerger", "private long last = Long.MIN_VALUE;");
    slight(
            "3.4",
            "the last watermark is static, and cleared by each union",
            "two unions at once share nothing")
        .replace(
            "WatermarkMerger",
            "return merged.advanceTo(lowest) ?",
            "boolean moved = lowest > last; last = Math.max(last, lowest); return moved ?")
        .member("WatermarkMerger", "private static long last; { last = Long.MIN_VALUE; }");
    slight("3.4", "an input behind the merged watermark is passed over", "has caught up")
        .replace(
            "WatermarkMerger",
            "times.add(each",
            "if (!merged.hasReached(each.clock.current().getAsLong() + 1) || merged.current().isEmpty() || each.clock.hasReached(Long.MAX_VALUE)) times.add(each");
    slight("3.4", "watermarks are kept until the merged one moves", "memory does not grow")
        .replace("WatermarkMerger", "wake(input); inputs", "pending.add(time); wake(input); inputs")
        .replace(
            "WatermarkMerger",
            "return merged.advanceTo(lowest) ?",
            "if (!merged.hasReached(lowest)) pending.clear(); return merged.advanceTo(lowest) ?")
        .member("WatermarkMerger", "private final Set<Long> pending = new HashSet<>();");
    slight("3.4", "an equal watermark is sent again", "a watermark is not repeated")
        .replace(
            "WatermarkMerger",
            "return merged.advanceTo(lowest) ?",
            "return merged.advanceTo(lowest) || merged.current().getAsLong() == lowest ?");
    slight(
            "3.4",
            "an input's last watermark counts, not its highest",
            "own watermark never moves back")
        .replace(
            "WatermarkMerger",
            "clock.advanceTo(time);",
            "clock.advanceTo(time); last.put(inputs.get(input), time);")
        .replace("WatermarkMerger", "each.clock.current().getAsLong()", "last.get(each)")
        .member("WatermarkMerger", "private final Map<Input, Long> last = new HashMap<>();");
    slight(
            "3.4",
            "only a watermark that advances wakes its input",
            "does not advance wakes its input")
        .replace(
            "WatermarkMerger",
            "wake(input); inputs.get(input).clock.advanceTo(time);",
            "if (inputs.get(input).clock.advanceTo(time)) wake(input);");
    slight("3.4", "the minimum of no inputs is the end of time", "time stands still")
        .replace(
            "WatermarkMerger",
            "if (times.isEmpty()) return OptionalLong.empty();",
            "times.add(Long.MAX_VALUE);");
    slight("3.4", "the lowest is found by subtracting", "negative and far apart")
        .replace(
            "WatermarkMerger", "min(times)", "min(times, (one, other) -> (int) (one - other))");
    slight("3.4", "-1 stands for no watermark", "negative and far apart")
        .replace(
            "WatermarkMerger",
            "each.clock.current().isEmpty()",
            "each.clock.current().orElse(-1) == -1");
    slight(
            "3.4",
            "the largest long stands for no input",
            "time ends when it has ended on every input")
        .replace(
            "WatermarkMerger",
            "return merged.advanceTo",
            "return lowest != Long.MAX_VALUE && merged.advanceTo");
    slight("3.4", "inputs are bits of a long", "every one of many inputs is waited for")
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
    slight("3.4", "every merged watermark is kept", "memory does not grow")
        .replace(
            "WatermarkMerger",
            "return merged.advanceTo(lowest) ?",
            "sent.add(lowest); return merged.advanceTo(lowest) ?")
        .member("WatermarkMerger", "private final Set<Long> sent = new HashSet<>();");
  }
}
