package ministream.grader.check.submission;

/** What was handed in cannot be graded, for the reason in the message. */
public final class Unreadable extends Exception {
  private static final long serialVersionUID = 1;

  Unreadable(String cause) {
    super(cause);
  }
}
