package ministream.grader.check.grading;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How an exercise did. Only a pass earns its points. */
public enum Verdict {
  PASSED(Status.PASSED),
  FAILED(Status.FAILED),
  /** Its tests ran into its own TODO. */
  NOT_STARTED(Status.FAILED),
  /** Its tests ran into the TODO of an earlier exercise. */
  WAITING(Status.FAILED),
  TIMEOUT(Status.TIMEOUT),
  CRASHED(Status.CRASHED),
  /** Its stage is missing, or cannot be run. The stage says why. */
  NOT_RUN(Status.FAILED);

  private final Status status;

  Verdict(Status status) {
    this.status = status;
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
