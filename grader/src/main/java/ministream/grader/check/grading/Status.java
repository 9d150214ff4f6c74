package ministream.grader.check.grading;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a submission did, in one word. Of several, the one that comes later here is reported. */
public enum Status {
  PASSED,
  FAILED,
  CRASHED,
  TIMEOUT,
  COMPILE_ERROR,
  RULE_VIOLATION,
  UNREADABLE,
  GRADER_ERROR;

  /** As reports spell it. */
  @JsonValue
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
