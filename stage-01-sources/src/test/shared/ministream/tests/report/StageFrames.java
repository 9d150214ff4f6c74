package ministream.tests.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Picks out of a stack trace the lines that are in the stages' own code. */
public final class StageFrames {
  private static final int MOST_FRAMES = 4;

  private StageFrames() {}

  /** The innermost few, each once, as in {@code PaneStore.paneFor(PaneStore.java:40)}. */
  public static List<String> of(StackTraceElement[] trace) {
    return Arrays.stream(trace)
        .filter(StageFrames::isStageCode)
        .map(StageFrames::describe)
        .distinct()
        .limit(MOST_FRAMES)
        .toList();
  }

  /** The same as indented lines, to follow a sentence. */
  public static String asLines(StackTraceElement[] trace) {
    return of(trace).stream().map(frame -> "\n    at " + frame).collect(Collectors.joining());
  }

  /** What was thrown first, and where. */
  public static String explain(Throwable thrown) {
    Throwable origin = origin(thrown);
    return origin + asLines(origin.getStackTrace());
  }

  static Throwable origin(Throwable thrown) {
    Throwable origin = thrown;
    // The limit guards against a chain of causes that runs in a circle.
    for (int depth = 0; depth < 20 && origin.getCause() != null; depth++) {
      origin = origin.getCause();
    }
    return origin;
  }

  /** A line that says where the test was, if the stack shows it. */
  static String placeInTest(StackTraceElement[] trace) {
    return Arrays.stream(trace)
        .filter(frame -> String.valueOf(frame.getFileName()).endsWith("Test.java"))
        .findFirst()
        .map(
            frame ->
                "\n(the test is at %s:%s)".formatted(frame.getFileName(), frame.getLineNumber()))
        .orElse("");
  }

  /** How many of the outermost methods on two stacks are the same. */
  static int callsInCommon(StackTraceElement[] one, StackTraceElement[] other) {
    int common = 0;
    while (common < Math.min(one.length, other.length)) {
      StackTraceElement mine = one[one.length - 1 - common];
      StackTraceElement theirs = other[other.length - 1 - common];
      if (!mine.getClassName().equals(theirs.getClassName())
          || !mine.getMethodName().equals(theirs.getMethodName())) {
        break;
      }
      common++;
    }
    return common;
  }

  private static boolean isStageCode(StackTraceElement frame) {
    String type = frame.getClassName();
    return type.startsWith("ministream.")
        && !type.startsWith("ministream.tests.")
        && !type.startsWith("ministream.grader.")
        && frame.getFileName() != null;
  }

  private static String describe(StackTraceElement frame) {
    String type = frame.getClassName().substring(frame.getClassName().lastIndexOf('.') + 1);
    return "%s.%s(%s:%s)"
        .formatted(type, frame.getMethodName(), frame.getFileName(), frame.getLineNumber());
  }
}
