package ministream.grader.jvm.parent;

import ministream.grader.jvm.protocol.Supervision.Stopped;
import ministream.tests.report.Failure;

/** A child passed one of its limits, and has been killed. */
public final class ChildStopped extends Exception {
  private static final long serialVersionUID = 1;

  /** Which limit. */
  public enum Reason {
    /** It used up its CPU time, as it would on an idle machine too. */
    CPU_LIMIT,
    /** The wall clock ran out, which a busy machine can cause. */
    DEADLINE,
    /** It filled its heap. */
    OUT_OF_MEMORY
  }

  private final Reason reason;
  private final Stopped report;

  ChildStopped(Reason reason, Stopped report) {
    super(report.failure().text());
    this.reason = reason;
    this.report = report;
  }

  /** For a child that did not say where it was. */
  ChildStopped(Reason reason, String why) {
    this(reason, new Stopped(new Failure.Other(why, ""), ""));
  }

  public Reason reason() {
    return reason;
  }

  /** Where the child was, and what it had printed. */
  public Stopped report() {
    return report;
  }
}
