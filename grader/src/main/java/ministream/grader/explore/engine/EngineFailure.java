package ministream.grader.explore.engine;

import ministream.grader.jvm.parent.ChildStopped;

/** The engine's code did not build, threw, or was stopped. {@code de} says so and exits with 1. */
public final class EngineFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public EngineFailure(String message) {
    super(message);
  }

  EngineFailure(String message, ChildStopped cause) {
    super(message, cause);
  }

  public boolean ranOutOfMemory() {
    return getCause() instanceof ChildStopped stopped
        && stopped.reason() == ChildStopped.Reason.OUT_OF_MEMORY;
  }
}
