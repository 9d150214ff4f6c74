package ministream.tests.jobs;

import java.util.Optional;
import ministream.tests.jobs.Miss.Need;

/** Notes whether a job's results come out of one of the engine's windows. */
final class Sender {
  /** Looking at the stack is slow, so after the first few results only some are looked at. */
  private static final int SAMPLED = 64;

  private int results;
  private int outside;

  /** To be called by whatever takes a result. */
  void note() {
    results++;
    if (outside == 0 && (results <= 2 || results % SAMPLED == 0) && !isAWindowRunning()) {
      outside = results;
    }
  }

  private static boolean isAWindowRunning() {
    return StackWalker.getInstance()
        .walk(all -> all.map(StackWalker.StackFrame::getClassName).anyMatch(Sender::isEngine));
  }

  private static boolean isEngine(String className) {
    return className.startsWith("ministream.window.")
        && !className.startsWith("ministream.window.jobs.");
  }

  Optional<Miss> miss() {
    if (results > 0 && outside == 0) {
      return Optional.empty();
    }
    return Optional.of(
        new Miss(
            Need.ON_YOUR_ENGINE,
            Miss.AT_THE_END,
            "the job's results",
            "all come out of a window",
            results == 0 ? "there are none" : "number " + outside + " came out of no window",
            "Let window(...) group the events, and make the results from its emissions."));
  }
}
