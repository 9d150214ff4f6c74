package ministream.grader.jvm.parent;

/** A child gave no answer because of the code that it was given. It is dead now. */
public final class ChildStopped extends Exception {
  private static final long serialVersionUID = 1;

  /** What stopped it. */
  public enum Reason {
    /** It used up its CPU time, as it would on an idle machine too. */
    CPU_LIMIT,
    /** The wall clock ran out, which may be the machine's doing. */
    DEADLINE,
    /** It filled its heap. */
    OUT_OF_MEMORY,
    /** Its JVM ended for no reason of its own, which may be the machine's doing too. */
    DEATH
  }

  private final Reason reason;
  private final String printed;

  ChildStopped(Reason reason, String message, String printed) {
    super(message);
    this.reason = reason;
    this.printed = printed;
  }

  public Reason reason() {
    return reason;
  }

  /** The start of what the code printed before it was stopped. */
  public String printed() {
    return printed;
  }
}
