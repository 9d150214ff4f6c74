package ministream.grader.explore.engine;

/** The engine's code did not build, threw, or was stopped. {@code de} says so and exits with 1. */
public final class EngineFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public EngineFailure(String message) {
    super(message);
  }
}
