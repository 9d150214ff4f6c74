package ministream.tests.report;

/** Fails a test with a complete message, and without a stack trace. */
public final class Explanation extends AssertionError {
  private static final long serialVersionUID = 1;

  private final Failure failure;

  public Explanation(Failure failure) {
    this(failure, failure.details());
  }

  public Explanation(Failure failure, String message) {
    super(message);
    this.failure = failure;
    setStackTrace(new StackTraceElement[0]);
  }

  public Failure failure() {
    return failure;
  }
}
