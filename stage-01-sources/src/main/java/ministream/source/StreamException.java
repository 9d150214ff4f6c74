package ministream.source;

/** Stops a run when a user's function throws. Its cause is what the function threw. */
public final class StreamException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Says where a failure happened. One that passes through several places names them all.
   *
   * @param where what the engine was working on, such as a branch or a key and window
   */
  public StreamException(String where, RuntimeException failure) {
    super(
        where + ": " + (failure instanceof StreamException ? failure.getMessage() : failure),
        failure instanceof StreamException ? failure.getCause() : failure);
  }
}
