package ministream.tests.scenario;

/** A job needs a class that this stage 4 lacks. The message says how to get it. */
public final class NotInStage extends UnsupportedOperationException {
  private static final long serialVersionUID = 1;

  NotInStage(String message, Throwable cause) {
    super(message, cause);
  }
}
