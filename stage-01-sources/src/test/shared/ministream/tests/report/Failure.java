package ministream.tests.report;

import java.io.Serializable;
import java.util.Optional;

/** Why a test failed. Maven, {@code de test} and the reports all show it from this. */
public sealed interface Failure extends Serializable
    permits Mismatch, Unwritten, Failure.Other, Failure.Thrown {
  /** What went wrong, indented to go under a heading. */
  String details();

  /** The input as a line for {@code de replay}, or empty. */
  default String scenario() {
    return "";
  }

  /** The whole message, for a test of an exercise. */
  default String explain(String exercise, String test) {
    return exercise + ": " + test + "\n" + details();
  }

  /** A failed assertion, an endless loop or a full heap. Long texts are cut. */
  record Other(String text, String scenario) implements Failure {
    static final int MOST_CHARACTERS = 12_000;

    public Other {
      if (text.length() > MOST_CHARACTERS) {
        text = text.substring(0, MOST_CHARACTERS) + "\n(the rest is left out)";
      }
    }

    @Override
    public String details() {
      return text.replaceAll("(?m)^(?=.)", "  ").stripTrailing();
    }
  }

  /** An exception from stage code. The test never got to judge, so its name is not the heading. */
  record Thrown(Other what) implements Failure {
    @Override
    public String details() {
      return what.details();
    }

    @Override
    public String scenario() {
      return what.scenario();
    }

    @Override
    public String explain(String exercise, String test) {
      return exercise + ": your code threw an exception\n" + details() + "\n\n  The test: " + test;
    }
  }

  /** The failure of the running test, which has thrown this. */
  static Failure of(Throwable thrown) {
    if (thrown instanceof Explanation explained) {
      return explained.failure() instanceof Mismatch table ? table.bounded() : explained.failure();
    }
    if (FullHeap.caused(thrown)) {
      return FullHeap.failure(thrown);
    }
    try {
      Optional<Unwritten> todo = Unwritten.in(thrown);
      return todo.isPresent() ? todo.get() : described(thrown);
    } catch (RuntimeException | Error fromItsOwnMethods) {
      return new Thrown(new Other("your code threw " + thrown.getClass().getName(), ""));
    }
  }

  private static Failure described(Throwable thrown) {
    StackTraceElement[] stack = thrown.getStackTrace();
    return thrown instanceof AssertionError && StageFrames.of(stack).isEmpty()
        ? CurrentTrial.failure(String.valueOf(thrown.getMessage()).strip(), stack)
        : new Thrown(CurrentTrial.failure("your code threw " + StageFrames.explain(thrown), stack));
  }
}
