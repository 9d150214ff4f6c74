package ministream.grader.check.grading;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import ministream.grader.check.compile.Build.Cause;

/** How an exercise did. */
public enum Verdict {
  PASSED(Status.PASSED),
  FAILED(Status.FAILED),
  /** Its tests ran into its own TODO. */
  NOT_STARTED(Status.FAILED),
  /** Its tests ran into the TODO of an earlier exercise. */
  WAITING(Status.FAILED),
  TIMEOUT(Status.TIMEOUT),
  CRASHED(Status.CRASHED),
  /** Its code does not compile, and was not run. */
  COMPILE_ERROR(Status.COMPILE_ERROR),
  /** Its code breaks a rule, and was not run. */
  RULE_VIOLATION(Status.RULE_VIOLATION),
  /** Its stage is missing, or cannot be run. The stage says why. */
  NOT_RUN(Status.FAILED);

  private final Status status;

  Verdict(Status status) {
    this.status = status;
  }

  static Verdict of(Cause cause) {
    return switch (cause) {
      case COMPILE_ERROR -> COMPILE_ERROR;
      case RULE_VIOLATION -> RULE_VIOLATION;
      case OUT_OF_TIME -> TIMEOUT;
    };
  }

  /** Whether its JVM had to be stopped, or died. */
  public boolean isRunaway() {
    return this == TIMEOUT || this == CRASHED;
  }

  Status status() {
    return status;
  }

  /** As reports spell it. */
  @JsonValue
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
