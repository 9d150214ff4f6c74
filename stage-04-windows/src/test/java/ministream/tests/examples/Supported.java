package ministream.tests.examples;

import ministream.tests.report.Unwritten;
import org.junit.jupiter.api.Assumptions;

/** Snapshots and a {@code PaneTrigger} need supplied code that a rewritten operator may not use. */
final class Supported {
  private Supported() {}

  /** Runs the step, and skips the example if the operator refuses it. */
  static void assume(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      if (cause instanceof UnsupportedOperationException && Unwritten.in(e).isEmpty()) {
        Assumptions.abort(cause.getMessage());
      }
      throw e;
    }
  }
}
