package ministream.grader.explore.timeline;

import java.util.Optional;
import ministream.grader.explore.timeline.Picture.Dot;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.PaneLife;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.TriggerRule;

/**
 * How a timeline writes times, steps and results. This class writes times as plain numbers. Each
 * timeline needs its own instance, because an instance remembers the labels of keys.
 */
public class Wording {
  private static final int MOST_UNCOUNTED_VALUES = 10;

  private final KeyLabels keys = new KeyLabels(24);

  public String time(long time) {
    return Long.toString(time);
  }

  /** A length of time. */
  public String span(long length) {
    return Long.toString(length);
  }

  /** A round distance between the axis's labels. */
  public long axisStep(long atLeast) {
    for (long power = 1; power <= Long.MAX_VALUE / 10; power *= 10) {
      for (long step : new long[] {power, 2 * power, 5 * power}) {
        if (step >= atLeast) {
          return step;
        }
      }
    }
    return atLeast;
  }

  /** How far the labels on the axis are ahead of the times, so that round labels can be chosen. */
  public long axisShift() {
    return 0;
  }

  public String axisTitle() {
    return "event time";
  }

  /** What the step at this index is called in the margin. */
  public String number(int at) {
    return Integer.toString(at);
  }

  public String numberTitle() {
    return "step";
  }

  /** Where in the input the step at this index is, by the numbers in the margin. */
  public String place(int at) {
    return numberTitle() + " " + number(at);
  }

  /** Whether a tick that fires nothing gets a row. */
  public boolean showsIdleTicks() {
    return true;
  }

  public String step(Step step) {
    if (step instanceof Step.Arrival event) {
      return key(event.key().text()) + "@" + time(event.timestamp()) + " value " + event.value();
    }
    if (step instanceof Step.WatermarkAt mark) {
      return watermark(mark.time());
    }
    return step instanceof Step.TickAt tick ? "tick " + time(tick.now()) : step.toString();
  }

  public String result(Emitted emitted) {
    int count = emitted.values().size(); // The middle of a long line is left out.
    return emitted.values() + (count > MOST_UNCOUNTED_VALUES ? " (" + count + " values)" : "");
  }

  public String trigger(TriggerRule rule) {
    return rule.toString();
  }

  public String settings(Job job) {
    return job.toString();
  }

  public String watermark(long time) {
    return "watermark " + (time == Long.MAX_VALUE ? "end" : time(time));
  }

  public String window(long start, long end) {
    return "[" + time(start) + ", " + time(end) + ")";
  }

  /** A note whose text is the window's name. */
  Note about(Optional<String> label, long start, long end) {
    return new Note(window(start, end), label, start + " " + (end - 1));
  }

  Note about(PaneLife pane) {
    return about(Optional.of(key(pane.key().text())), pane.window().start(), pane.window().end());
  }

  Note about(Emitted emitted) {
    return about(Optional.of(key(emitted.key().text())), emitted.start(), emitted.end());
  }

  /** A note whose text is the event's time. */
  Note about(Dot dot) {
    return new Note(time(dot.time()), Optional.of(key(dot.key())), dot.time() + " " + dot.time());
  }

  public String emission(Emitted emitted) {
    return emission(emitted, key(emitted.key().text()));
  }

  private String emission(Emitted one, String key) {
    return one.type() + " " + key + " " + window(one.start(), one.end()) + " = " + result(one);
  }

  /** An emission with every field, so that two different emissions never read the same. */
  public String emissionInFull(Emitted emitted) {
    String sequence = " #" + emitted.sequence() + (emitted.isFinal() ? " final" : "");
    return emission(emitted, emitted.key().text()) + sequence;
  }

  /** A short label that no other key has. */
  public String key(String key) {
    return keys.of(key);
  }

  /** Cuts out the middle of a long text, because names often differ only at the end. */
  static String shortened(String text, int most) {
    if (text.codePointCount(0, text.length()) <= most) {
      return text;
    }
    String start = text.substring(0, text.offsetByCodePoints(0, (most - 1) / 2));
    return start + "…" + text.substring(text.offsetByCodePoints(text.length(), -(most / 2)));
  }

  /** A count of emissions, in which a retraction is not a firing. */
  public static String emissions(long firings, long retractions) {
    String retracted = retractions == 0 ? "" : " and " + counted(retractions, "retraction");
    return counted(firings, "firing") + retracted;
  }

  public static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
