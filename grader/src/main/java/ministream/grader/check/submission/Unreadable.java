package ministream.grader.check.submission;

import java.io.IOException;

/**
 * What was handed in cannot be graded, for the reason in the message. Any other {@code IOException}
 * is the machine's fault.
 */
public final class Unreadable extends IOException {
  private static final long serialVersionUID = 1;

  Unreadable(String cause) {
    super(cause);
  }
}
