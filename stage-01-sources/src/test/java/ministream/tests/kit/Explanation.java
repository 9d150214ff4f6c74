package ministream.tests.kit;

/** A failure whose message says it all, so that a stack trace would only bury it. */
public class Explanation extends AssertionError {
  private static final long serialVersionUID = 1;

  public Explanation(String message) {
    super(message);
    setStackTrace(new StackTraceElement[0]);
  }
}
