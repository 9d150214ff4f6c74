package ministream.tests.report;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A TODO that running code reached.
 *
 * @param exercise the exercise that it belongs to
 * @param place its file and line, or empty if an assertion caught it and kept only its message
 */
public record Unwritten(String exercise, String place) implements Failure {
  /** The message that a starter throws. A workspace of any release has this one. */
  private static final Pattern MESSAGE =
      Pattern.compile("exercise (" + ExerciseIds.PATTERN + ") is not written yet");

  /** Finds one by the message of the innermost cause, or of an assertion that quotes it. */
  public static Optional<Unwritten> in(Throwable thrown) {
    Throwable origin = StageFrames.origin(thrown);
    Matcher message = MESSAGE.matcher(String.valueOf(origin.getMessage()));
    if (!message.find()) {
      return Optional.empty();
    }
    StackTraceElement[] stack = origin.getStackTrace();
    boolean own = origin instanceof UnsupportedOperationException && stack.length > 0;
    return Optional.of(
        new Unwritten(
            message.group(1), own ? stack[0].getFileName() + ":" + stack[0].getLineNumber() : ""));
  }

  @Override
  public String details() {
    return "exercise %s is not written yet: go to %s".formatted(exercise, where());
  }

  @Override
  public String explain(String tested, String test) {
    int order = ExerciseIds.ORDER.compare(exercise, tested);
    if (order == 0) {
      return details();
    }
    return order < 0
        ? "exercise %s waits for exercise %s: go to %s".formatted(tested, exercise, where())
        : ("your code for %s ran into the TODO of exercise %s%s. This test should never get"
                + " there, so look at what led to that call.")
            .formatted(tested, exercise, place.isEmpty() ? "" : " (" + place + ")");
  }

  private String where() {
    return place.isEmpty() ? "its TODO" : place;
  }
}
