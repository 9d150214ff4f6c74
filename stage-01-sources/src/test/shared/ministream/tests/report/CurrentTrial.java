package ministream.tests.report;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** The input that a test is running, kept so that a loop, an error or a full heap can show it. */
public final class CurrentTrial {
  private static final Input NONE = new Input(() -> "", List.of(), Optional::empty);

  private static final int LOOKS = 200;

  private static volatile Input current = NONE;
  private static volatile IntSupplier position = () -> -1;

  private record Input(
      Supplier<String> setting, List<?> elements, Supplier<Optional<String>> scenario) {}

  private CurrentTrial() {}

  /** Called before each test. */
  public static void reset() {
    current = NONE;
    FullHeap.keepReserve();
  }

  /**
   * Runs one input. What was printed before it is dropped, so that a failure shows only its own.
   */
  public static <T> T run(
      Supplier<String> setting,
      List<?> input,
      Supplier<Optional<String>> scenario,
      Supplier<T> code) {
    Printout.take();
    current = new Input(setting, input, scenario);
    position = () -> -1;
    try {
      T result = code.get();
      current = NONE; // After an error it stays, to be shown.
      return result;
    } catch (OutOfMemoryError e) {
      FullHeap.freeReserve();
      throw e;
    }
  }

  /** Says how to find the index of the running element, if the input has this length. */
  public static void follow(int length, IntSupplier index) {
    if (length == current.elements().size()) {
      position = index;
    }
  }

  /**
   * The failure of a thread that does not end. It names the one call that hangs: the innermost one
   * in stage code that stays on the stack while the thread is looked at again and again.
   */
  public static Failure.Other hanging(String why, Thread thread) {
    StackTraceElement[] first = thread.getStackTrace();
    int depth = first.length;
    for (int look = 0; look < LOOKS; look++) {
      LockSupport.parkNanos(100_000);
      depth = Math.min(depth, StageFrames.callsInCommon(first, thread.getStackTrace()));
    }
    List<String> staying =
        StageFrames.of(Arrays.copyOfRange(first, first.length - depth, first.length));
    return staying.isEmpty()
        ? stopped(why, first)
        : failure(why + "\nThis call did not return: " + staying.get(0), first);
  }

  /** The failure of code that was stopped for this reason, with this stack. */
  public static Failure.Other stopped(String why, StackTraceElement[] stack) {
    String frames = StageFrames.asLines(stack);
    return failure(frames.isEmpty() ? why : why + " It was" + frames, stack);
  }

  /** What happened, followed by the test's place and the input. */
  static Failure.Other failure(String what, StackTraceElement[] stack) {
    Input input = current;
    return new Failure.Other(
        what + StageFrames.placeInTest(stack) + (input.equals(NONE) ? "" : listing(input)),
        input.scenario().get().orElse(""));
  }

  /** The elements up to the one that was running, or if that is not known the first few. */
  private static String listing(Input input) {
    int length = input.elements().size();
    int running = position.getAsInt();
    boolean known = running >= 0 && running < length;
    int to = known ? running + 1 : Math.min(length, Comparison.MOST_ROWS);
    int from = Math.max(0, to - Comparison.MOST_ROWS);
    List<String> shown = input.elements().subList(from, to).stream().map(String::valueOf).toList();
    String after = to < length ? ", and " + (length - to) + " more" : "";
    return "\n\nThe input, for "
        + input.setting().get()
        + (from > 0 ? ":\n  " + from + " elements, and then " : ":\n  ")
        + String.join(",\n  ", Comparison.wrapped(shown, 76, Comparison.MOST_ROWS))
        + (known ? "  <- it stopped at this one" : after);
  }
}
