package ministream.grader.explore.timeline;

import ministream.tests.scenario.Job;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.TriggerRule;

/** How a timeline writes times, steps and results. The defaults suit a scenario's bare numbers. */
public interface Wording {
  Wording PLAIN = new Wording() {};

  int LONGEST_KEY = 24;

  default String time(long time) {
    return Long.toString(time);
  }

  /** A length of time. */
  default String span(long length) {
    return Long.toString(length);
  }

  /** A round distance between the axis's labels. */
  default long axisStep(long atLeast) {
    for (long power = 1; power <= Long.MAX_VALUE / 10; power *= 10) {
      for (long step : new long[] {power, 2 * power, 5 * power}) {
        if (step >= atLeast) {
          return step;
        }
      }
    }
    return atLeast;
  }

  default String axisTitle() {
    return "event time";
  }

  /** What the step at this index is called in the margin. */
  default String number(int at) {
    return Integer.toString(at);
  }

  default String numberTitle() {
    return "#";
  }

  /** Whether a tick that fires nothing gets a row. */
  default boolean showsIdleTicks() {
    return true;
  }

  default String step(Step step) {
    if (step instanceof Step.Arrival event) {
      return key(event.key()) + "@" + time(event.timestamp()) + " value " + event.value();
    }
    return step instanceof Step.WatermarkAt mark
        ? watermark(mark.time())
        : "tick " + time(((Step.TickAt) step).now());
  }

  default String result(Emitted emitted) {
    return emitted.values().toString();
  }

  default String trigger(TriggerRule rule) {
    return rule.toString();
  }

  default String settings(Job job) {
    return job.toString();
  }

  default String watermark(long time) {
    return "watermark " + (time == Long.MAX_VALUE ? "end" : time(time));
  }

  default String window(long start, long end) {
    return "[" + time(start) + ", " + time(end) + ")";
  }

  default String emission(Emitted emitted) {
    return emission(emitted, key(emitted.key()));
  }

  private String emission(Emitted emitted, String key) {
    String window = window(emitted.start(), emitted.end());
    return emitted.type() + " " + key + " " + window + " = " + result(emitted);
  }

  /** With all that could differ between two emissions. */
  default String emissionInFull(Emitted emitted) {
    String sequence = " #" + emitted.sequence() + (emitted.isFinal() ? " final" : "");
    return emission(emitted, emitted.key().text()) + sequence;
  }

  static String key(Literal key) {
    return shortened(key.text(), LONGEST_KEY);
  }

  /** At most so many characters, and never half of one. */
  static String shortened(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }
}
