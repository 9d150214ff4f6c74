package ministream.tests.report;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A TODO that running code came upon.
 *
 * @param exercise the exercise that it belongs to
 * @param place its file and line
 */
public record Unwritten(String exercise, String place) {
  private static final Pattern IN_A_TRACE =
      Pattern.compile(
          "exercise (" + ExerciseIds.PATTERN + ") is not written yet\\s+at [^(\\s]+\\(([^)]+)\\)");

  /** Finds one among the causes, or quoted in the message of a failed assertion. */
  public static Optional<Unwritten> in(Throwable thrown) {
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    Matcher found = IN_A_TRACE.matcher(trace.toString());
    return found.find()
        ? Optional.of(new Unwritten(found.group(1), found.group(2)))
        : Optional.empty();
  }

  /** What it means for the exercise whose test was running. */
  public String explainFor(String tested) {
    int order = ExerciseIds.ORDER.compare(exercise, tested);
    if (order == 0) {
      return "exercise %s is not written yet: go to %s".formatted(exercise, place);
    }
    return order < 0
        ? "exercise %s waits for exercise %s: go to %s".formatted(tested, exercise, place)
        : ("your code for %s ran into the TODO of exercise %s (%s). This test should never get"
                + " there, so look at what led to that call.")
            .formatted(tested, exercise, place);
  }
}
