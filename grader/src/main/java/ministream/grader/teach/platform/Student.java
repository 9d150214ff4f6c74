package ministream.grader.teach.platform;

import java.util.Objects;

/**
 * Who handed something in, as far as the platform says. What it does not say is empty.
 *
 * @param login a user name or an e-mail address
 * @param late {@code yes} or {@code no}
 * @param attempt a time, or a number that grows with each upload
 */
public record Student(
    Platform platform, String name, String id, String login, String late, String attempt) {
  public static final Student UNKNOWN = new Student(Platform.NONE, "", "", "", "", "");

  public Student {
    attempt = Objects.requireNonNullElse(attempt, ""); // A file may lack it.
  }

  Student at(String other) {
    return new Student(platform, name, id, login, late, other);
  }

  /**
   * Whether that is a later attempt, under any name. Only Canvas' id is sure to be the same
   * person's.
   */
  public boolean isReplacedBy(Student other) {
    return platform == Platform.CANVAS && id.equals(other.id) && other.handedInAfter(this);
  }

  /** False if the platform's names do not tell. */
  public boolean handedInAfter(Student other) {
    return platform == other.platform && Attempts.isLater(attempt, other.attempt);
  }
}
